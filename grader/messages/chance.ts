// Functions that use chance.

const en = {
  rule: (name: string) =>
    `${name} uses chance. It is called many times: every answer must be right, and they must vary.`,
  unvaried: (calls: number) => `Your function gave the same answer ${calls} times in a row, but its answers must vary.`,
  unvariedHint:
    "Make the random choice inside the function, at every call. Do not give the generator a fixed seed there.",
  always: (value: string) => `always returned ${value}`,
  callNumber: (number: number) =>
    `This was call number ${number} with these arguments. Your function uses chance, so it may take many calls to see it.`,
  neverVaries: (name: string) =>
    `${name} has \`random: true\`, but its answers need not vary on any case. Add a case on which the reference's do.`,
};

const pt: typeof en = {
  rule: (name) =>
    `${name} usa o acaso. É chamada muitas vezes: todas as respostas têm de estar certas, e têm de variar.`,
  unvaried: (calls) => `A tua função deu a mesma resposta ${calls} vezes seguidas, mas as respostas têm de variar.`,
  unvariedHint: "Faz a escolha aleatória dentro da função, em cada chamada. Não dês aí uma semente fixa ao gerador.",
  always: (value) => `devolveu sempre ${value}`,
  callNumber: (number) =>
    `Esta foi a chamada número ${number} com estes argumentos. A tua função usa o acaso, por isso podes precisar de muitas chamadas para veres o mesmo.`,
  neverVaries: (name) =>
    `${name} tem \`random: true\`, mas nenhum caso exige que as respostas variem. Acrescenta um caso em que as da referência variem.`,
};

export const chance = { en, pt };
