def count_neighbours(grid, row, col):
    answer = 0
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            # a neighbour is exactly one step away
            if max(abs(i - row), abs(j - col)) == 1:
                answer = answer + grid[i][j]
    return answer
