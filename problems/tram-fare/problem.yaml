title: { en: The ticket machine, pt: A máquina de bilhetes }
statement:
  en: |
    A tram's ticket machine asks for the fare, in cents, from 1 to 300. Then it asks for coins, one at a time, until the
    fare is paid.

    It takes coins of 10, 20, 50 and 100 cents. For any other coin it prints `Coin returned`. At the end it prints the
    change, as in `Change: 30`.
  pt: |
    A máquina de bilhetes de um elétrico pede o preço, em cêntimos, de 1 a 300. Depois pede moedas, uma de cada vez, até
    o preço estar pago.

    Aceita moedas de 10, 20, 50 e 100 cêntimos. Para qualquer outra moeda escreve `Coin returned`. No fim escreve o
    troco, como em `Change: 30`.
program:
  prompts: ignore
stress: { runs: 20 }
visibility: open
