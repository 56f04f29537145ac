def accessible_stones(grid):
    rows, cols = len(grid), len(grid[0])
    count = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == "@":
                around = 0
                for r in (row - 1, row, row + 1):
                    for c in (col - 1, col, col + 1):
                        if (r != row or c != col) and 0 <= r < rows and 0 <= c < cols and grid[r][c] == "@":
                            around += 1
                if around < 4:
                    count += 1
    return count
