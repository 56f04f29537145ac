title: { en: Overdue books, pt: Livros em atraso }
statement:
  en: |
    The file whose name is in `loans` has a line for each book on loan: its title, a semicolon, and the day on which it
    is due. A book is overdue if that day is before `today`.

    Write the file `overdue.txt`, with a line for each overdue book, in the same order: its title, a space, and how many
    days late it is. Return how many such books there are.
  pt: |
    O ficheiro cujo nome está em `loans` tem uma linha por cada livro emprestado: o título, um ponto e vírgula, e o dia
    em que deve ser devolvido. Um livro está em atraso se esse dia for anterior a `today`.

    Escreve o ficheiro `overdue.txt`, com uma linha por cada livro em atraso, pela mesma ordem: o título, um espaço, e os
    dias de atraso. Devolve quantos livros estão em atraso.
functions:
  list_overdue:
    params:
      loans: str
      today: &day { type: int, range: 1..31 }
    returns: int
files:
  loans:
    name: loans.csv
    separator: ";"
    holds:
      type: list
      length: 0..20
      of: { type: tuple, items: [{ type: str, oneOf: [atlas, poems, tales] }, *day] }
writes: [overdue.txt]
stress: { runs: 100 }
visibility: open
