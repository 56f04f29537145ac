formulas.py: accepted
library.py: accepted
floor-division.py:
  verdict: wrong-answer
  mistake: { en: Drops the mean's decimals, pt: Perde as casas decimais da média }
  hint:
    en: Your mean is always a whole number. Which kind of division keeps the decimals?
    pt: A tua média é sempre um número inteiro. Que divisão mantém as casas decimais?
unsorted-median.py:
  verdict: wrong-answer
  mistake: { en: Does not order the marks, pt: Não ordena as notas }
  hint:
    en: The middle of the class list need not hold the middle mark.
    pt: No meio da pauta pode não estar a nota do meio.
upper-middle.py:
  verdict: wrong-answer
  mistake: { en: Takes one of two middle marks, pt: Usa só uma das duas notas do meio }
  hint:
    en: With an even number of marks, two are in the middle.
    pt: Com um número par de notas, há duas no meio.
sorts-in-place.py:
  verdict: wrong-answer
  mistake: { en: Reorders the class list, pt: Reordena a pauta }
  hint:
    en: Sort a copy. Giving a list a second name does not copy it.
    pt: Ordena uma cópia. Dar outro nome a uma lista não a copia.
no-square-root.py:
  verdict: wrong-answer
  mistake: { en: Returns the variance, pt: Devolve a variância }
  hint:
    en: You have the mean of the squares. One step is left.
    pt: Já tens a média dos quadrados. Falta um passo.
