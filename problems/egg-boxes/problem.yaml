title: { en: Egg boxes, pt: Caixas de ovos }
statement:
  en: |
    A farmer packs the day's `eggs` in boxes that hold `per_box` each. Print how many boxes she fills, and how many eggs
    are left over.
  pt: |
    Uma agricultora arruma os ovos do dia, `eggs`, em caixas que levam `per_box` cada uma. Escreve quantas caixas enche, e
    quantos ovos sobram.
program:
  variables:
    eggs: { type: int, range: 0..500 }
    per_box: { type: int, range: 2..30 }
stress: { runs: 30 }
visibility: open
