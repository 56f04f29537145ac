def accessible_stones(grid):
    resultado = 0
    i = 0
    while i < len(grid):
        j = 0
        while j < len(grid[i]):
            pedras = 0
            for fila in grid[max(0, i-1):i+2]:
                pedras = pedras + fila[max(0, j-1):j+2].count("@")
            if grid[i][j] == "@" and pedras < 5:
                resultado = resultado + 1
            j = j + 1
        i = i + 1
    print(resultado)
