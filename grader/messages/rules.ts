// The rules on how code is written: in a statement, in feedback, and in `verify`.

import { naLinha, onLine } from "./findings.ts";

const en = {
  construct: {
    recursion: "recursion",
    loop: "a loop",
    "while-true": "a loop whose condition is always true",
    comprehension: "a comprehension",
    "list-comprehension": "a list comprehension",
    "dict-comprehension": "a dictionary comprehension",
    "set-comprehension": "a set comprehension",
    "generator-expression": "a generator expression",
    lambda: "a lambda",
    ternary: "a conditional expression",
    slicing: "slicing",
    "f-string": "an f-string",
    "regular-expression": "a regular expression",
  },
  keyword: (word: string) => `the keyword "${word}"`,
  yourCode: "Your code",

  mustUse: (who: string, what: string) => `${who} must use ${what}.`,
  mustNotUse: (who: string, what: string) => `${who} must not use ${what}.`,
  noLoops: "loops",
  noLoopsNorComprehensions: "loops or comprehensions",
  atMostLines: (who: string, most: number) =>
    `${who} may have at most ${most} ${most === 1 ? "line" : "lines"} of code, counting its first.`,
  eachMethod: (className: string) => `Each method of ${className}`,

  uses: (who: string, what: string, line?: number, helper?: string) =>
    `${who} uses ${what}${onLine(line)}${helper ? `, in ${helper}` : ""}, and this problem forbids that.`,
  lacks: (who: string, what: string, line?: number) =>
    `${who}${line ? `,${onLine(line)},` : ""} does not use ${what}, and this problem requires that.`,
  callsItself: (name: string, line?: number) =>
    `${name} calls itself${onLine(line)}, and this problem forbids recursion.`,
  callsBack: (name: string, others: string[], line?: number) =>
    `${name} calls ${others[0]}${onLine(line)}, which leads back to ${name}, and this problem forbids recursion.`,
  tooLong: (who: string, lines: number, most: number, line?: number) =>
    `${who}${line ? `,${onLine(line)},` : ""} has ${lines} lines of code, and this problem allows at most ${most}.`,
  undefined: (name: string) => `Your code does not define ${name}, and this problem requires that.`,
  hint: {
    elsewhere: "It is only in code that is never called from there, and that does not count.",
    recursion: "A recursive function calls itself on a smaller case. It may also call a helper that does so.",
    lines: "The first line counts. Comments, blank lines and lines with only brackets do not.",
  },

  verify: {
    broken: (message: string) => `The reference breaks a rule. Solve it as students must. ${message}`,
    misspelt: (key: string, entry: string, meant: string) =>
      `${key}: ${entry} is taken for the name of a function. Did you mean ${meant}?`,
    ownKey: (key: string, entry: string, instead: string) =>
      `${key}: ${entry} is taken for the name of a function. Write ${instead}.`,
    unknownFunction: (name: string, meant: string) =>
      `rules.functions: the problem asks for no ${name}, so every submission without one fails. Did you mean ${meant}?`,
    contradiction: (key: string, entry: string) =>
      `${key}: ${entry} is both required and forbidden, so no submission can pass. Remove one of the two rules.`,
    linesOfProgram: "rules.lines limits a function, and this problem names none. Put it under rules.functions.",
    notOffered: (language: string, rule: string) =>
      `${language} is not offered, because the rules need ${rule}. List the others in languages to say that you mean it.`,
    unproved:
      "No program is known to keep the rules on code. Put one in solutions/, and declare it accepted in solutions.yaml.",
  },
};

const pt: typeof en = {
  construct: {
    recursion: "recursividade",
    loop: "um ciclo",
    "while-true": "um ciclo cuja condição é sempre verdadeira",
    comprehension: "uma compreensão",
    "list-comprehension": "uma lista por compreensão",
    "dict-comprehension": "um dicionário por compreensão",
    "set-comprehension": "um conjunto por compreensão",
    "generator-expression": "uma expressão geradora",
    lambda: "uma função lambda",
    ternary: "uma expressão condicional",
    slicing: "fatias (slicing)",
    "f-string": "uma f-string",
    "regular-expression": "uma expressão regular",
  },
  keyword: (word) => `a palavra-chave "${word}"`,
  yourCode: "O teu código",

  mustUse: (who, what) => `${who} tem de usar ${what}.`,
  mustNotUse: (who, what) => `${who} não pode usar ${what}.`,
  noLoops: "ciclos",
  noLoopsNorComprehensions: "ciclos nem compreensões",
  atMostLines: (who, most) =>
    `${who} pode ter no máximo ${most} ${most === 1 ? "linha" : "linhas"} de código, contando com a primeira.`,
  eachMethod: (className) => `Cada método de ${className}`,

  uses: (who, what, line, helper) =>
    `${who} usa ${what}${naLinha(line)}${helper ? `, em ${helper}` : ""}, e este problema não o permite.`,
  lacks: (who, what, line) => `${who}${line ? `,${naLinha(line)},` : ""} não usa ${what}, e este problema exige-o.`,
  callsItself: (name, line) =>
    `${name} chama-se a si própria${naLinha(line)}, e este problema não permite recursividade.`,
  callsBack: (name, others, line) =>
    `${name} chama ${others[0]}${naLinha(line)}, que leva de volta a ${name}, e este problema não permite recursividade.`,
  tooLong: (who, lines, most, line) =>
    `${who}${line ? `,${naLinha(line)},` : ""} tem ${lines} linhas de código, e este problema permite no máximo ${most}.`,
  undefined: (name) => `O teu código não define ${name}, e este problema exige-o.`,
  hint: {
    elsewhere: "Só aparece em código que nunca é chamado a partir daí, e esse não conta.",
    recursion:
      "Uma função recursiva chama-se a si própria com um caso mais pequeno. Também pode chamar uma função auxiliar que o faça.",
    lines: "A primeira linha conta. Comentários, linhas em branco e linhas só com parênteses ou chavetas não contam.",
  },

  verify: {
    broken: (message) =>
      `A referência não cumpre uma regra. Resolve o problema como os alunos têm de o fazer. ${message}`,
    misspelt: (key, entry, meant) => `${key}: ${entry} é lido como o nome de uma função. Querias dizer ${meant}?`,
    ownKey: (key, entry, instead) => `${key}: ${entry} é lido como o nome de uma função. Escreve ${instead}.`,
    unknownFunction: (name, meant) =>
      `rules.functions: o problema não pede ${name}, por isso todas as submissões que não o tenham falham. Querias dizer ${meant}?`,
    contradiction: (key, entry) =>
      `${key}: ${entry} é ao mesmo tempo exigido e proibido, por isso nenhuma submissão passa. Retira uma das duas regras.`,
    linesOfProgram: "rules.lines limita uma função, e este problema não indica nenhuma. Põe-no em rules.functions.",
    notOffered: (language, rule) =>
      `${language} não fica disponível, porque as regras precisam de ${rule}. Indica as outras em languages para confirmar.`,
    unproved:
      "Não se conhece nenhum programa que cumpra as regras sobre o código. Põe um em solutions/ e declara-o accepted em solutions.yaml.",
  },
};

export const rules = { en, pt };

/** What a rule names, to follow "uses". */
export function entryWords({ sort, text }: { sort: string; text: string }, say: typeof en): string {
  if (sort === "construct") return say.construct[text as keyof typeof say.construct];
  return sort === "keyword" ? say.keyword(text) : text;
}
