right.py: accepted

wraps-round.py:
  verdict: wrong-answer
  mistake:
    en: Index -1 wraps round
    pt: O índice -1 dá a volta
  hint:
    en: >-
      In Python, index -1 is the last row or column, not a place outside. Check that an index is not negative before
      you use it.
    pt: >-
      Em Python, o índice -1 é a última linha ou coluna, e não uma posição de fora. Antes de usares um índice,
      verifica que não é negativo.

counts-itself.py:
  verdict: wrong-answer
  mistake:
    en: Counts the cell itself
    pt: Conta a própria célula
  hint:
    en: A cell is not its own neighbour. Leave out the middle of the 3×3 block.
    pt: Uma célula não é vizinha de si própria. Deixa de fora o centro do bloco de 3×3.

assumes-a-square.py:
  verdict: runtime-error
  mistake:
    en: Assumes a square grid
    pt: Supõe que a grelha é quadrada
  hint:
    en: The grid need not be square. Its number of columns is the length of a row, not the number of rows.
    pt: A grelha pode não ser quadrada. O número de colunas é o comprimento de uma linha, e não o número de linhas.

no-diagonals.py:
  verdict: wrong-answer
  mistake:
    en: Forgets the diagonals
    pt: Esquece as diagonais
  hint:
    en: You seem to look only above, below and to each side. The four diagonals are neighbours too.
    pt: Parece que só olhas para cima, para baixo e para os lados. As quatro diagonais também são vizinhas.

only-diagonals.py:
  verdict: wrong-answer
  mistake:
    en: Counts only the diagonals
    pt: Conta só as diagonais
  hint:
    en: >-
      You leave out the whole row and the whole column of the cell. A neighbour differs from it in the row or in the
      column, not always in both.
    pt: >-
      Estás a deixar de fora toda a linha e toda a coluna da célula. Uma vizinha difere dela na linha ou na coluna, e
      nem sempre nas duas.

stops-one-short.py:
  verdict: wrong-answer
  mistake:
    en: The range stops one short
    pt: O intervalo acaba cedo demais
  hint:
    en: You seem to miss the row below and the column to the right. In Python, range(a, b) stops before b.
    pt: Parece que te escapam a linha de baixo e a coluna da direita. Em Python, range(a, b) termina antes de b.
