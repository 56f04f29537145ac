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

allows-four.py:
  verdict: wrong-answer
  mistake:
    en: Allows four neighbours
    pt: Aceita quatro vizinhas
  hint:
    en: A stone with exactly four stones around it is not accessible. Look at your comparison.
    pt: Uma pedra com exatamente quatro pedras à volta não é acessível. Revê a tua comparação.

counts-itself.py:
  verdict: wrong-answer
  mistake:
    en: Refuses three neighbours
    pt: Recusa três vizinhas
  hint:
    en: A stone with exactly three stones around it is accessible. Are you counting the stone as its own neighbour?
    pt: >-
      Uma pedra com exatamente três pedras à volta é acessível. Estarás a contar a pedra como vizinha de si própria?

no-diagonals.py:
  verdict: wrong-answer
  mistake:
    en: Forgets the diagonals
    pt: Esquece as diagonais
  hint:
    en: You seem to look only above, below and to each side. The four diagonals are neighbours too.
    pt: Parece que só olhas para cima, para baixo e para os lados. As quatro diagonais também são vizinhas.

counts-empty-squares.py:
  verdict: wrong-answer
  mistake:
    en: Counts empty squares
    pt: Conta as casas vazias
  hint:
    en: Only stones can be accessible. Check that a square holds a stone before you count it.
    pt: Só as pedras podem ser acessíveis. Antes de contares uma casa, verifica se tem uma pedra.
