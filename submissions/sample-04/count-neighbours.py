DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def look(grid, y, x):
    if y in range(len(grid)) and x in range(len(grid[0])):
        return grid[y][x]
    return 0

def count_neighbours(grid, row, col):
    return [look(grid, row + dy, col + dx) for dy, dx in DIRECTIONS].count(1)
