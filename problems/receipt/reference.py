import sys


def euros(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


total = 0
for line in sys.stdin:
    name, count, price = line.split()
    cost = int(count) * int(price)
    total += cost
    print(name, euros(cost))
print("total", euros(total))
