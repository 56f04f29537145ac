def count_neighbours(grid, row, col):
    last = len(grid) - 1
    spots = [(row-1, col-1), (row-1, col), (row-1, col+1),
             (row, col-1), (row, col+1),
             (row+1, col-1), (row+1, col), (row+1, col+1)]
    count = 0
    for spot in spots:
        # skip the ones that fall off
        if min(spot) < 0 or max(spot) > last:
            continue
        if grid[spot[0]][spot[1]] == 1:
            count += 1
    return count
