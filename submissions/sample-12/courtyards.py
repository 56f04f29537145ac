from itertools import product


def count_courtyards(grid: list[str]) -> int:
    # Shortcut: it takes a ring of eight walls to enclose even one square.
    if sum(line.count("#") for line in grid) < 8:
        return 0

    rows, cols = len(grid), len(grid[0])
    left = {(r, c) for r, c in product(range(rows), range(cols)) if grid[r][c] == "."}

    def sweep(wave: set) -> None:
        while wave:
            left.difference_update(wave)
            wave = left & {(r + i, c + j) for r, c in wave for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))}

    sweep({(r, c) for r, c in left if r in (0, rows - 1) or c in (0, cols - 1)})
    yards = 0
    while left:
        sweep({left.pop()})
        yards += 1
    return yards
