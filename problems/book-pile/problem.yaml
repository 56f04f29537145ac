title: { en: The pile of books, pt: A pilha de livros }
statement:
  en: |
    The class `Pile`, in `pile.py`, is a pile of books: you can reach only the top one. Write the function
    `take_out(pile, title)`. It removes the highest book with that title, and leaves the others in their order.

    Return how many books were above that one, or -1 if it is not in the pile.

    In the examples, the first line is the pile from the bottom up, and the second is the title. The judge prints your
    answer, and then the pile.
  pt: |
    A classe `Pile`, em `pile.py`, é uma pilha de livros: só consegues chegar ao de cima. Escreve a função
    `take_out(pile, title)`. Ela retira o livro mais alto com esse título, e deixa os outros pela mesma ordem.

    Devolve quantos livros estavam por cima desse, ou -1 se ele não estiver na pilha.

    Nos exemplos, a primeira linha é a pilha de baixo para cima, e a segunda é o título. O juiz escreve a tua resposta, e
    depois a pilha.
program: {}
visibility: open
