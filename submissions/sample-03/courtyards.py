# Exercício 3: pátios

def pinta(planta, l, c):
    if l < 0 or c < 0 or l >= len(planta) or c >= len(planta[0]):
        return False  # chegou ao exterior
    if planta[l][c] != '.':
        return True
    planta[l][c] = 'v'
    cima = pinta(planta, l - 1, c)
    baixo = pinta(planta, l + 1, c)
    esquerda = pinta(planta, l, c - 1)
    direita = pinta(planta, l, c + 1)
    return cima and baixo and esquerda and direita


def count_courtyards(mapa):
    planta = [list(linha) for linha in mapa]
    patios = 0
    for l in range(len(planta)):
        for c in range(len(planta[0])):
            if planta[l][c] == '.' and pinta(planta, l, c):
                patios += 1
    return patios
