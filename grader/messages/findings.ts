export const onLine = (line?: number): string => (line ? ` on line ${line}` : "");
export const naLinha = (line?: number): string => (line ? ` na linha ${line}` : "");
export const stop = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

const en = {
  finding: {
    accepted: "Your solution passed every test.",
    value: "Your function returned the wrong value.",
    checker: "Your function's answer is not one of the right ones.",
    withheld: "In this exam, only the verdict is shown.",
    "no-return": "Your function returned nothing.",
    "prints-instead": "Your function prints its answer, but it has to return it.",
    type: (expected: string, actual: string) =>
      `Your function's answer has type ${actual}, but it must have type ${expected}.`,
    typeInside: (expected: string, actual: string) =>
      `Your function's answer holds an item of type ${actual} where the type must be ${expected}.`,
    output: "Your function printed the wrong text.",
    "no-output": "Your function returns its answer, but it has to print it.",
    presentation: "The printed text is right except for spacing or capital letters.",
    after: (param: string) => `After the call, ${param} does not hold what it should.`,
    printed: "Your function printed something, and this problem forbids that.",
    mutated: (param: string) => `Your function changed its argument ${param}, and this problem forbids that.`,
    state: "Your function is right the first time it is called, and wrong after an earlier call.",
    unsteady: "Your function does not always give the same answer to the same input.",
    shouldRaise: (name: string) => `Your function should have raised ${name}, and did not.`,
    shouldNotRaise: (error: string) =>
      stop(`Your function raised an exception that this input does not call for: ${error}`),
    callError: (error: string, line?: number) => stop(`Your function stopped with an error${onLine(line)}: ${error}`),
    loadError: (error: string, line?: number) =>
      stop(`Your file stopped with an error${onLine(line)}, before your function was called: ${error}`),
    syntax: (error: string, line?: number) => stop(`Your file has a syntax error${onLine(line)}: ${error}`),
    compilerLimit: {
      time: "Your file takes too long to compile.",
      memory: "Your file takes too much memory to compile.",
    },
    banned: (name: string, line: number) => `Your file uses ${name}${onLine(line)}, and this problem forbids that.`,
    exited: (status: number) => `Your program ended (status ${status}) before it gave an answer.`,
    signalled: (signal: string) => `Your program crashed (${signal}).`,
    garbled: "Your program interfered with the channel on which it answers, so no answer could be read.",
    time: (limit: string) => `Your function did not finish within the limit of ${limit}.`,
    idle: (limit: string) => `Your function kept waiting, well past the limit of ${limit}.`,
    loadTime: (limit: string) => `Your file did not finish loading within the limit of ${limit}.`,
    memory: (limit: string) => `Your program used more than the limit of ${limit} of memory.`,
    "too-much-output": (limit: string) => `Your program printed more than the limit of ${limit}.`,
    "answer-too-large": "Your function's answer is far too large.",
    missingFunction: (name: string) => `Your file has no function called ${name}.`,
    missingClass: (name: string) => `Your file has no class called ${name}.`,
    empty: "Your file is empty. Did you save it before handing it in?",
    "not-text": "Your file is not plain text.",
    language: (extensions: string) =>
      `This problem does not take this kind of file. Its name must end in one of: ${extensions}.`,
    "too-large": (limit: string) => `Your file is larger than the limit of ${limit}.`,
    judgeFault: (detail: string) =>
      stop(
        `The judge failed, not your program. This is not a zero: the submission must be judged again. Cause: ${detail}`,
      ),
    hidden: (verdict: string) => `A hidden case failed: ${verdict}.`,
  },
  warning: {
    printed: (call: string) =>
      `${call} prints while it works. That costs nothing here, but remove prints that were for debugging.`,
    mutated: (call: string, param: string) =>
      `${call} changes its argument ${param}. That costs nothing here, but whoever calls it will not expect it.`,
    examplesOnly: "Only the examples ran. Your grade also depends on hidden cases and generated inputs.",
    stressCutShort: (call: string, runs: number) =>
      `${call} is slow, so only ${runs} of the generated inputs were tried. It may be wrong on others.`,
  },
};

