const en = {
  help: "write what students get: statement, starter files and examples",
  out: "the folder to write to; each problem gets a folder in it",
  withChecker: "include the checker or the validator, which students can then read",
  html: "write a printable page in both languages to this file",
  htmlNeedsProblem: "--html needs a problem: juiz show PROBLEM --html FILE.",
  wrote: (path: string) => `Wrote ${path}`,
  packed: (folder: string, files: string) => `${folder}: ${files}`,
  checkerLeftOut: (id: string) =>
    `${id}: the checker was left out, so the pack accepts only each example's own answer. If it gives no solution away, add --with-checker.`,
  strays: (folder: string, files: string) =>
    `${folder} also holds files that this run did not write: ${files}. Remove any that students must not get.`,
  notAPack: (folder: string) => `${folder} is in the way, and is not an earlier pack. Give --out another folder.`,
  sameId: (id: string) => `Two of the problems have the id ${id}. Pack them into different folders.`,
};

const pt: typeof en = {
  help: "escreve o que os alunos recebem: enunciado, ficheiros iniciais e exemplos",
  out: "a pasta de destino; cada problema fica com uma pasta lá dentro",
  withChecker: "inclui o verificador ou o validador, que os alunos passam a poder ler",
  html: "escreve neste ficheiro uma página para imprimir, nas duas línguas",
  htmlNeedsProblem: "--html precisa de um problema: juiz show PROBLEMA --html FICHEIRO.",
  wrote: (path) => `Foi escrito ${path}`,
  packed: (folder, files) => `${folder}: ${files}`,
  checkerLeftOut: (id) =>
    `${id}: o verificador ficou de fora, por isso o pacote só aceita a resposta de cada exemplo. Se não revelar a solução, junta --with-checker.`,
  strays: (folder, files) =>
    `${folder} tem também ficheiros que não foram escritos agora: ${files}. Apaga os que os alunos não devem receber.`,
  notAPack: (folder) => `${folder} já existe e não é um pacote anterior. Indica outra pasta em --out.`,
  sameId: (id) => `Dois dos problemas têm o id ${id}. Escreve-os em pastas diferentes.`,
};

export const packs = { en, pt };
