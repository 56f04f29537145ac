export interface Counts {
  tried: number;
  usable: number;
  failed: number;
  disputed: number;
}

const en = {
  help: "guess the input's format from a whole program's cases, so that students are shown an input that fails",
  helpProblems: "folders, or ids under --problems (default: all of them)",
  helpDryRun: "show the guess, and write nothing",
  helpOnImport: "then guess each problem's input, as juiz infer does",
  offer: "To show students a small input on which they fail, run:",
  guessed: (cases: number) => `guessed from ${cases === 1 ? "1 case" : `${cases} cases`}`,
  wrote: (file: string) => `Wrote it to ${file}, with \`use: explain\`.`,
  wouldWrite: (file: string) => `Would write it to ${file}.`,
  joinsLines: "The cases break their lines in different places, so the guess has all the values on one line.",
  generated: ({ tried, usable, failed, disputed }: Counts) =>
    [
      `${usable} of ${tried} generated inputs can explain a failed case.`,
      ...(failed > 0 ? [`The reference fails on ${failed}.`] : []),
      ...(disputed > 0 ? [`Right solutions disagree on ${disputed}.`] : []),
    ].join(" "),
  noRightProgram:
    "No input will be shown yet, since nothing can answer one. Add a reference, or a solution that solutions/solutions.yaml calls accepted.",
  nothingExplains:
    "`use: explain` has no effect. It needs `program.input` or a stress.ts, and a reference or a solution declared accepted.",
  leftAlone: "left alone",
  left: {
    "not-a-program": "It is not a whole program that reads an input.",
    "has-stress": "It already says how its inputs are generated.",
    "stress-off": "It has `stress: false`.",
    pack: "It is a student's copy.",
  },
  cannot: "cannot guess",
  obstacle: {
    "no-input": "Its cases have no input.",
    "more-than-input": "Its cases have arguments or files too. Declare its input by hand.",
    "no-layout": "Its cases share no layout that Juiz can recognise. Write `program.input` by hand, or a stress.ts.",
    unwritable:
      "The guess cannot be added to problem.yaml as it is laid out. Put this under `program.input` by hand, with `stress: { use: explain }`:",
    refused:
      "A layout fits the cases, but right programs fail or disagree on nearly all its other inputs. Write `program.input` by hand, or a stress.ts.",
  },
  invalid: "invalid",
  total: (inferred: number, all: number) => `Inputs guessed: ${inferred} of ${all}.`,
  check:
    "A guess changes no verdict and no score. To grade with one, correct it from the statement, and remove `use: explain`.",
};

const pt: typeof en = {
  help: "deduz dos casos o formato da entrada de um programa completo, para mostrar aos alunos uma entrada que falha",
  helpProblems: "pastas, ou ids em --problems (por omissão: todos)",
  helpDryRun: "mostra o palpite, sem escrever nada",
  helpOnImport: "deduz depois a entrada de cada problema, como o juiz infer",
  offer: "Para mostrar aos alunos uma entrada pequena em que falham, executa:",
  guessed: (cases) => `deduzida de ${cases === 1 ? "1 caso" : `${cases} casos`}`,
  wrote: (file) => `Ficou escrita em ${file}, com \`use: explain\`.`,
  wouldWrite: (file) => `Seria escrita em ${file}.`,
  joinsLines: "Os casos mudam de linha em sítios diferentes, por isso o palpite tem todos os valores numa linha.",
  generated: ({ tried, usable, failed, disputed }) =>
    [
      `${usable} de ${tried} entradas geradas podem explicar um caso falhado.`,
      ...(failed > 0 ? [`A referência falha em ${failed}.`] : []),
      ...(disputed > 0 ? [`As soluções certas discordam em ${disputed}.`] : []),
    ].join(" "),
  noRightProgram:
    "Ainda não será mostrada nenhuma entrada, porque nada lhe sabe responder. Junta uma referência, ou uma solução que solutions/solutions.yaml dê como accepted.",
  nothingExplains:
    "`use: explain` não tem efeito. Precisa de `program.input` ou de um stress.ts, e de uma referência ou de uma solução declarada accepted.",
  leftAlone: "ficou como estava",
  left: {
    "not-a-program": "Não é um programa completo que leia uma entrada.",
    "has-stress": "Já diz como são geradas as suas entradas.",
    "stress-off": "Tem `stress: false`.",
    pack: "É a cópia de um aluno.",
  },
  cannot: "não foi possível deduzir",
  obstacle: {
    "no-input": "Os casos não têm entrada.",
    "more-than-input": "Os casos também têm argumentos ou ficheiros. Declara a entrada à mão.",
    "no-layout":
      "Os casos não têm uma forma comum que o Juiz reconheça. Escreve `program.input` à mão, ou um stress.ts.",
    unwritable:
      "Não é possível juntar o palpite ao problem.yaml tal como está escrito. Põe isto à mão em `program.input`, com `stress: { use: explain }`:",
    refused:
      "Há uma forma que serve aos casos, mas os programas certos falham ou discordam em quase todas as outras entradas. Escreve `program.input` à mão, ou um stress.ts.",
  },
  invalid: "inválido",
  total: (inferred, all) => `Entradas deduzidas: ${inferred} de ${all}.`,
  check:
    "Um palpite não muda veredictos nem notas. Para avaliar com ele, corrige-o pelo enunciado e retira `use: explain`.",
};

export const infer = { en, pt };
