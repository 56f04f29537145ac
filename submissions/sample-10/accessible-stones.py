def accessible_stones(mapa):
    aperto = {}
    pedras = []

    # procurar as pedras
    for lin in range(len(mapa)):
        for col in range(len(mapa[lin])):
            if mapa[lin][col] != '.':
                pedras.append((lin, col))

    for lin, col in pedras:
        for passo in range(9):
            if passo != 4:
                chave = (lin + passo // 3 - 1, col + passo % 3 - 1)
                aperto[chave] = aperto.get(chave, 0) + 1

    livres = 0
    for pedra in pedras:
        if not aperto.get(pedra, 0) >= 4:
            livres += 1
    return livres
