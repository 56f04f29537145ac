def accessible_stones(grid):
    # put a border of dots round the map so I never fall off it
    width = len(grid[0])
    big = ["." * (width + 2)]
    for s in grid:
        big.append("." + s + ".")
    big.append("." * (width + 2))

    count = 0
    for r in range(1, len(grid) + 1):
        for c in range(1, width + 1):
            if big[r][c] == "@":
                others = big[r-1][c-1:c+2] + big[r][c-1] + big[r][c+1] + big[r+1][c-1:c+2]
                if others.count("@") < 4:
                    count += 1
    return count
