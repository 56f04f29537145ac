const en = {
  inexpressible: (language: string, call: string, type: string) =>
    `This problem cannot be solved in ${language}: ${call} needs ${type}, which the judge does not support in that language.`,
  use: (extensions: string) => `Hand in a file whose name ends in one of: ${extensions}.`,
};

const pt: typeof en = {
  inexpressible: (language, call, type) =>
    `Este problema não pode ser resolvido em ${language}: ${call} precisa de ${type}, que o juiz não suporta nessa linguagem.`,
  use: (extensions) => `Entrega um ficheiro cujo nome acabe numa destas extensões: ${extensions}.`,
};

export const languages = { en, pt };