const pt: typeof en = {
  finding: {
    accepted: "A tua solução passou em todos os testes.",
    value: "A tua função devolveu um valor errado.",
    checker: "A resposta da tua função não é uma das certas.",
    withheld: "Neste exame, só é mostrado o veredicto.",
    "no-return": "A tua função não devolveu nada.",
    "prints-instead": "A tua função escreve a resposta no ecrã, mas tem de a devolver.",
    type: (expected, actual) => `A resposta da tua função é do tipo ${actual}, mas tem de ser do tipo ${expected}.`,
    typeInside: (expected, actual) =>
      `A resposta da tua função tem um elemento do tipo ${actual} onde o tipo tem de ser ${expected}.`,
    output: "A tua função escreveu um texto errado.",
    "no-output": "A tua função devolve a resposta, mas tem de a escrever no ecrã.",
    presentation: "O texto escrito está certo, exceto nos espaços ou nas maiúsculas.",
    after: (param) => `Depois da chamada, ${param} não tem o conteúdo que devia.`,
    printed: "A tua função escreveu no ecrã, e este problema não o permite.",
    mutated: (param) => `A tua função alterou o argumento ${param}, e este problema não o permite.`,
    state: "A tua função acerta na primeira vez que é chamada, e erra depois de uma chamada anterior.",
    unsteady: "A tua função nem sempre dá a mesma resposta aos mesmos dados.",
    shouldRaise: (name) => `A tua função devia ter lançado ${name}, e não o fez.`,
    shouldNotRaise: (error) => stop(`A tua função lançou uma exceção que estes dados não pedem: ${error}`),
    callError: (error, line) => stop(`A tua função parou com um erro${naLinha(line)}: ${error}`),
    loadError: (error, line) =>
      stop(`O teu ficheiro parou com um erro${naLinha(line)}, antes de a função ser chamada: ${error}`),
    syntax: (error, line) => stop(`O teu ficheiro tem um erro de sintaxe${naLinha(line)}: ${error}`),
    compilerLimit: {
      time: "O teu ficheiro demora demasiado a compilar.",
      memory: "O teu ficheiro precisa de demasiada memória para compilar.",
    },
    banned: (name, line) => `O teu ficheiro usa ${name}${naLinha(line)}, e este problema não o permite.`,
    exited: (status) => `O teu programa terminou (código ${status}) antes de dar uma resposta.`,
    signalled: (signal) => `O teu programa terminou de forma anormal (${signal}).`,
    garbled: "O teu programa interferiu com o canal por onde responde, e não foi possível ler a resposta.",
    time: (limit) => `A tua função não terminou dentro do limite de ${limit}.`,
    idle: (limit) => `A tua função ficou à espera, muito para lá do limite de ${limit}.`,
    loadTime: (limit) => `O teu ficheiro não acabou de carregar dentro do limite de ${limit}.`,
    memory: (limit) => `O teu programa ultrapassou o limite de ${limit} de memória.`,
    "too-much-output": (limit) => `O teu programa escreveu mais do que o limite de ${limit}.`,
    "answer-too-large": "A resposta da tua função é demasiado grande.",
    missingFunction: (name) => `O teu ficheiro não tem nenhuma função chamada ${name}.`,
    missingClass: (name) => `O teu ficheiro não tem nenhuma classe chamada ${name}.`,
    empty: "O teu ficheiro está vazio. Guardaste-o antes de o entregar?",
    "not-text": "O teu ficheiro não é texto simples.",
    language: (extensions) =>
      `Este problema não aceita este tipo de ficheiro. O nome tem de acabar numa destas extensões: ${extensions}.`,
    "too-large": (limit) => `O teu ficheiro ultrapassa o limite de ${limit}.`,
    judgeFault: (detail) =>
      stop(
        `Quem falhou foi o juiz, não o teu programa. Isto não é um zero: a submissão tem de ser reavaliada. Causa: ${detail}`,
      ),
    hidden: (verdict) => `Falhou um caso escondido: ${verdict}.`,
  },
  warning: {
    printed: (call) =>
      `${call} escreve no ecrã enquanto trabalha. Aqui não desconta, mas retira o que só servia para depurar.`,
    mutated: (call, param) =>
      `${call} altera o argumento ${param}. Aqui não desconta, mas quem a chama não conta com isso.`,
    examplesOnly: "Só correram os exemplos. A tua nota também depende de casos escondidos e de testes gerados.",
    stressCutShort: (call, runs) =>
      `${call} é lenta, por isso só se fizeram ${runs} dos testes gerados. Pode estar errada noutros.`,
  },
};

export const findings = { en, pt };
