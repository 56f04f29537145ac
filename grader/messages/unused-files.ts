import type { Lang } from "./lang.ts";

const en = {
  notUsed: (name: string, why: string) => `${name} is not used, because ${why}`,
  outranked: (other: string) => `${other} does its job. Remove one of the two.`,
  misnamed: (names: string) => `Juiz calls no file of that name in this problem. Use one of: ${names}.`,
  inexpressible: (language: string, type: string) =>
    `this problem needs ${type}, which ${language} cannot express. Write it in Python.`,
  useRecord: "Or replace the tuple with a struct: { type: record, class: NAME, fields: … }.",
  incomplete: (lacking: string) => `it is not a whole solution. Add: ${lacking}`,
  program:
    "it has a main, and so is taken for a program of your own. If Juiz is to call its functions, remove the main.",
  noHook: (wanted: string) =>
    `it defines no function that Juiz calls. Write one of these, with the same names for the parameters: ${wanted}`,
  noSay: "this problem has nothing that it could be asked about. Remove it.",
  noStress: "no inputs are generated. That needs a reference, and `stress` must not be false.",
};

const pt: typeof en = {
  notUsed: (name, why) => `${name} não é usado, porque ${why}`,
  outranked: (other) => `${other} já faz o mesmo papel. Remove um dos dois.`,
  misnamed: (names) => `o Juiz não chama nenhum ficheiro com esse nome neste problema. Usa um destes: ${names}.`,
  inexpressible: (language, type) =>
    `este problema precisa de ${type}, que ${language} não consegue exprimir. Escreve-o em Python.`,
  useRecord: "Ou troca o tuplo por uma struct: { type: record, class: NOME, fields: … }.",
  incomplete: (lacking) => `não é uma solução completa. Acrescenta: ${lacking}`,
  program:
    "tem um main, e por isso é tomado por um programa teu. Se queres que o Juiz chame as suas funções, remove o main.",
  noHook: (wanted) =>
    `não define nenhuma função que o Juiz chame. Escreve uma destas, com os mesmos nomes nos parâmetros: ${wanted}`,
  noSay: "este problema não tem nada que se lhe possa perguntar. Remove-o.",
  noStress: "não são geradas entradas. Para isso é precisa uma referência, e `stress` não pode ser false.",
};

export const unusedFiles: Record<Lang, typeof en> = { en, pt };
