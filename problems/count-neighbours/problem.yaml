title:
  en: Count the neighbours
  pt: Contar os vizinhos
statement:
  en: |
    A biologist grows tiny creatures on a tray divided into square cells, at most one creature to a cell. Whether a
    cell will be alive tomorrow depends on how much company it has today, so she keeps asking the same question: how
    many creatures live right next to this cell?

    You are given the tray as a grid, in which `1` is a cell with a creature and `0` is an empty one, and the `row`
    and `col` of one cell, both counted from 0, starting at the top left. The neighbours of a cell are the eight
    cells around it: above, below, to each side and on the diagonals. This is known as its *Moore neighbourhood*. A
    cell on the edge has fewer neighbours, and a cell is not its own neighbour.

    Return how many of that cell's neighbours hold `1`.

    In the picture beside each grid, `*` marks the cell in question and `x` marks the neighbours that count.

    This problem follows the CheckiO exercise on the Moore neighbourhood.
  pt: |
    Uma bióloga cria seres minúsculos num tabuleiro dividido em células quadradas, no máximo um em cada célula. O que
    acontece amanhã a uma célula depende da companhia que ela tem hoje, e por isso a bióloga está sempre a fazer a
    mesma pergunta: quantos seres vivem mesmo ao lado desta célula?

    Recebes o tabuleiro como uma grelha, em que `1` é uma célula habitada e `0` é uma célula vazia, e ainda a linha
    (`row`) e a coluna (`col`) de uma célula, ambas contadas a partir de 0, desde o canto superior esquerdo. As
    vizinhas de uma célula são as oito células que a rodeiam: em cima, em baixo, dos lados e nas diagonais. É a
    chamada *vizinhança de Moore*. Uma célula da borda tem menos vizinhas, e uma célula não é vizinha de si própria.

    Devolve o número de vizinhas dessa célula que contêm `1`.

    Na figura ao lado de cada grelha, `*` assinala a célula em causa e `x` assinala as vizinhas que contam.

    Este problema baseia-se no exercício do CheckiO sobre a vizinhança de Moore.
functions:
  count_neighbours:
    params:
      grid: { type: grid, cells: [0, 1], rows: 1..200, cols: 1..200, as: tuple }
      row: { type: int, index: grid }
      col: { type: int, index: "grid[0]" }
    returns: int
visibility: open
