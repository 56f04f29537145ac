title: { en: A receipt, pt: Um talão de compras }
statement:
  en: |
    Each line of the input is a purchase: its name, which is one word, how many were bought, and the price of one in
    cents. Print what each purchase costs in euros, and then the total.

    Write the code that turns cents into text in a file of its own, and hand in all your files together.
  pt: |
    Cada linha da entrada é uma compra: o nome, que é uma só palavra, a quantidade comprada e o preço de uma unidade
    em cêntimos. Escreve quanto custa cada compra em euros, e depois o total.

    Põe o código que transforma cêntimos em texto num ficheiro à parte, e entrega todos os teus ficheiros juntos.
program: {}
stress: { runs: 60 }
visibility: open
