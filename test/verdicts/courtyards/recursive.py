# expect: accepted
import sys

sys.setrecursionlimit(10**6)


def count_courtyards(grid):
    plan = {(r, c): x for r, line in enumerate(grid) for c, x in enumerate(line)}

    def leaks(r, c):
        if plan.get((r, c)) != ".":
            return (r, c) not in plan
        plan[r, c] = "#"
        return leaks(r - 1, c) | leaks(r + 1, c) | leaks(r, c - 1) | leaks(r, c + 1)

    return sum(plan[square] == "." and not leaks(*square) for square in plan)
