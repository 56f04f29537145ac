title:
  en: The Pythonsopher's Stone
  pt: A Pedra Pythonsófica
statement:
  en: |
    Somewhere in the school's cellar, among hundreds of ordinary stones, lies the Pythonsopher's Stone. A young
    wizard means to find it by picking the stones up one at a time. But lifting a stone takes a wide sweep of the
    wand, and where the stones are crowded there is no room for it. Before he starts, he would like to know how many
    are within his reach.

    You are given a map of the cellar, one string for each row, in which `@` is a stone and `.` is an empty square.
    The neighbours of a square are the eight squares around it: above, below, to each side and on the diagonals.
    Positions off the map do not count, and a square is not its own neighbour.

    A stone is **accessible** when **fewer than four** of its neighbours are stones. Return the number of accessible
    stones. The wizard is only counting, so every stone stays where it is.

    In the picture beside each map, `x` marks the accessible stones; the others are still shown as `@`.

    The puzzle and its 10×10 example come from Advent of Code 2025, day 4.
  pt: |
    Algures na cave da escola, entre centenas de pedras vulgares, está a Pedra Pythonsófica. Um jovem feiticeiro
    quer encontrá-la, apanhando as pedras uma a uma. Só que levantar uma pedra exige um gesto largo com a varinha e,
    onde as pedras estão muito juntas, não há espaço para isso. Antes de começar, ele gostava de saber quantas estão
    ao seu alcance.

    Recebes um mapa da cave, com uma cadeia de caracteres por linha, em que `@` é uma pedra e `.` é uma casa vazia.
    As vizinhas de uma casa são as oito casas que a rodeiam: em cima, em baixo, dos lados e nas diagonais. As
    posições fora do mapa não contam, e uma casa não é vizinha de si própria.

    Uma pedra é **acessível** quando **menos de quatro** das casas vizinhas têm pedra. Devolve o número de pedras
    acessíveis. O feiticeiro está só a contar, por isso todas as pedras ficam onde estão.

    Na figura ao lado de cada mapa, `x` assinala as pedras acessíveis; as restantes continuam a aparecer como `@`.

    O desafio e o exemplo de 10×10 vêm do Advent of Code 2025, dia 4.
functions:
  accessible_stones:
    params:
      grid: { type: grid, cells: ".@", rows: 1..200, cols: 1..200 }
    returns: int
rules: { printing: forbid, mutation: forbid }
visibility: open
