def count_neighbours(tabuleiro, linha, coluna):
    vivos = []

    for passo in range(9):
        a = linha + passo // 3 - 1
        b = coluna + passo % 3 - 1
        # ver se está dentro do tabuleiro
        if a > -1 and b > -1 and a < len(tabuleiro) and b < len(tabuleiro[a]):
            if tabuleiro[a][b] != 0:
                vivos.append(passo)

    return len(vivos)
