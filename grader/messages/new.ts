const en = {
  help: "write a small problem to start from",
  helpId: "the problem's id, such as count-words",
  helpReference: "the language of the reference solution",
  helpProgram: "ask for a whole program, from standard input to standard output",
  badId: (id: string) =>
    `"${id}" cannot be a problem's id. Use letters, digits, - and _, as in count-words, and choose the folder with --problems.`,
  exists: (folder: string) => `${folder} already exists, and was left as it is. Choose another id.`,
  written: (folder: string) => `Wrote a problem in ${folder}:`,
  next: "Edit these files, then check them with:",
};

const pt: typeof en = {
  help: "escreve um problema pequeno para servir de ponto de partida",
  helpId: "o id do problema, por exemplo contar-palavras",
  helpReference: "a linguagem da solução de referência",
  helpProgram: "pede um programa completo, da entrada padrão para a saída padrão",
  badId: (id) =>
    `"${id}" não serve como id de um problema. Usa letras, algarismos, - e _, como em contar-palavras, e escolhe a pasta com --problems.`,
  exists: (folder) => `${folder} já existe, e ficou como estava. Escolhe outro id.`,
  written: (folder) => `Foi escrito um problema em ${folder}:`,
  next: "Edita estes ficheiros, e depois verifica-os com:",
};

export const newProblem = { en, pt };
