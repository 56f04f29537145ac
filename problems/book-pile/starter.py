from pile import Pile


def take_out(pile: Pile, title: str) -> int:
    raise NotImplementedError
