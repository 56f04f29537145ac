import type { Lang } from "./lang.ts";

const percent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
const percentPt = (share: number): string => percent(share).replace(".", ",");

const en = {
  columns: {
    student: "student",
    name: "name",
    problem: "problem",
    grade: "grade",
    notes: "notes",
    before: "before",
    after: "after",
    why: "why",
  },
  notHandedIn: "not handed in",
  notJudged: "not judged",
  late: (penalty: number, days?: number) =>
    `${days === undefined ? "" : `${days} ${days === 1 ? "day" : "days"} `}late, ${percent(penalty)} off`,
  overridden: (reason: string) => `set by the instructor (${reason})`,
  warnings: {
    "no-time": "time of submission unknown, so no late penalty",
    "stale-override": "the file changed after its override was made",
  },
  held: {
    unreadable: "handed in, but not in a form that could be graded",
    extracted: "the code taken out of a notebook or of online text does not load",
    unpaired: "may be an author of work that was paired with nobody, or with a partner alone",
    "several-files": "the teammates handed in several files for it",
    "not-downloaded": "handed in according to Moodle, but missing from the download",
  },
  team: (name: string) => `team ${name}`,
  toSettle: "Marks left for you to settle",
  howToSettle: "None of these is a zero. Mend the cause and grade again, or give the mark with --overrides.",
  noChanges: "No mark changed since the earlier run.",
  changed: (count: number) => `Changes since the earlier run, for ${count} ${count === 1 ? "student" : "students"}:`,
  lateness: (before: number, after: number) => `late penalty went from ${percent(before)} to ${percent(after)}`,
  causes: {
    "student-added": "new in the class",
    "student-gone": "no longer in the class",
    weights: "the problems or their weights changed",
    scale: "the scale or its rounding changed",
    "file-added": "newly handed in",
    "file-changed": "the file changed",
    "file-gone": "the file is gone",
    "problem-changed": "the problem changed",
    seed: "another seed",
    stress: "stress was turned on or off",
    toolchain: "another toolchain or sandbox",
    juiz: "another version of Juiz",
    "judge-failed": "the judge failed this time",
    "judge-recovered": "the judge had failed before",
    held: "the mark is now left for you to settle",
    released: "the mark had been left for you to settle",
    "override-removed": "the override was removed",
    "stale-override": "the file changed, but its override still applies",
    unsteady: "same file and settings: the program may be random, or close to a limit",
  },
  gradebook: {
    onlyInBook: (who: string) => `In the gradebook but not in this run, so left as they were: ${who}`,
    onlyInRun: (who: string) => `Graded but not found in the gradebook: ${who}`,
    ambiguous: (who: string) => `No single match between row and student, so left as they were: ${who}`,
    notJudged: (who: string) => `Not judged, so left as they were: ${who}`,
    held: (who: string) => `For you to settle, so left as they were: ${who}`,
    locked: (who: string) => `Locked in Moodle, so left as they were: ${who}`,
    excused: (who: string) => `Excused in Canvas, so left as they were: ${who}`,
    unassigned: (who: string) => `Not assigned this work in Canvas (N/A), so left as they were: ${who}`,
    replaced: (who: string) => `Had another grade, which was replaced: ${who}`,
  },
};

const pt: typeof en = {
  columns: {
    student: "aluno",
    name: "nome",
    problem: "problema",
    grade: "nota",
    notes: "observações",
    before: "antes",
    after: "depois",
    why: "motivo",
  },
  notHandedIn: "não entregue",
  notJudged: "por avaliar",
  late: (penalty, days) =>
    `${days === undefined ? "" : `${days} ${days === 1 ? "dia" : "dias"} de `}atraso, desconto de ${percentPt(penalty)}`,
  overridden: (reason) => `decisão do docente (${reason})`,
  warnings: {
    "no-time": "hora de entrega desconhecida, pelo que não há desconto por atraso",
    "stale-override": "o ficheiro mudou depois da decisão do docente",
  },
  held: {
    unreadable: "entregue, mas não numa forma que se possa avaliar",
    extracted: "o código tirado de um notebook ou de um texto online não carrega",
    unpaired: "pode ser autor de um trabalho que ficou sem dono, ou só com um colega",
    "several-files": "os colegas de grupo entregaram vários ficheiros para este problema",
    "not-downloaded": "entregue segundo o Moodle, mas em falta no que foi descarregado",
  },
  team: (name) => `grupo ${name}`,
  toSettle: "Notas que ficam por decidir",
  howToSettle: "Nenhuma destas é um zero. Corrija a causa e volte a avaliar, ou atribua a nota com --overrides.",
  noChanges: "Nenhuma nota mudou desde a avaliação anterior.",
  changed: (count) => `Alterações desde a avaliação anterior, para ${count} ${count === 1 ? "aluno" : "alunos"}:`,
  lateness: (before, after) => `o desconto por atraso passou de ${percentPt(before)} para ${percentPt(after)}`,
  causes: {
    "student-added": "entrou na turma",
    "student-gone": "já não está na turma",
    weights: "os problemas ou os seus pesos mudaram",
    scale: "a escala ou o arredondamento mudou",
    "file-added": "nova entrega",
    "file-changed": "o ficheiro mudou",
    "file-gone": "o ficheiro desapareceu",
    "problem-changed": "o problema mudou",
    seed: "outra semente",
    stress: "os testes de stress foram ligados ou desligados",
    toolchain: "outras ferramentas ou outro isolamento",
    juiz: "outra versão do Juiz",
    "judge-failed": "o avaliador falhou desta vez",
    "judge-recovered": "o avaliador tinha falhado",
    held: "a nota ficou por decidir",
    released: "a nota estava por decidir",
    "override-removed": "a decisão do docente foi retirada",
    "stale-override": "o ficheiro mudou, mas a decisão do docente mantém-se",
    unsteady: "o mesmo ficheiro e as mesmas opções: o programa pode ser aleatório ou estar perto de um limite",
  },
  gradebook: {
    onlyInBook: (who) => `Na pauta mas não nesta avaliação, pelo que ficam como estavam: ${who}`,
    onlyInRun: (who) => `Avaliados mas não encontrados na pauta: ${who}`,
    ambiguous: (who) => `Sem correspondência única entre linha e aluno, pelo que ficam como estavam: ${who}`,
    notJudged: (who) => `Por avaliar, pelo que ficam como estavam: ${who}`,
    held: (who) => `Com a nota por decidir, pelo que ficam como estavam: ${who}`,
    locked: (who) => `Com a nota bloqueada no Moodle, pelo que ficam como estavam: ${who}`,
    excused: (who) => `Dispensados no Canvas, pelo que ficam como estavam: ${who}`,
    unassigned: (who) => `Sem este trabalho atribuído no Canvas (N/A), pelo que ficam como estavam: ${who}`,
    replaced: (who) => `Tinham outra nota, que foi substituída: ${who}`,
  },
};

export type GradeWords = typeof en;

export function gradeWords(lang: Lang): GradeWords {
  return lang === "pt" ? pt : en;
}
