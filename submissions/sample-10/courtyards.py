def chefe(pai, casa):
    while pai[casa] != casa:
        pai[casa] = pai[pai[casa]]
        casa = pai[casa]
    return casa

def count_courtyards(planta):
    pai = {'fora': 'fora'}

    for lin in range(len(planta)):
        for col in range(len(planta[lin])):
            if planta[lin][col] != '#':
                pai[(lin, col)] = (lin, col)
                ligadas = [(lin - 1, col), (lin, col - 1)]
                if lin * col == 0 or lin + 1 == len(planta) or col + 1 == len(planta[lin]):
                    ligadas.append('fora')
                # juntar os grupos
                for outra in ligadas:
                    if outra in pai:
                        pai[chefe(pai, (lin, col))] = chefe(pai, outra)

    return len([casa for casa in pai if pai[casa] == casa]) - 1
