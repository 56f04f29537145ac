- name: middle
  example: true
  args:
    grid:
      - [1, 0, 0, 1, 0]
      - [0, 1, 0, 0, 0]
      - [0, 0, 1, 0, 1]
      - [1, 0, 0, 0, 0]
      - [0, 0, 1, 0, 0]
    row: 1
    col: 2
  expect: 3

- name: first-cell
  example: true
  args:
    grid:
      - [1, 0, 0, 1, 0]
      - [0, 1, 0, 0, 0]
      - [0, 0, 1, 0, 1]
      - [1, 0, 0, 0, 0]
      - [0, 0, 1, 0, 0]
    row: 0
    col: 0
  expect: 1

- name: crowded-corner
  example: true
  args: { grid: [[1, 1, 1], [1, 1, 1], [1, 1, 1]], row: 0, col: 2 }
  expect: 3

- name: alone
  example: true
  args: { grid: [[0, 0, 0], [0, 1, 0], [0, 0, 0]], row: 1, col: 1 }
  expect: 0

- name: smallest
  args: { grid: [[1]], row: 0, col: 0 }
  expect: 0
  feedback:
    en: A cell may have no neighbours at all, and it is never its own neighbour.
    pt: Uma célula pode não ter vizinhas, e nunca é vizinha de si própria.

- name: every-direction
  args: { grid: [[1, 1, 1], [1, 1, 1], [1, 1, 1]], row: 1, col: 1 }
  expect: 8
  feedback:
    en: There are eight directions. Is one missing, or listed twice?
    pt: Há oito direções. Falta-te alguma, ou tens alguma repetida?

- name: empty-cell
  args: { grid: [[0, 1, 0], [1, 0, 1], [0, 1, 0]], row: 1, col: 1 }
  expect: 4
  feedback:
    en: The cell itself may hold 0 or 1, and the answer does not depend on which.
    pt: A própria célula pode conter 0 ou 1, e a resposta não depende disso.

- name: diagonals
  args: { grid: [[1, 0, 1], [0, 1, 0], [1, 0, 1]], row: 1, col: 1 }
  expect: 4
  feedback:
    en: The four diagonal cells are neighbours too.
    pt: As quatro células nas diagonais também são vizinhas.

- name: reach
  args:
    grid:
      - [1, 1, 1, 1, 1]
      - [1, 0, 0, 0, 1]
      - [1, 0, 0, 0, 1]
      - [1, 1, 0, 0, 1]
      - [1, 1, 1, 1, 1]
    row: 2
    col: 2
  expect: 1
  feedback:
    en: A neighbour is one step away, never two. Check where your ranges start and stop.
    pt: Uma vizinha fica a um passo de distância, nunca a dois. Vê onde começam e acabam os teus intervalos.

- name: top-edge
  args: { grid: [[1, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0], [1, 1, 1, 1]], row: 0, col: 1 }
  expect: 3
  feedback:
    en: There is nothing above the first row. In Python, index -1 is the last row, not "outside the grid".
    pt: Não há nada acima da primeira linha. Em Python, o índice -1 é a última linha, e não "fora da grelha".

- name: left-edge
  args: { grid: [[0, 0, 0, 1], [1, 0, 0, 1], [1, 1, 0, 1], [0, 0, 0, 1]], row: 2, col: 0 }
  expect: 2
  feedback:
    en: There is nothing to the left of the first column. Negative indices and slices need care.
    pt: Não há nada à esquerda da primeira coluna. Tem cuidado com índices e fatias que começam abaixo de zero.

- name: bottom-edge
  args: { grid: [[1, 1, 1, 1], [0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 0, 1]], row: 3, col: 2 }
  expect: 4
  feedback:
    en: The last row is part of the grid, and nothing lies below it.
    pt: A última linha faz parte da grelha, e não há nada abaixo dela.

- name: right-edge
  args: { grid: [[1, 0, 0, 1], [1, 0, 1, 1], [1, 0, 0, 1], [1, 0, 0, 0]], row: 1, col: 3 }
  expect: 3
  feedback:
    en: The last column is part of the grid, and nothing lies to its right.
    pt: A última coluna faz parte da grelha, e não há nada à direita dela.

- name: one-row
  args: { grid: [[0, 1, 0, 1, 1, 1]], row: 0, col: 4 }
  expect: 2
  feedback:
    en: A grid may have a single row, which is both the first and the last.
    pt: Uma grelha pode ter uma só linha, que é ao mesmo tempo a primeira e a última.

- name: one-column
  args: { grid: [[0], [1], [1], [0], [1]], row: 3, col: 0 }
  expect: 2
  feedback:
    en: A grid may have a single column, which is both the first and the last.
    pt: Uma grelha pode ter uma só coluna, que é ao mesmo tempo a primeira e a última.

- name: wide
  args: { grid: [[0, 0, 0, 1, 0, 1], [1, 0, 0, 0, 1, 1], [0, 1, 0, 1, 1, 0]], row: 1, col: 4 }
  expect: 5
  feedback:
    en: A grid may have more columns than rows. Which length limits the columns?
    pt: Uma grelha pode ter mais colunas do que linhas. Que comprimento limita as colunas?

- name: tall
  args: { grid: [[0, 0], [1, 0], [0, 0], [1, 1], [0, 1], [1, 0]], row: 4, col: 1 }
  expect: 3
  feedback:
    en: A grid may have more rows than columns. Have you swapped the two anywhere?
    pt: Uma grelha pode ter mais linhas do que colunas. Terás trocado umas pelas outras?

- name: large-inside
  args:
    grid: { pattern: random, rows: 200, cols: 200, seed: 1, density: 0.5 }
    row: 137
    col: 58
  feedback:
    en: However large the grid, only the cells around the given one matter.
    pt: Por maior que seja a grelha, só interessam as células à volta da que é dada.

- name: large-corner
  args:
    grid: { pattern: full, rows: 200, cols: 200 }
    row: 199
    col: 199
  feedback:
    en: At a corner, two edges limit the neighbours at once.
    pt: Num canto, há dois lados a limitar as vizinhas ao mesmo tempo.

- name: large-wide
  args:
    grid: { pattern: checkered, rows: 3, cols: 200 }
    row: 1
    col: 198
  feedback:
    en: Take the number of rows and the number of columns from the grid, each on its own.
    pt: Obtém da grelha o número de linhas e o número de colunas, cada um por si.
