- name: one-stone
  example: true
  args: { grid: ["@"] }
  expect: 1

- name: no-stones
  example: true
  args: { grid: ["..."] }
  expect: 0

- name: letter-t
  example: true
  args: { grid: ["@@@", ".@.", ".@."] }
  expect: 4

- name: cellar
  example: true
  args:
    grid: |
      ..@@.@@@@.
      @@@.@.@.@@
      @@@@@.@.@@
      @.@@@@..@.
      @@.@@@@.@@
      .@@@@@@@.@
      .@.@.@.@@@
      @.@@@.@@@@
      .@@@@@@@@.
      @.@.@@@.@.
  expect: 13

- name: one-row
  args: { grid: ["@@@.@@@@"] }
  expect: 7
  feedback:
    en: A map may have a single row, with nothing above or below it.
    pt: Um mapa pode ter uma só linha, sem nada por cima nem por baixo.

- name: one-column
  args: { grid: ["@", "@", "@", ".", "@", "@"] }
  expect: 5
  feedback:
    en: A map may have a single column, with nothing to its left or right.
    pt: Um mapa pode ter uma só coluna, sem nada à esquerda nem à direita.

- name: just-enough-room
  args:
    grid: |
      .....
      .@@..
      .@@..
      .....
      .....
  expect: 4
  feedback:
    en: Three neighbouring stones still leave room. Are you counting the stone itself?
    pt: Com três pedras vizinhas ainda há espaço. Estarás a contar a própria pedra?

- name: just-too-crowded
  args:
    grid: |
      .....
      ..@..
      .@@@.
      ..@..
      .....
  expect: 4
  feedback:
    en: Four is not fewer than four.
    pt: Quatro não é menos de quatro.

- name: diagonals
  args:
    grid: |
      .....
      .@.@.
      ..@..
      .@.@.
      .....
  expect: 4
  feedback:
    en: The four diagonal squares are neighbours too.
    pt: As quatro casas nas diagonais também são vizinhas.

- name: top-and-bottom
  args:
    grid: |
      .@@@.
      .....
      .....
      .@@@.
      .@@@.
  expect: 7
  feedback:
    en: There is nothing above the first row. In Python, index -1 is the last row, not "outside the map".
    pt: Não há nada acima da primeira linha. Em Python, o índice -1 é a última linha, e não "fora do mapa".

- name: left-and-right
  args:
    grid: |
      .....
      @..@@
      @..@@
      @..@@
      .....
  expect: 7
  feedback:
    en: The left and right edges of the map do not touch each other.
    pt: Os lados esquerdo e direito do mapa não se tocam.

- name: wide
  args:
    grid: |
      @.@@.@@@.
      .@@.@@.@@
      @..@.@@@@
  expect: 9
  feedback:
    en: A map may have more columns than rows.
    pt: Um mapa pode ter mais colunas do que linhas.

- name: tall
  args:
    grid: |
      @@.
      .@@
      @.@
      @@@
      .@.
      @@.
      @@@
  expect: 8
  feedback:
    en: A map may have more rows than columns.
    pt: Um mapa pode ter mais linhas do que colunas.

- name: corners
  args:
    grid: |
      @@.@@
      @@.@@
      .....
      @@.@@
      @@.@@
  expect: 16
  feedback:
    en: A corner has only three neighbours, and a stone there counts like any other.
    pt: Um canto só tem três casas vizinhas, e uma pedra num canto conta como qualquer outra.

- name: stones-stay
  args:
    grid: |
      ......
      .@@@@.
      .@@@@.
      ......
      ..@...
      ......
  expect: 5
  feedback:
    en: Counting a stone does not remove it. It still crowds its neighbours.
    pt: Contar uma pedra não a tira do sítio. Ela continua a tirar espaço às vizinhas.

- name: large-sparse
  args:
    grid: { pattern: random, rows: 200, cols: 200, seed: 1, density: 0.3 }
  expect: 9623
  feedback:
    en: On a large map, look only at the eight squares around each stone, not at every other stone.
    pt: Num mapa grande, olha só para as oito casas à volta de cada pedra, e não para todas as outras pedras.

- name: large-dense
  args:
    grid: { pattern: random, rows: 200, cols: 200, seed: 2, density: 0.7 }
  expect: 1919
  feedback:
    en: Check each of the eight directions, and each of the four edges.
    pt: Verifica cada uma das oito direções e cada um dos quatro lados do mapa.

- name: large-crowded
  args:
    grid: { pattern: full, rows: 200, cols: 200 }
  expect: 4
  feedback:
    en: Positions off the map hold no stones. Avoid copying or searching the whole map for each stone.
    pt: Fora do mapa não há pedras. Evita copiar ou percorrer o mapa inteiro por cada pedra.

- name: large-regular
  args:
    grid: { pattern: checkered, rows: 200, cols: 200 }
  expect: 398
  feedback:
    en: Stones on the edge have fewer neighbours than stones in the middle.
    pt: As pedras da borda têm menos vizinhas do que as do meio.

- name: large-lines
  args:
    grid: { pattern: corridor, rows: 200, cols: 200 }
  expect: 19804
  feedback:
    en: Start the count of neighbours again from zero for each stone.
    pt: Recomeça do zero a contagem das vizinhas em cada pedra.
