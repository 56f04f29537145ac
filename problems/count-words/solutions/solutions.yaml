split.py: accepted
keeps-capitals.py:
  verdict: wrong-answer
  mistake: { en: Keeps the capitals, pt: Mantém as maiúsculas }
  hint:
    en: Should "The" and "the" be different keys?
    pt: Achas que "Uma" e "uma" devem ser chaves diferentes?
keeps-punctuation.py:
  verdict: wrong-answer
  mistake: { en: Splits only at spaces, pt: Só separa nos espaços }
  hint:
    en: Commas and full stops end a word too, and are no part of it.
    pt: As vírgulas e os pontos também terminam uma palavra, e não fazem parte dela.
empty-words.py:
  verdict: wrong-answer
  mistake: { en: Counts empty words, pt: Conta palavras vazias }
  hint:
    en: Splitting at every separator leaves empty pieces, and those are not words.
    pt: Cortar em cada separador deixa pedaços vazios, que não são palavras.
counts-substrings.py:
  verdict: wrong-answer
  mistake: { en: Counts words inside words, pt: Conta palavras dentro de palavras }
  hint:
    en: Searching the whole text for "the" also finds it inside "other".
    pt: Procurar "mar" no texto todo também o encontra dentro de "amarelo".
loses-last-word.py:
  verdict: wrong-answer
  mistake: { en: Loses the last word, pt: Perde a última palavra }
  hint:
    en: What happens to the word that you are building when the text ends?
    pt: O que acontece à palavra que estás a construir quando o texto acaba?
