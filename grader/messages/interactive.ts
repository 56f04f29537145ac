// What is said of a program that talks to an interactor.

const en = {
  write:
    "A whole program, which talks to the judge: it reads the judge's lines from standard input, and prints its own. Print no prompts.",
  flush:
    "Flush the output after each line, or the judge will not get it: flush=True in Python, fflush(stdout) in C, endl in C++, flush() on a Java writer.",
  tryIt: "To try it, run this file and type the judge's lines yourself.",
  example: "dialogue, with the judge's lines between « and »:",
  noExample: "The dialogue depends on what your program prints.",
  secret: "the judge's data, which your program does not get:",
  actual: "went like this, with the judge's lines between « and »:",
  refused: "The judge did not accept your program's side of the dialogue.",
  deadlock: "Your program and the judge were each waiting for the other.",
  deadlockHint:
    "End each line and flush it before you read the reply: flush=True in Python, fflush(stdout) in C, endl in C++, flush() on a Java writer. Read only one line at a time, and only when the judge has one to send.",
  mistakes: {
    interactor: "The interactor refuses the program.",
    deadlock: "The program waits for the interactor, which waits for it.",
  },
  notExportable: (id: string) => `${id} is interactive, and Mooshak cannot run such a problem.`,
};

const pt: typeof en = {
  write:
    "Um programa completo, que conversa com o juiz: lê as linhas do juiz da entrada padrão, e escreve as suas. Não escrevas perguntas para o utilizador.",
  flush:
    "Despeja a saída depois de cada linha, senão o juiz não a recebe: flush=True em Python, fflush(stdout) em C, endl em C++, flush() num writer de Java.",
  tryIt: "Para experimentar, corre este ficheiro e introduz tu as linhas do juiz.",
  example: "diálogo, com as linhas do juiz entre « e »:",
  noExample: "O diálogo depende do que o teu programa escrever.",
  secret: "os dados do juiz, que o teu programa não recebe:",
  actual: "correu assim, com as linhas do juiz entre « e »:",
  refused: "O juiz não aceitou a parte do teu programa no diálogo.",
  deadlock: "O teu programa e o juiz ficaram à espera um do outro.",
  deadlockHint:
    "Termina cada linha e despeja-a antes de leres a resposta: flush=True em Python, fflush(stdout) em C, endl em C++, flush() num writer de Java. Lê só uma linha de cada vez, e só quando o juiz tem uma para enviar.",
  mistakes: {
    interactor: "O interlocutor rejeita o programa.",
    deadlock: "O programa espera pelo interlocutor, que espera por ele.",
  },
  notExportable: (id) => `${id} é interativo, e o Mooshak não consegue correr um problema assim.`,
};

export const interactive = { en, pt };
