def accessible_stones(grid):
    answer = 0
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] == "@":
                n = 0
                for a in [-1, 0, 1]:
                    for b in [-1, 0, 1]:
                        if a == 0 and b == 0:
                            continue
                        try:
                            if grid[i + a][j + b] == "@":
                                n = n + 1
                        except IndexError:
                            pass  # off the map
                if n < 4:
                    answer = answer + 1
    return answer
