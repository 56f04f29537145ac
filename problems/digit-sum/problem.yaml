title: { en: Add up the digits, pt: Somar os algarismos }
statement:
  en: |
    Return the sum of the decimal digits of `n`. Think of `n` as its last digit, and a shorter number before it.
  pt: |
    Devolve a soma dos algarismos decimais de `n`. Pensa em `n` como o seu último algarismo, precedido de um número
    mais curto.
functions:
  digit_sum:
    params:
      n: { type: int, range: 0..10^9 }
    returns: int
rules: { recursion: require, loops: forbid }
stress: { runs: 200 }
visibility: open
