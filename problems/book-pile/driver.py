from pile import Pile
from solution import take_out

pile = Pile()
for title in input().split():
    pile.put(title)
print(take_out(pile, input()))
print(pile)
