title: { en: The rain gauge, pt: O pluviómetro }
statement:
  en: |
    A rain gauge stores its `n` readings in the array `v`. When it is blocked, it stores a negative amount.

    Remove those readings, and keep the others in their order at the start of `v`. Return how many are left. Store the
    largest amount in `*worst`, or 0 if none is left.
  pt: |
    Um pluviómetro guarda as suas `n` leituras no array `v`. Quando está entupido, guarda uma quantidade negativa.

    Retira essas leituras, e mantém as outras pela mesma ordem no início de `v`. Devolve quantas ficam. Guarda em
    `*worst` a maior quantidade, ou 0 se não ficar nenhuma.
functions:
  keep_valid:
    c: int keep_valid(Reading v[], int n, int *worst)
    params:
      v:
        type: list
        length: 0..50
        of:
          type: record
          class: Reading
          fields: { day: { type: int, range: 1..31 }, millimetres: { type: int, range: -9..99 } }
      n: { type: int, range: len(v) }
    changes: [v]
    returns: { type: record, fields: { kept: int, worst: int } }
languages: [c, cpp]
stress: { runs: 200 }
visibility: open
