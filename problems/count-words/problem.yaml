title: { en: Count the words, pt: Contar as palavras }
statement:
  en: |
    A writer suspects that she repeats herself, and wants to know how often she uses each word.

    A *word* is a run of letters, as long as it can be. Spaces, commas and full stops only separate words: several may
    come together, and a comma need not be followed by a space. Capitals make no difference, so `The` and `the` are
    the same word.

    Return a dictionary from each word of `text`, in lower case, to the number of times that it appears.
  pt: |
    Uma escritora desconfia de que se repete, e quer saber quantas vezes usa cada palavra.

    Uma *palavra* é uma sequência de letras, tão longa quanto possível. Os espaços, as vírgulas e os pontos servem só
    para separar palavras: podem vir vários seguidos, e uma vírgula pode não ter um espaço a seguir. As maiúsculas não
    fazem diferença, pelo que `Uma` e `uma` são a mesma palavra.

    Devolve um dicionário que associa cada palavra de `text`, em minúsculas, ao número de vezes que ela aparece.
functions:
  count_words:
    params:
      text: { type: str, length: 0..5000, chars: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ,." }
    returns: { type: dict, keys: str, values: int }
visibility: open
