title: { en: The length of a track, pt: A duração de uma faixa }
statement:
  en: |
    Write a class `Duration`, which is made from minutes and seconds. It prints as in `3:05`.

    The operator `+` gives a new duration, and changes neither of the two. The operator `<` tells whether the first is
    shorter.
  pt: |
    Escreve uma classe `Duration`, que se cria a partir de minutos e segundos. É escrita no ecrã como em `3:05`.

    O operador `+` dá uma nova duração, e não altera nenhuma das duas. O operador `<` diz se a primeira é mais curta.
languages: [python]
visibility: open
