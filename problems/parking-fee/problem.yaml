title: { en: The car park, pt: O parque de estacionamento }
statement:
  en: |
    A stay of up to 15 minutes in a car park is free. A longer one costs 80 cents for each hour that was begun.

    Write the function `parking_fee`, which returns the cost in cents. In the same file, write a program that asks for
    the minutes and prints the cost, as in `To pay: 160`.
  pt: |
    Estacionar num parque até 15 minutos é grátis. Mais do que isso custa 80 cêntimos por cada hora começada.

    Escreve a função `parking_fee`, que devolve o preço em cêntimos. No mesmo ficheiro, escreve um programa que pede os
    minutos e escreve o preço, como em `To pay: 160`.
functions:
  parking_fee:
    params:
      minutes: { type: int, range: 0..600 }
    returns: int
program:
  prompts: ignore
visibility: open
