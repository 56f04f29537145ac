# Exercício 2: contar os vizinhos

def count_neighbours(grelha, linha, coluna):
    tamanho = len(grelha)
    conta = 0
    for l in range(linha - 1, linha + 2):
        for c in range(coluna - 1, coluna + 2):
            if 0 <= l < tamanho and 0 <= c < tamanho and (l, c) != (linha, coluna):
                conta += grelha[l][c]
    return conta
