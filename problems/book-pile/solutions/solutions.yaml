loses-the-books.py:
  verdict: wrong-answer
  mistake: { en: Does not put the books back when the title is absent, pt: Não repõe os livros quando o título não existe }
  hint:
    en: Where are the books after a search that finds nothing?
    pt: Onde ficam os livros depois de uma procura que não encontra nada?
