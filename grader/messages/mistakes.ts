// A group's mistake as its instructor reads it, where the call and its outcome do not say it all.
const en = {
  error: (error: string) => `The function stops with ${error}`,
  type: (expected: string, actual: string) => `The answer has ${actual} where ${expected} is due.`,
  mutated: (param: string) => `The function changes its argument ${param}.`,
  kinds: {
    "no-return": "The function returns nothing.",
    "prints-instead": "The function prints the answer instead of returning it.",
    "no-output": "The function returns the answer instead of printing it.",
    printed: "The function prints, which the problem forbids.",
    state: "The function is right at first, and wrong after an earlier call.",
    unsteady: "The function gives different answers to the same input.",
    unvaried: "The function always gives the same answer, where it should use chance.",
    file: "A file does not hold what it should.",
    exited: "The program ends before it answers.",
    signalled: "The program crashes.",
  },
  theirs: "theirs",
  hint: "Their hint",
  doubt: {
    label: (problem: string) => `Check the generated inputs of ${problem}`,
    mostFail: (failed: number, passed: number, shown: number) =>
      `${failed} of the ${passed} submissions that pass every case fail on a generated input. The commonest one, for ${shown} of them, is:`,
    advice:
      "If your statement does not allow this input, right solutions have lost marks. Tighten the constraints in problem.yaml, or rule it out with `requires`, and grade again. If it is allowed, the marks are right.",
  },
};

const pt: typeof en = {
  error: (error) => `A função termina com ${error}`,
  type: (expected, actual) => `A resposta tem ${actual} onde devia ter ${expected}.`,
  mutated: (param) => `A função altera o argumento ${param}.`,
  kinds: {
    "no-return": "A função não devolve nada.",
    "prints-instead": "A função imprime a resposta em vez de a devolver.",
    "no-output": "A função devolve a resposta em vez de a imprimir.",
    printed: "A função imprime, o que o problema proíbe.",
    state: "A função acerta à primeira, e erra depois de uma chamada anterior.",
    unsteady: "A função dá respostas diferentes para os mesmos dados.",
    unvaried: "A função dá sempre a mesma resposta, quando devia usar o acaso.",
    file: "Um ficheiro não contém o que devia.",
    exited: "O programa termina antes de responder.",
    signalled: "O programa rebenta.",
  },
  theirs: "obtido",
  hint: "Dica para os alunos",
  doubt: {
    label: (problem) => `Confirma os testes gerados de ${problem}`,
    mostFail: (failed, passed, shown) =>
      `${failed} das ${passed} submissões que passam em todos os casos falham num teste gerado. O mais comum, em ${shown} delas, é:`,
    advice:
      "Se o enunciado não permite este teste, há soluções certas que perderam pontos. Aperta as restrições em problem.yaml, ou exclui-o com `requires`, e avalia de novo. Se o permite, as notas estão certas.",
  },
};

export const mistakes = { en, pt };
