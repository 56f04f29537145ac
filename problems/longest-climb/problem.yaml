title: { en: The longest climb, pt: A subida mais longa }
statement:
  en: |
    A walker notes her altitude at every signpost of a trail. A *climb* is a run of signposts, one after another, in
    which each is higher than the one before. A single signpost is a climb too.

    **Input.** The first line has the number of signposts, from 1 to 1000. The second has their altitudes, integers from
    0 to 2000, with a space between them.

    **Output.** One line with two numbers: how many signposts the longest climb has, and how much altitude it gains. If
    several are as long, take the first.
  pt: |
    Uma caminhante regista a altitude em cada marco de um trilho. Uma *subida* é uma sequência de marcos seguidos em que
    cada um está mais alto do que o anterior. Um marco sozinho também é uma subida.

    **Entrada.** A primeira linha tem o número de marcos, de 1 a 1000. A segunda tem as suas altitudes, inteiros de 0 a
    2000, separados por um espaço.

    **Saída.** Uma linha com dois números: quantos marcos tem a subida mais longa, e quanta altitude ganha. Se houver
    várias com o mesmo comprimento, conta a primeira.
program: {}
visibility: open
