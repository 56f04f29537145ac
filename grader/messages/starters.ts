const en = {
  handIn: (file: string) => `Hand this file in as ${file}.`,
  todo: "write your code here",
  mainTodo: "write your main program here",
  tryIt: "Run this file to try the examples. If nothing is printed, they all passed.",
  given: (file: string) => `The judge loads ${file} for you. Keep it beside this file.`,
  nodeMaker: "The examples make their nodes like this. Copy it out of the comment to try them.",
  oneOfMany: "one of the right answers:",
  /** From the checker that stands in for the instructor's in a pack. */
  unchecked:
    "Several answers are right, and this pack knows only the example's. Yours may be right too: check it by hand.",
};

const pt: typeof en = {
  handIn: (file) => `Entrega este ficheiro com o nome ${file}.`,
  todo: "escreve aqui o teu código",
  mainTodo: "escreve aqui o teu programa principal",
  tryIt: "Executa este ficheiro para testar os exemplos. Se nada aparecer, passaram todos.",
  given: (file) => `O juiz carrega ${file} por ti. Mantém-no ao lado deste ficheiro.`,
  nodeMaker: "Os exemplos criam os nós assim. Copia isto para fora do comentário para os experimentar.",
  oneOfMany: "uma das respostas certas:",
  unchecked:
    "Há várias respostas certas, e este pacote só conhece a do exemplo. A tua também pode estar certa: confirma-a à mão.",
};

export const starters = { en, pt };
