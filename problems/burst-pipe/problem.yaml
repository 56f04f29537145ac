title: { en: The burst pipe, pt: O cano roto }
statement:
  en: |
    Water runs down a street past houses numbered from 1. The pipe has burst, so from some house on every tap is dry. The
    last house is surely dry. Find the first dry house by ringing at most 10 doorbells.

    The judge first sends the number of houses, from 1 to 1000. Print `? 7` to ring at house 7, and the judge answers
    `wet` or `dry`. When you know the first dry house, print it as in `! 7`, and end.
  pt: |
    A água desce uma rua com casas numeradas a partir de 1. O cano rebentou, e a partir de uma certa casa todas as
    torneiras estão secas. A última casa está seca de certeza. Descobre a primeira casa seca, tocando no máximo a 10
    campainhas.

    O juiz começa por enviar o número de casas, de 1 a 1000. Escreve `? 7` para tocar na casa 7, e o juiz responde `wet`
    (há água) ou `dry` (não há). Quando souberes qual é a primeira casa seca, escreve-a como em `! 7`, e termina.
program:
  interactor: interactor.py
stress: { runs: 10 }
visibility: open
