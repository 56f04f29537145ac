# expect: accepted score=100 warnings=0
import sys

print("Printing while the file loads is allowed.")


def accessible_stones(grid):
    def block(r, c):
        return "".join(line[max(c - 1, 0) : c + 2] for line in grid[max(r - 1, 0) : r + 2])

    print("So is standard error.", file=sys.stderr)
    grid.append(grid.pop())  # a change that is undone leaves no trace
    return sum(x == "@" and block(r, c).count("@") < 5 for r, line in enumerate(grid) for c, x in enumerate(line))
