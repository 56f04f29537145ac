title: { en: The raffle, pt: A rifa }
statement:
  en: |
    A raffle has sold the tickets from 1 to `sold`. Draw `prizes` of them at random, and return their numbers in the
    order in which they were drawn. No ticket may win twice.
  pt: |
    Numa rifa venderam-se os bilhetes de 1 a `sold`. Sorteia `prizes` desses bilhetes, e devolve os números pela ordem
    em que saíram. Nenhum bilhete pode ganhar duas vezes.
functions:
  draw:
    params:
      sold: { type: int, range: 1..50 }
      prizes: { type: int, range: 1..sold }
    returns: { type: list, of: int }
    random: true
visibility: open
