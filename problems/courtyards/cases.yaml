- name: castle
  example: true
  args:
    grid: |
      #######
      #..#..#
      #.###..
      ##..###
      #.#.#.#
      #######
  expect: 4

- name: tower
  example: true
  args: { grid: ["###", "#.#", "###"] }
  expect: 1

- name: open-gate
  example: true
  args: { grid: ["####", "#...", "####"] }
  expect: 0

- name: smallest
  args: { grid: ["."] }
  expect: 0
  feedback:
    en: On a very small plan, every square is on the edge.
    pt: Numa planta muito pequena, todas as casas ficam na borda.

- name: nothing-open
  args: { grid: ["####", "####", "####"] }
  expect: 0
  feedback:
    en: A plan need not have an outside, or any open square at all.
    pt: Uma planta pode não ter exterior, e pode até não ter nenhuma casa livre.

- name: one-row
  args: { grid: ["#.#..#."] }
  expect: 0
  feedback:
    en: A plan may have a single row. Which of its squares are on the edge?
    pt: Uma planta pode ter uma só linha. Quais das suas casas ficam na borda?

- name: one-column
  args: { grid: ["#", ".", "#", ".", ".", "#"] }
  expect: 0
  feedback:
    en: A plan may have a single column. Which of its squares are on the edge?
    pt: Uma planta pode ter uma só coluna. Quais das suas casas ficam na borda?

- name: every-edge
  args:
    grid: |
      ###.###
      ###.###
      #######
      ..#.#..
      #######
      ###.###
      ###.###
  expect: 1
  feedback:
    en: The outside may come in through any of the four edges, and it need not be all in one piece.
    pt: O exterior pode entrar por qualquer um dos quatro lados, e pode estar dividido em várias partes.

- name: diagonal-gaps
  args:
    grid: |
      ..#..
      .#.#.
      #...#
      .#.#.
      ..#..
  expect: 1
  feedback:
    en: Walls that meet only at their corners still keep the outside out.
    pt: Muros que só se tocam nos cantos chegam para separar um pátio do exterior.

- name: diagonal-neighbours
  args:
    grid: |
      #####
      #.#.#
      ##.##
      #.#.#
      #####
  expect: 5
  feedback:
    en: Open squares that meet only at a corner are not joined.
    pt: Casas livres que só se tocam num canto não estão ligadas.

- name: winding
  args:
    grid: |
      #########
      #.#.###.#
      #.#.#.#.#
      #...#.#.#
      ###.#...#
      #.....###
      #########
  expect: 1
  feedback:
    en: A courtyard may have any shape. Follow it in all four directions, and count it once.
    pt: Um pátio pode ter qualquer forma. Segue-o nas quatro direções e conta-o uma só vez.

- name: long-way-out
  args:
    grid: |
      #######
      #.....#
      #.###.#
      #.#.#.#
      #.#...#
      #.#####
      #.#####
  expect: 0
  feedback:
    en: A group may reach the edge far from where you first met it. Explore all of it before you decide.
    pt: Um grupo pode chegar à borda longe do sítio onde o encontraste. Explora-o todo antes de decidires.

- name: nested
  args:
    grid: |
      .........
      .#######.
      .#.....#.
      .#.###.#.
      .#.#.#.#.
      .#.###.#.
      .#.....#.
      .#######.
      .........
  expect: 2
  feedback:
    en: One courtyard may lie inside another, and both count.
    pt: Um pátio pode ficar dentro de outro, e contam os dois.

- name: wide
  args:
    grid: |
      ###########
      #.#..##.#..
      ####.#..###
      ###########
  expect: 3
  feedback:
    en: A plan may have more columns than rows.
    pt: Uma planta pode ter mais colunas do que linhas.

- name: tall
  args:
    grid: |
      ####
      #..#
      ####
      ..##
      ##.#
      #.##
      #..#
      ####
      #.##
      #.##
  expect: 3
  feedback:
    en: A plan may have more rows than columns.
    pt: Uma planta pode ter mais linhas do que colunas.

- name: many
  args:
    grid: |
      #####################
      #.#.#.#.#.#.#.#.#.#.#
      #####################
      #.#.#.#.#.#.#.#.#.#.#
      #####################
      #.#.#.#.#.#.#.#.#.#.#
      #####################
  expect: 30
  feedback:
    en: There may be more courtyards than there are letters. The letters belong only to the picture.
    pt: Pode haver mais pátios do que letras. As letras só servem para a figura.

- name: large-mixed
  args:
    grid: { pattern: random, rows: 200, cols: 200, seed: 1, density: 0.5 }
  feedback:
    en: Visit each square once. Keep the visited squares in a set or a grid, since searching a list is slow.
    pt: Visita cada casa uma só vez. Guarda as visitadas num conjunto ou numa grelha, pois procurar numa lista é lento.

- name: large-many
  args:
    grid: { pattern: checkered, rows: 200, cols: 200 }
  feedback:
    en: With thousands of groups, there is no time to copy or scan the whole plan for each one.
    pt: Com milhares de grupos, não há tempo para copiar ou percorrer a planta inteira por cada um.

# A recursive fill goes about 20,000 calls deep here, and nearly 40,000 in the next case.
- name: large-long
  args:
    grid: { pattern: corridor, rows: 200, cols: 200 }
  feedback:
    en: A group may be thousands of squares long. In place of recursion, try a list of squares still to visit.
    pt: Um grupo pode ter milhares de casas de comprimento. Em vez de recursão, experimenta uma lista de casas por visitar.

- name: large-open
  args:
    grid: { pattern: frame, rows: 200, cols: 200 }
  feedback:
    en: A group may be very large. Mark each square as soon as you reach it, so that it is explored only once.
    pt: Um grupo pode ser muito grande. Marca cada casa logo que lá chegas, para só a explorares uma vez.
