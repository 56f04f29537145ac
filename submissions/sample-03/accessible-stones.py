# Exercício 1: pedras acessíveis

def vizinhas(mapa, linha, coluna):
    conta = 0
    for l in range(linha - 1, linha + 2):
        for c in range(coluna - 1, coluna + 2):
            # para não sair do mapa
            if l < len(mapa) and c < len(mapa[0]):
                if mapa[l][c] == '@':
                    conta += 1
    return conta - 1  # a própria pedra não conta


def accessible_stones(mapa):
    acessiveis = 0
    for linha in range(len(mapa)):
        for coluna in range(len(mapa[0])):
            if mapa[linha][coluna] == '@' and vizinhas(mapa, linha, coluna) <= 3:
                acessiveis += 1
    return acessiveis
