counts-today.py:
  verdict: wrong-answer
  mistake: { en: Lists a book that is due today, pt: Lista um livro que deve ser devolvido hoje }
  hint:
    en: Is a book that is due today already late?
    pt: Um livro que deve ser devolvido hoje já está em atraso?
