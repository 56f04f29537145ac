import sys

from money import euros

costs = []
for line in sys.stdin:
    name, count, price = line.split()
    costs.append(int(count) * int(price))
    print(name, euros(costs[-1]))
print("total", euros(sum(costs)))
