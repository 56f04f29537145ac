// What is said of a whole program. `finding` and `hint` replace the messages that speak of a function.
import { naLinha, onLine, stop } from "./findings.ts";
import { presets } from "./presets.ts";

const en = {
  preset: presets.en,
  finding: {
    output: "Your program printed the wrong text.",
    checker: "What your program printed is not one of the right answers.",
    unsteady: "Your program does not always print the same for the same input.",
    callError: (error: string, line?: number) => stop(`Your program stopped with an error${onLine(line)}: ${error}`),
    exited: (status: number) => `Your program ended with exit status ${status}, and only 0 means success.`,
    time: (limit: string) => `Your program did not finish within the limit of ${limit}.`,
    idle: (limit: string) => `Your program kept waiting, well past the limit of ${limit}.`,
  },
  hint: {
    input: "It tried to read past the end of the input. Check how many lines and values the statement promises.",
    exit: "Let the program reach its end, or end it with status 0. In C, finish main with return 0.",
    time: "Look for a loop that never ends, such as one that misses the end of the input. If it only fails on large inputs, it repeats too much work.",
    forbidden:
      "Read from standard input. Here your program can open only the files that it is given or makes, and cannot use the network or other programs.",
  },
  silent: "Your program printed nothing.",
  silentHint:
    "Check that your code is really run, and that it prints the answer on standard output. If you print through a buffer, flush it.",
  prompt: (text: string) => `The only difference is the prompt “${text}”, which counts as output.`,
  prompts: (texts: string[]) =>
    `The only differences are these prompts, which count as output: ${texts.map((text) => `“${text}”`).join(", ")}.`,
  promptHint: "Nobody is there to read a prompt, so print none. In Python, write input() with nothing in the brackets.",
  slow: (runs: number) =>
    `Your program is slow, so only ${runs} of the generated inputs were tried. It may be wrong on others.`,
  stopsWith: (error: string) => `The program stops with ${error}`,
  mistakes: {
    silent: "The program prints nothing.",
    prompt: "The program prints a prompt, and is otherwise right.",
    unsteady: "The program prints different things for the same input.",
    exited: "The program ends with an exit status other than 0.",
  },
  args: "arguments:",
  input: "input:",
  output: "output:",
  oneOutput: "output, or another right answer:",
  couldPrint: "could print:",
  stderr: "standard error, which is not judged:",
  beside: "In the same code, write a main program too.",
  write: "A whole program, which reads from standard input and prints to standard output. Print no prompts.",
  compare: {
    lines: "White space at the end of a line, or of the output, does not matter.",
    tokens: "Any white space may separate the words and numbers of the output.",
    exact: "Every space and line end of the output counts.",
  },
  anyCase: "Capital and small letters count as the same.",
  absolute: (margin: number) => `A number may be off by ${margin}.`,
  relative: (margin: number) => `A number may be off by ${margin} times its right value.`,
  earns: (percent: string) => `A Presentation Error earns ${percent}% of the points.`,
  limits: (time: string, memory: string) => `Each run may take ${time} and ${memory} of memory.`,
  tryIt: "To try an example, run this file on the example's input, and compare what it prints.",
};

const pt: typeof en = {
  preset: presets.pt,
  finding: {
    output: "O teu programa escreveu um texto errado.",
    checker: "O que o teu programa escreveu não é uma das respostas certas.",
    unsteady: "O teu programa nem sempre escreve o mesmo para a mesma entrada.",
    callError: (error, line) => stop(`O teu programa parou com um erro${naLinha(line)}: ${error}`),
    exited: (status) => `O teu programa terminou com o código de saída ${status}, e só 0 indica sucesso.`,
    time: (limit) => `O teu programa não terminou dentro do limite de ${limit}.`,
    idle: (limit) => `O teu programa ficou à espera, muito para lá do limite de ${limit}.`,
  },
  hint: {
    input: "Tentou ler para lá do fim da entrada. Confirma quantas linhas e quantos valores o enunciado promete.",
    exit: "Deixa o programa chegar ao fim, ou termina-o com o código 0. Em C, acaba o main com return 0.",
    time: "Procura um ciclo que nunca acaba, por exemplo por não detetar o fim da entrada. Se só falha com dados grandes, está a repetir trabalho a mais.",
    forbidden:
      "Lê da entrada padrão. Aqui o teu programa só pode abrir os ficheiros que recebe ou que cria, e não pode usar a rede nem outros programas.",
  },
  silent: "O teu programa não escreveu nada.",
  silentHint:
    "Confirma que o teu código chega a ser executado, e que escreve a resposta na saída padrão. Se escreves através de um buffer, faz flush.",
  prompt: (text) => `A única diferença é a pergunta «${text}», que conta como saída.`,
  prompts: (texts) =>
    `As únicas diferenças são estas perguntas, que contam como saída: ${texts.map((text) => `«${text}»`).join(", ")}.`,
  promptHint:
    "Não há ninguém para ler perguntas, por isso não as escrevas. Em Python, usa input() sem nada entre os parênteses.",
  slow: (runs) =>
    `O teu programa é lento, por isso só se fizeram ${runs} dos testes gerados. Pode estar errado noutros.`,
  stopsWith: (error) => `O programa termina com ${error}`,
  mistakes: {
    silent: "O programa não escreve nada.",
    prompt: "O programa escreve uma pergunta, e no resto está certo.",
    unsteady: "O programa escreve coisas diferentes para a mesma entrada.",
    exited: "O programa termina com um código de saída diferente de 0.",
  },
  args: "argumentos:",
  input: "entrada:",
  output: "saída:",
  oneOutput: "saída, ou outra resposta certa:",
  couldPrint: "podia escrever:",
  stderr: "saída de erro, que não é avaliada:",
  beside: "No mesmo código, escreve também um programa principal.",
  write:
    "Um programa completo, que lê da entrada padrão e escreve na saída padrão. Não escrevas perguntas ao utilizador.",
  compare: {
    lines: "Os espaços no fim de uma linha, ou no fim da saída, não contam.",
    tokens: "As palavras e os números da saída podem ser separados por quaisquer espaços ou mudanças de linha.",
    exact: "Todos os espaços e mudanças de linha da saída contam.",
  },
  anyCase: "Maiúsculas e minúsculas contam como iguais.",
  absolute: (margin) => `Um número pode ter um erro de ${margin}.`,
  relative: (margin) => `Um número pode ter um erro de ${margin} vezes o valor certo.`,
  earns: (percent) => `Um Erro de Apresentação vale ${percent}% dos pontos.`,
  limits: (time, memory) => `Cada execução pode gastar ${time} e ${memory} de memória.`,
  tryIt: "Para testar um exemplo, executa este ficheiro com a entrada do exemplo, e compara o que ele escreve.",
};

export const programs = { en, pt };
