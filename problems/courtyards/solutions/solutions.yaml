right.py: accepted

joins-diagonals.py:
  verdict: wrong-answer
  mistake:
    en: Joins squares diagonally
    pt: Liga casas na diagonal
  hint:
    en: Squares that only touch at a corner are not joined. Step up, down, left and right, and nowhere else.
    pt: >-
      As casas que só se tocam num canto não estão ligadas. Avança apenas para cima, para baixo, para a esquerda e
      para a direita.

counts-the-outside.py:
  verdict: wrong-answer
  mistake:
    en: Counts the outside too
    pt: Conta também o exterior
  hint:
    en: You count every group of open squares. One that reaches the edge is not a courtyard.
    pt: Estás a contar todos os grupos de casas livres. Um grupo que chegue à borda não é um pátio.

misses-the-far-edges.py:
  verdict: wrong-answer
  mistake:
    en: Misses the bottom and right edges
    pt: Ignora as bordas de baixo e da direita
  hint:
    en: The last row and the last column are on the edge too. Their index is the length minus 1.
    pt: A última linha e a última coluna também ficam na borda. O seu índice é o comprimento menos 1.

one-outside.py:
  verdict: wrong-answer
  mistake:
    en: Takes the outside for one group
    pt: Toma o exterior por um só grupo
  hint:
    en: The outside is not always one group. Walls may cut it into several, or there may be none of it.
    pt: O exterior nem sempre é um só grupo. Os muros podem dividi-lo em vários, e pode até não existir.

single-squares.py:
  verdict: wrong-answer
  mistake:
    en: Finds only courtyards of one square
    pt: Só encontra pátios de uma casa
  hint:
    en: A courtyard may have many squares. Explore the whole group before you decide whether it is enclosed.
    pt: Um pátio pode ter muitas casas. Explora o grupo todo antes de decidires se está fechado.
