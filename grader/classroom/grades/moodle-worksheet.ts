import { folded } from "./names.ts";

// Moodle's own strings, in English and in the Portuguese of Portugal and Brazil, folded and without a final stop.
const HEADERS = {
  identifier: ["identifier", "identificador"],
  name: ["full name", "nome completo", "nome"],
  number: ["id number", "número de identificação"],
  email: ["email address", "endereço de e-mail", "endereço de email", "endereço de correio eletrónico", "e-mail"],
  grade: ["grade", "nota", "avaliação"],
  maximum: ["maximum grade", "nota máxima"],
  changeable: ["grade can be changed", "a nota pode ser alterada", "nota pode ser alterada"],
  team: ["group", "grupo"],
  status: ["status", "estado"],
  submitted: [
    "last modified (submission)",
    "última atualização (submissão)",
    "última modificação (submissão)",
    "última modificação (envio)",
  ],
};

/** Where each column of a grading worksheet is; -1 for one that is absent. */
export type WorksheetColumns = Record<keyof typeof HEADERS, number>;

export function worksheetColumns(header: string[]): WorksheetColumns {
  const names = header.map((cell) => folded(cell).replace(/\.$/, ""));
  const entries = Object.entries(HEADERS).map(([key, known]) => [key, names.findIndex((name) => known.includes(name))]);
  return Object.fromEntries(entries) as WorksheetColumns;
}

/** The number in `Participant 123` or `Participante123`. */
export function participantOf(identifier: string): string | undefined {
  return /^participante? ?(\d+)$/.exec(folded(identifier))?.[1];
}

/** Whether a cell under Status says that the student handed in. More may follow it, such as how late they were. */
export function isSubmitted(status: string): boolean {
  return /^(submitted for grading|(submetido|enviado) para avaliação)/.test(folded(status));
}
