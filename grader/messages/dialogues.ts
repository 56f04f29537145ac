// What is said of a whole program whose input is typed.

const en = {
  write: {
    ignore:
      "A whole program, which asks for its input a line at a time. Word the prompts as you like: only the rest of what it prints is judged.",
    keep: "A whole program, which asks for its input a line at a time. Its prompts are judged too, so word them as the examples do.",
  },
  example: "dialogue, with what is typed between « and »:",
  oneExample: "one right dialogue, with what is typed between « and »:",
  expected: "should go like this, with what is typed between « and »:",
  couldGo: "could go like this, with what is typed between « and »:",
  actual: "went like this:",
  actualAlone: "went like this, with what is typed between « and »:",
  typed: "typed:",
  answer: "output, besides any prompts:",
  shouldPrint: "should print, besides any prompts:",
  strayPrompt: (text: string) => `The only difference is “${text}”, which was not taken for a prompt.`,
  strayPromptHint:
    "A prompt is one line, printed just before your program waits for the next line of input. End it with : or ?, and read a line at a time.",
  otherPrompts: "Your answers are right, but your prompts are not the ones asked for.",
  otherPromptsHint: "In this problem the prompts count. Copy them from an example, with their spaces and signs.",
  mistakes: {
    "stray-prompt": "The program prints a question that no read follows, and is otherwise right.",
    "other-prompts": "The program words its prompts differently, and is otherwise right.",
  },
  tryIt: "To try an example, run this file and type the example's input.",
  verify: {
    couldIgnore: (texts: string) =>
      `These look like prompts, and count as output: ${texts}. To accept any wording, put \`prompts: ignore\` under program.`,
    noDialogue:
      "No dialogue is known, so examples show input and output apart. Add a reference that is a whole program, or write the examples with `dialogue`.",
    noPrompts: "The right runs have no prompts, so all that they print is judged. End a prompt with : or ?.",
    ignored: (texts: string) => `These are taken for prompts, and nothing in them is judged: ${texts}.`,
    judged: (texts: string) =>
      `These are printed just before a read, and are judged as answers: ${texts}. End a prompt with : or ?, and an answer with a line end.`,
    computed: (texts: string) =>
      `These prompts hold a number that the program works out, and it is not judged: ${texts}. Print an answer on a line of its own, or use \`prompts: keep\`.`,
  },
};

const pt: typeof en = {
  write: {
    ignore:
      "Um programa completo, que pede a entrada linha a linha. Escreve as perguntas como quiseres: só o resto do que ele escreve é avaliado.",
    keep: "Um programa completo, que pede a entrada linha a linha. As perguntas também são avaliadas, por isso escreve-as como nos exemplos.",
  },
  example: "diálogo, com o que é introduzido entre « e »:",
  oneExample: "um diálogo certo, com o que é introduzido entre « e »:",
  expected: "devia correr assim, com o que é introduzido entre « e »:",
  couldGo: "podia correr assim, com o que é introduzido entre « e »:",
  actual: "correu assim:",
  actualAlone: "correu assim, com o que é introduzido entre « e »:",
  typed: "introduzido:",
  answer: "saída, sem contar as perguntas:",
  shouldPrint: "devia escrever, sem contar as perguntas:",
  strayPrompt: (text) => `A única diferença é «${text}», que não foi entendido como uma pergunta.`,
  strayPromptHint:
    "Uma pergunta é uma só linha, escrita mesmo antes de o programa esperar pela próxima linha da entrada. Termina-a com : ou ?, e lê uma linha de cada vez.",
  otherPrompts: "As tuas respostas estão certas, mas as perguntas não são as pedidas.",
  otherPromptsHint: "Neste problema as perguntas contam. Copia-as de um exemplo, com os espaços e os sinais.",
  mistakes: {
    "stray-prompt": "O programa escreve uma pergunta sem uma leitura a seguir, e no resto está certo.",
    "other-prompts": "O programa faz as perguntas por outras palavras, e no resto está certo.",
  },
  tryIt: "Para experimentar um exemplo, corre este ficheiro e introduz a entrada do exemplo.",
  verify: {
    couldIgnore: (texts) =>
      `Estes textos parecem perguntas, e contam como saída: ${texts}. Para aceitar quaisquer palavras, põe \`prompts: ignore\` em program.`,
    noDialogue:
      "Não há nenhum diálogo, por isso os exemplos mostram a entrada e a saída em separado. Junta uma referência que seja um programa completo, ou escreve os exemplos com `dialogue`.",
    noPrompts:
      "As execuções certas não têm perguntas, por isso tudo o que escrevem é avaliado. Termina cada pergunta com : ou ?.",
    ignored: (texts) => `Estes textos são entendidos como perguntas, e nada neles é avaliado: ${texts}.`,
    judged: (texts) =>
      `Estes textos são escritos mesmo antes de uma leitura, e são avaliados como respostas: ${texts}. Termina cada pergunta com : ou ?, e cada resposta com uma mudança de linha.`,
    computed: (texts) =>
      `Estas perguntas têm um número que o programa calcula, e que não é avaliado: ${texts}. Escreve cada resposta numa linha à parte, ou usa \`prompts: keep\`.`,
  },
};

export const dialogues = { en, pt };
