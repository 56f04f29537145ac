# expect: wrong-answer reason=printed score=0 cells=1
def accessible_stones(grid):
    def block(r, c):
        return "".join(line[max(c - 1, 0) : c + 2] for line in grid[max(r - 1, 0) : r + 2])

    print("counting")
    return sum(x == "@" and block(r, c).count("@") < 5 for r, line in enumerate(grid) for c, x in enumerate(line))
