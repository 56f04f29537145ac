title:
  en: The castle's courtyards
  pt: Os pátios do castelo
statement:
  en: |
    The old castle has been rebuilt so many times that nobody knows how many courtyards it has. The new gardener
    wants to plant an orange tree in each one, and all she has to go on is a plan of the walls. How many trees should
    she order?

    You are given the plan, one string for each row, in which `#` is a wall and `.` is an open square. Two open
    squares are joined when they share a side: up, down, left or right, **never diagonally**. Open squares that can
    be reached from one another in this way form a group.

    A **courtyard** is a group with no square on the edge of the plan. A group that reaches the edge belongs to the
    outside, however far in it goes. Return the number of courtyards. Bear in mind that a single group may cover
    almost the whole plan.

    In the picture beside each plan, `o` marks the outside, and the squares of each courtyard share a capital letter.
    After `Z`, the letters start again from `A`.
  pt: |
    O velho castelo já foi reconstruído tantas vezes que ninguém sabe quantos pátios tem. A nova jardineira quer
    plantar uma laranjeira em cada um, e só dispõe de uma planta dos muros. Quantas árvores deve encomendar?

    Recebes a planta, com uma cadeia de caracteres por linha, em que `#` é um muro e `.` é uma casa livre. Duas casas
    livres estão ligadas quando têm um lado em comum: em cima, em baixo, à esquerda ou à direita, **nunca na
    diagonal**. As casas livres entre as quais se consegue andar desta maneira formam um grupo.

    Um **pátio** é um grupo sem nenhuma casa na borda da planta. Um grupo que chegue à borda faz parte do exterior,
    por muito que entre pelo castelo dentro. Devolve o número de pátios. Tem em conta que um só grupo pode ocupar
    quase toda a planta.

    Na figura ao lado de cada planta, `o` assinala o exterior, e as casas de cada pátio têm a mesma letra maiúscula.
    Depois do `Z`, as letras recomeçam no `A`.
functions:
  count_courtyards:
    params:
      grid: { type: grid, cells: ".#", rows: 1..200, cols: 1..200 }
    returns: int
visibility: open
