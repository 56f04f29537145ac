def count_neighbours(grid, row, col):
    cima = row > 0
    baixo = row < len(grid) - 1
    esq = col > 0
    dta = col < len(grid[0]) - 1
    v = 0
    if cima:
        v = v + grid[row-1][col]
    if baixo:
        v = v + grid[row+1][col]
    if esq:
        v = v + grid[row][col-1]
    if dta:
        v = v + grid[row][col+1]
    if cima and esq:
        v = v + grid[row-1][col-1]
    if cima and dta:
        v = v + grid[row-1][col+1]
    if baixo and esq:
        v = v + grid[row+1][col-1]
    if baixo and dta:
        v = v + grid[row+1][col+1]
    print("vizinhos:", v)  # só para testar
    return v
