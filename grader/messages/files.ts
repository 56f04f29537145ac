// The files that a run is given and must write.

const CLOSE_EN = "What you write waits in memory until the file is closed.";
const CLOSE_PT = "O que escreves fica à espera em memória até o ficheiro ser fechado.";

const en = {
  given: (name: string) => `The file ${name} holds:`,
  leaves: (name: string) => `Afterwards, the file ${name} holds:`,
  keeps: (name: string) => `The file ${name} stays as it was.`,
  removes: (name: string) => `Afterwards, there is no file ${name}.`,
  mayDiffer: "Other contents may be right too.",
  continues: "This starts with the files that the example above left.",
  namedBy: (param: string) => `The file that ${param} names`,
  mayBeAbsent: "it may not exist",
  earlier: "Your code was first run on this, and the files that it left were kept:",
  shouldHold: (name: string) => `The file ${name} should then hold:`,
  diff: (name: string) => `In ${name}, lines marked - are missing, and lines marked + should not be there:`,
  presentation: (name: string) => `The file ${name} is nearly right: only its spaces, line breaks or capitals differ.`,
  misnamed: (name: string, other: string) => `Your code wrote a file called ${other}, but the name must be ${name}.`,
  faults: {
    different: (name: string) => `The file ${name} does not hold what it should.`,
    missing: (name: string) => `Your code should leave a file called ${name}, but there is none.`,
    unwanted: (name: string) => `There should be no file called ${name} when your code ends, but there is one.`,
    empty: (name: string) => `The file ${name} is empty.`,
    unclosed: (name: string) => `The file ${name} was never closed, so not all that you wrote has reached it.`,
    unchanged: (name: string) => `The file ${name} should have changed, but it is as it was.`,
    changed: (name: string) => `The file ${name} should stay as it was, but your code changed it.`,
    replaced: (name: string) => `The file ${name} has lost what it held before.`,
    appended: (name: string) => `The file ${name} still has what it held before.`,
    "not-json": (name: string) => `The file ${name} is not valid JSON.`,
  },
  hints: {
    different: undefined,
    missing: "Open it for writing by that name alone, with no folder in front, even if you have nothing to put in it.",
    misnamed: "Every letter counts, and so do capitals and the ending.",
    unwanted: undefined,
    empty: `If you did write to it, close it before your code ends. ${CLOSE_EN}`,
    unclosed: `Close the file before your code ends. ${CLOSE_EN}`,
    unchanged: `If you did write to it, close it before your code ends. ${CLOSE_EN}`,
    changed: "Open it for reading only.",
    replaced: "Opening a file for writing empties it. Open it for appending, to add to its end.",
    appended: "Opening a file for appending adds to its end. Open it for writing, to start it afresh.",
    "not-json": "JSON has double quotes around text, and no comma after the last item.",
  },
  tooMany: (files: number, bytes: string) =>
    `Your code wrote more than ${bytes} to files, or made more than ${files} of them.`,
  tooManyHint: "Look for a loop that writes and never ends.",
  unstressed: (task: string, key: string) =>
    `${task} is not tried on generated inputs, because its cases use files that problem.yaml does not declare. Add \`${key}\` there, naming each file or the parameter that names it; or set \`stress: false\`.`,
  neverWritten: (name: string) =>
    `\`writes\` lists ${name}, but the reference never leaves such a file. Check its spelling.`,
  unexportable: (id: string) =>
    `The cases of ${id} give or check files, and a Mooshak test cannot. It was not exported.`,
};

const pt: typeof en = {
  given: (name) => `O ficheiro ${name} contém:`,
  leaves: (name) => `No fim, o ficheiro ${name} contém:`,
  keeps: (name) => `O ficheiro ${name} fica como estava.`,
  removes: (name) => `No fim, o ficheiro ${name} não existe.`,
  mayDiffer: "Outros conteúdos também podem estar certos.",
  continues: "Começa com os ficheiros que o exemplo anterior deixou.",
  namedBy: (param) => `O ficheiro indicado por ${param}`,
  mayBeAbsent: "pode não existir",
  earlier: "O teu código correu primeiro com isto, e os ficheiros que deixou foram mantidos:",
  shouldHold: (name) => `No fim, o ficheiro ${name} devia conter:`,
  diff: (name) => `Em ${name}, faltam as linhas marcadas com - e estão a mais as marcadas com +:`,
  presentation: (name) => `O ficheiro ${name} está quase certo: só diferem espaços, mudanças de linha ou maiúsculas.`,
  misnamed: (name, other) => `O teu código escreveu um ficheiro chamado ${other}, mas o nome tem de ser ${name}.`,
  faults: {
    different: (name) => `O ficheiro ${name} não contém o que devia.`,
    missing: (name) => `O teu código devia deixar um ficheiro chamado ${name}, mas não há nenhum.`,
    unwanted: (name) => `O ficheiro ${name} não devia existir quando o teu código termina, mas existe.`,
    empty: (name) => `O ficheiro ${name} está vazio.`,
    unclosed: (name) => `O ficheiro ${name} nunca foi fechado, por isso nem tudo o que escreveste lá chegou.`,
    unchanged: (name) => `O ficheiro ${name} devia ter mudado, mas está como estava.`,
    changed: (name) => `O ficheiro ${name} devia ficar como estava, mas o teu código alterou-o.`,
    replaced: (name) => `O ficheiro ${name} perdeu o que continha antes.`,
    appended: (name) => `O ficheiro ${name} ainda tem o que continha antes.`,
    "not-json": (name) => `O ficheiro ${name} não é JSON válido.`,
  },
  hints: {
    different: undefined,
    missing: "Abre-o para escrita só com esse nome, sem pasta à frente, mesmo que não tenhas nada para lá pôr.",
    misnamed: "Todas as letras contam, tal como as maiúsculas e a extensão.",
    unwanted: undefined,
    empty: `Se escreveste nele, fecha-o antes de o teu código terminar. ${CLOSE_PT}`,
    unclosed: `Fecha o ficheiro antes de o teu código terminar. ${CLOSE_PT}`,
    unchanged: `Se escreveste nele, fecha-o antes de o teu código terminar. ${CLOSE_PT}`,
    changed: "Abre-o só para leitura.",
    replaced: "Abrir um ficheiro para escrita esvazia-o. Para juntar ao fim, abre-o para acrescentar (append).",
    appended: "Abrir um ficheiro para acrescentar (append) junta ao fim. Para recomeçar, abre-o para escrita.",
    "not-json": "Em JSON, o texto fica entre aspas duplas e não há vírgula depois do último elemento.",
  },
  tooMany: (files, bytes) => `O teu código escreveu mais de ${bytes} em ficheiros, ou criou mais de ${files}.`,
  tooManyHint: "Procura um ciclo que escreve e nunca termina.",
  unstressed: (task, key) =>
    `${task} não é testado com entradas geradas, porque os seus casos usam ficheiros que o problem.yaml não declara. Acrescenta lá \`${key}\`, com o nome de cada ficheiro ou do parâmetro que o indica; ou põe \`stress: false\`.`,
  neverWritten: (name) => `\`writes\` inclui ${name}, mas a referência nunca deixa esse ficheiro. Verifica o nome.`,
  unexportable: (id) =>
    `Os casos de ${id} dão ou verificam ficheiros, o que um teste do Mooshak não permite. Não foi exportado.`,
};

export const files = { en, pt };
