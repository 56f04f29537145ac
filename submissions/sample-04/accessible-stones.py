DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def look(grid, y, x):
    if y == len(grid) or x == len(grid[y]):
        return "."
    return grid[y][x]

def has_room(grid, y, x):
    return [look(grid, y + dy, x + dx) for dy, dx in DIRECTIONS].count("@") < 4

def accessible_stones(grid):
    return len([1 for y, row in enumerate(grid) for x, ch in enumerate(row) if ch == "@" and has_room(grid, y, x)])
