from itertools import product


def accessible_stones(grid: list[str]) -> int:
    rows, cols = len(grid), len(grid[0])

    def crowd(r: int, c: int) -> int:
        block = product((r - 1, r, r + 1), (c - 1, c, c + 1))
        return sum(0 <= i < rows and 0 <= j < cols and grid[i][j] == "@" for i, j in block) - 1

    return sum(grid[r][c] == "@" and crowd(r, c) < 4 for r, c in product(range(rows), range(cols)))


if __name__ == "__main__":
    print(accessible_stones(["@@@", ".@.", ".@."]))
