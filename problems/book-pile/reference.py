from pile import Pile


def take_out(pile: Pile, title: str) -> int:
    aside = Pile()
    while not pile.is_empty() and pile.top() != title:
        aside.put(pile.take())
    moved = aside.size()
    if pile.is_empty():
        moved = -1
    else:
        pile.take()
    while not aside.is_empty():
        pile.put(aside.take())
    return moved
