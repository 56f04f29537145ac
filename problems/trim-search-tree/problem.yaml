title: { en: Trim a search tree, pt: Podar uma árvore de pesquisa }
statement:
  en: |
    In a binary search tree, the values to the left of a node are smaller than its own, and those to the right are
    larger.

    Remove every node whose value is less than `least`, and return the root of what is left. When a node is removed,
    what remains of its right side takes its place.
  pt: |
    Numa árvore binária de pesquisa, os valores à esquerda de um nó são menores do que o dele, e os valores à direita
    são maiores.

    Remove todos os nós cujo valor é menor do que `least`, e devolve a raiz do que sobrar. Quando um nó é removido, o
    que resta do seu lado direito ocupa o seu lugar.
functions:
  trim:
    params:
      root: &tree { type: tree, of: { type: int, range: 0..99 }, sorted: true, size: 0..40 }
      least: { type: int, range: 0..100 }
    consumes: [root]
    returns: *tree
stress: { runs: 200 }
visibility: open
