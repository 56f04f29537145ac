found = 0

def checkStone(grid, r, c):
    global found
    nearby = -1
    for r2 in range(max(r - 1, 0), min(r + 2, len(grid))):
        for c2 in range(max(c - 1, 0), min(c + 2, len(grid[0]))):
            if grid[r2][c2] == "@":
                nearby += 1
    if nearby < 4:
        found += 1

def accessible_stones(grid):
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "@":
                checkStone(grid, r, c)
    return found
