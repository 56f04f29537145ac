title: { en: Initials, pt: Iniciais }
statement:
  en: |
    Return a new string with the first letter of each word of `name`. Words are separated by one or more spaces.

    Allocate that string with `malloc`.
  pt: |
    Devolve uma nova string com a primeira letra de cada palavra de `name`. As palavras estão separadas por um ou mais
    espaços.

    Aloca essa string com `malloc`.
functions:
  initials:
    params:
      name: { type: str, chars: "ABab ", length: 0..60 }
    returns: str
languages: [c]
rules: { memory: forbid, leaks: forbid }
stress: { runs: 100 }
visibility: open
