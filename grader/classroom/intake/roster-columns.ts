// Which column of a roster holds what.
import { fold } from "./names.ts";

// Folded headers, the surest first.
const HEADERS = {
  number: [
    /^(student(number|no|id)|(numero|num|nr|no|n)(de|do)?(aluno|estudante|mecanografico|mec|identificacao)|idnumber|sisuserid)$/,
    /^(number|numero|num|nr|no|n|matricula|codigo)$/,
    /^id$/,
  ],
  name: [
    /^(fullname|nomecompleto|studentname|nome(do|de)(aluno|estudante))$/,
    /^(name|nome)$/,
    /^(student|aluno|estudante)$/,
  ],
  first: [/^(firstname|givenname|primeironome|nomeproprio)$/],
  last: [/^(lastname|surname|familyname|apelidos?|sobrenome|ultimonome)$/],
  email: [/^(e?mail(address|institucional)?|enderecodee?mail|(enderecode)?correioelec?tronico)$/],
  username: [/^github(username|login|user)?$/, /^(username|login|user|(nomede)?utilizador|sisloginid)$/],
  identifier: [/^(identifier|identificador|rosteridentifier)$/],
  canvasId: [/^canvasuserid$/],
  team: [/^(team(name)?|equip[ae]|groupname)$/, /^(group|grupo)$/],
  sections: [/^(groups|grupos|sections?|seccao|seccoes|turmas?|turnos?)$/, /^(group|grupo)$/],
  status: [/^(status|estado)$/],
};

export type Column = keyof typeof HEADERS;

/** Where each column is; -1 for one that is absent. */
export type Columns = Record<Column, number>;

/** Headers that may stand over a count of the rows as well as over the students' numbers. */
const BARE_NUMBER = /^(num|nr|no|n|id)$/;
/** Headers that mean the student's number only when the cells below them are numbers. */
const OTHER_NUMBER = /^(student|aluno|estudante|(n|no)?mec(anografico)?|ra|userid|(cod|codigo|id)(de|do)?aluno)$/;

/** The columns whose headers fit, the surest first. */
function placesOf(header: string[], patterns: RegExp[]): number[] {
  return patterns.flatMap((pattern) => header.flatMap((cell, place) => (pattern.test(fold(cell)) ? place : [])));
}

/** How many of a row's cells head a column that says who a student is. */
export function knownColumns(cells: string[]): number {
  const { team, sections, status, ...ofStudent } = HEADERS;
  return new Set(Object.values(ofStudent).flatMap((patterns) => placesOf(cells, patterns).slice(0, 1))).size;
}

/** The columns as their headers alone give them. */
export function headedColumns(header: string[]): Columns {
  const places = Object.entries(HEADERS).map(([column, patterns]) => [column, placesOf(header, patterns)[0] ?? -1]);
  const columns = Object.fromEntries(places) as Columns;
  const names = header.map(fold);
  const isCanvasGroups = columns.canvasId >= 0 && names.includes("loginid");
  if (isCanvasGroups) return { ...columns, number: names.indexOf("userid"), username: names.indexOf("loginid") };
  const isCanvasGradebook = names.includes("sisuserid") || names.join().startsWith("student,id,section");
  return isCanvasGradebook ? { ...columns, canvasId: names.indexOf("id") } : columns;
}

/**
 * The columns, with one that merely counts the rows set aside for whatever else identifies the students. Such a count
 * shifts whenever someone joins the class, and would take marks from one student to the next.
 */
export function withoutCounter(columns: Columns, header: string[], rows: string[][]): Columns {
  const cellsAt = (place: number): string[] => rows.flatMap((cells) => cells[place]?.trim() || []);
  if (columns.canvasId >= 0 || !isCounter(cellsAt(columns.number))) return columns;
  const number = placesOf(header, [...HEADERS.number, OTHER_NUMBER]).find((place) => {
    const cells = cellsAt(place);
    return cells.length > 0 && !isCounter(cells) && cells.every((cell) => /^\S*\d\S*$/.test(cell));
  });
  if (number !== undefined) return { ...columns, number, name: columns.name === number ? -1 : columns.name };
  const isBare = BARE_NUMBER.test(fold(header[columns.number] ?? ""));
  const hasOtherId = [columns.email, columns.username, columns.identifier].some(
    (place) => cellsAt(place).length === rows.length,
  );
  return isBare && hasOtherId ? { ...columns, number: -1 } : columns;
}

/** Whether the cells count from 0 or 1. They may have gaps and any order, as rows are deleted and sorted. */
function isCounter(cells: string[]): boolean {
  const counts = cells.map((cell) => (/^(\d\d?|[1-9]\d+)\.?$/.test(cell) ? Number(cell) : Number.NaN));
  return counts.some((count) => count <= 1) && counts.every((count) => count <= 2 * counts.length);
}
