// What is said of a program that starts by setting some variables.

const en = {
  write: (names: string[]) =>
    `A whole program, which starts by setting ${names.join(", ")}. The judge puts other values in those lines, so keep the names. Read no input.`,
  tryIt: "To try it, run this file. It must still be right when the values below change.",
  values: "starting with:",
  changed: "when the judge starts your program with:",
  notExportable: (id: string) => `${id} has preset variables, and Mooshak cannot change a program's variables.`,
};

const pt: typeof en = {
  write: (names) =>
    `Um programa completo, que começa por dar valor a ${names.join(", ")}. O juiz põe outros valores nessas linhas, por isso mantém os nomes. Não leias nada da entrada.`,
  tryIt: "Para experimentar, corre este ficheiro. Tem de continuar certo quando os valores abaixo mudarem.",
  values: "começando com:",
  changed: "quando o juiz começa o teu programa com:",
  notExportable: (id) =>
    `${id} tem variáveis predefinidas, e o Mooshak não consegue mudar as variáveis de um programa.`,
};

export const presets = { en, pt };
