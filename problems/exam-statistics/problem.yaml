title: { en: Exam statistics, pt: Estatísticas de um exame }
statement:
  en: |
    An exam has been marked out of 20, and the teacher wants three numbers that sum up the `marks`.

    - `mean` is their sum divided by how many there are.
    - `median` is the mark in the middle once they are in order. With an even number of marks, it is halfway between
      the two in the middle.
    - `deviation` says how spread out they are. Square each mark's distance from the mean, find the mean of those
      squares, and take its square root.

    Do not round the answers. The marks are in the order of the class list, so leave that list as it is.
  pt: |
    Um exame foi classificado de 0 a 20, e a professora quer três números que resumam as notas (`marks`).

    - `mean`, a média, é a soma das notas a dividir pelo número de notas.
    - `median`, a mediana, é a nota que fica no meio depois de as ordenar. Com um número par de notas, fica a meio
      caminho entre as duas do meio.
    - `deviation`, o desvio-padrão, mede a dispersão das notas. Eleva ao quadrado a distância de cada nota à média,
      calcula a média desses quadrados, e tira-lhe a raiz quadrada.

    Não arredondes as respostas. As notas estão pela ordem da pauta, por isso não alteres essa lista.
functions:
  mean:
    params:
      marks: { type: list, of: { type: float, range: 0..20 }, length: 1..500 }
    returns: float
  median:
    params:
      marks: { type: list, of: { type: float, range: 0..20 }, length: 1..500 }
    returns: float
  deviation:
    params:
      marks: { type: list, of: { type: float, range: 0..20 }, length: 1..500 }
    # Near zero, a square root magnifies the rounding errors of right formulas.
    returns: { type: float, tolerance: 0.0001 }
rules: { mutation: forbid }
stress: { runs: 400 }
visibility: open
