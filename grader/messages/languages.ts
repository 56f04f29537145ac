const en = {
  inexpressible: (language: string, call: string, type: string) =>
    `This problem cannot be solved in ${language}: ${call} needs ${type}, which the judge does not support in that language.`,
  unknown: (id: string, ids: string) => `There is no language ${id}. Choose one of: ${ids}.`,
  unused: "No problem names this language, so it is optional.",
  unproved: "found, but not tried. Give it a sample in languages.yaml",
  wrongSignature: (found: string) =>
    `The judge cannot call ${found}: it is missing, or not declared as the problem asks.`,
  use: (extensions: string) => `Hand in a file whose name ends in one of: ${extensions}.`,
};

const pt: typeof en = {
  inexpressible: (language, call, type) =>
    `Este problema não pode ser resolvido em ${language}: ${call} precisa de ${type}, que o juiz não suporta nessa linguagem.`,
  unknown: (id, ids) => `Não existe a linguagem ${id}. Escolhe uma destas: ${ids}.`,
  unused: "Nenhum problema indica esta linguagem, por isso é opcional.",
  unproved: "encontrada, mas não experimentada. Dá-lhe um sample em languages.yaml",
  wrongSignature: (found) =>
    `O juiz não consegue chamar ${found}: não existe, ou a declaração não é a que o problema pede.`,
  use: (extensions) => `Entrega um ficheiro cujo nome acabe numa destas extensões: ${extensions}.`,
};

export const languages = { en, pt };
