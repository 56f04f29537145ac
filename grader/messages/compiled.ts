const onLine = (line?: number): string => (line ? ` on line ${line}` : "");
const naLinha = (line?: number): string => (line ? ` na linha ${line}` : "");

const en = {
  crashed: (cause: string, signal: string, line?: number) =>
    `Your program crashed${onLine(line)}: ${cause} (${signal}).`,
  cause: {
    stack: "it ran out of stack space",
    SIGSEGV: "it used memory that is not its own",
    SIGBUS: "it used an invalid address",
    SIGFPE: "it divided an integer by zero",
    SIGABRT: "it was aborted",
    SIGILL: "it reached a point where it cannot go on",
  },
  hint: {
    stack: "Look for a recursion that never ends, or a very large array declared inside a function.",
    SIGSEGV:
      "Look for an index outside an array, a pointer that is NULL or was never set, a scanf without &, or a function that ends without its return.",
    SIGBUS: "Look for a pointer that was never set, or a function that ends without its return.",
    SIGFPE: "Check what you divide by, with / and with %.",
    SIGABRT: "The usual causes are a failed assert, freeing memory twice, and writing past the end of an array.",
    SIGILL: "Look for a function that ends without its return, a NULL pointer or a division by zero.",
  },
  notCompiled: (error: string, line?: number) =>
    `Your file does not compile. The first error${line ? `, on line ${line}` : ""}: ${error}`,
  stopsAt: (line?: number) => `Your file does not compile${line ? `: the compiler stops at line ${line}` : ""}.`,
  warningCounts: "Here a compiler's warning counts as an error.",
  compilerSays: "The compiler says:",
  noMain: "Your program has no main function, which is where it would start.",
  undefinedName: (name: string, line?: number) => `Your file uses ${name}${onLine(line)}, but never defines it.`,
  defineIt:
    "Check its spelling. Your file is compiled on its own, so every function of yours must have its body there.",
  largeGlobals: "Your program's global variables take more than 2 GB. Make the arrays smaller.",
  largeValues: "Your program is too large once it is compiled.",
  fillInLoop:
    "A global array with starting values, such as = {-1}, is stored whole. Leave them out, and fill it in a loop.",
  returnZero: "In ANSI C, main must end with return 0; or else the program ends with an arbitrary status.",
};

const pt: typeof en = {
  crashed: (cause, signal, line) => `O teu programa terminou de forma anormal${naLinha(line)}: ${cause} (${signal}).`,
  cause: {
    stack: "esgotou o espaço da pilha",
    SIGSEGV: "usou memória que não lhe pertence",
    SIGBUS: "usou um endereço inválido",
    SIGFPE: "dividiu um inteiro por zero",
    SIGABRT: "foi abortado",
    SIGILL: "chegou a um ponto em que não pode continuar",
  },
  hint: {
    stack: "Procura uma recursão que nunca acaba, ou um vetor muito grande declarado dentro de uma função.",
    SIGSEGV:
      "Procura um índice fora de um vetor, um apontador NULL ou por inicializar, um scanf sem &, ou uma função que acaba sem o seu return.",
    SIGBUS: "Procura um apontador por inicializar, ou uma função que acaba sem o seu return.",
    SIGFPE: "Confirma o divisor, tanto em / como em %.",
    SIGABRT:
      "As causas habituais são um assert que falha, libertar memória duas vezes e escrever para lá do fim de um vetor.",
    SIGILL: "Procura uma função que acaba sem o seu return, um apontador NULL ou uma divisão por zero.",
  },
  notCompiled: (error, line) =>
    `O teu ficheiro não compila. O primeiro erro${line ? `, na linha ${line}` : ""}: ${error}`,
  stopsAt: (line) => `O teu ficheiro não compila${line ? `: o compilador para na linha ${line}` : ""}.`,
  warningCounts: "Aqui, um aviso do compilador conta como erro.",
  compilerSays: "O compilador diz:",
  noMain: "O teu programa não tem a função main, que é por onde começaria.",
  undefinedName: (name, line) => `O teu ficheiro usa ${name}${naLinha(line)}, mas não tem a sua definição.`,
  defineIt:
    "Confirma como se escreve. O teu ficheiro é compilado sozinho, por isso tem de ter o corpo de todas as tuas funções.",
  largeGlobals: "As variáveis globais do teu programa ocupam mais de 2 GB. Reduz o tamanho dos vetores.",
  largeValues: "O teu programa fica demasiado grande depois de compilado.",
  fillInLoop:
    "Um vetor global com valores iniciais, como = {-1}, é guardado por inteiro. Retira-os e preenche-o num ciclo.",
  returnZero:
    "Em ANSI C, a função main tem de acabar com return 0; caso contrário, o programa termina com um código arbitrário.",
};

export const compiled = { en, pt };
