title: { en: Uncouple the wagons, pt: Desengatar os vagões }
statement:
  en: |
    A goods train is a linked list. Each node is a wagon: its `value` is the wagon's number, and its `next` is the
    wagon behind it.

    The function `stays` takes a wagon's number, and tells whether that wagon stays at this station. Uncouple those
    that stay, and keep the others in their order. Return the first wagon of the train that leaves, or nothing if no
    wagon does.
  pt: |
    Um comboio de mercadorias é uma lista ligada. Cada nó é um vagão: `value` é o número do vagão, e `next` é o vagão
    que vem atrás dele.

    A função `stays` recebe o número de um vagão, e diz se esse vagão fica nesta estação. Desengata os que ficam, e
    mantém os outros pela mesma ordem. Devolve o primeiro vagão do comboio que parte, ou nada se nenhum partir.
functions:
  uncouple:
    params:
      train: &train { type: linked, of: { type: int, range: 1..999 }, length: 0..200 }
      stays: { type: function, params: [{ type: int, range: 1..999 }], returns: bool }
    consumes: [train]
    returns: *train
stress: { runs: 200 }
visibility: open
