import { UsageError } from "../../messages/errors.ts";
import { NoHeader, readTable, type Table } from "../table/read-table.ts";
import { fold } from "./names.ts";

export interface RosterRow {
  line: number;
  number?: string;
  name?: string;
  email?: string;
  username?: string;
  /** Moodle's and Canvas's own ids, where the roster is a grading worksheet or a gradebook. */
  participant?: string;
  canvasId?: string;
}

// Folded headers, the surest first.
const COLUMNS = {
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
  sis: [/^sisuserid$/],
  id: [/^id$/],
};
type Column = keyof typeof COLUMNS;

function columnOf(header: string[], column: Column): number {
  const folded = header.map(fold);
  const places = COLUMNS[column].map((pattern) => folded.findIndex((cell) => pattern.test(cell)));
  return places.find((place) => place >= 0) ?? -1;
}

function knownColumns(cells: string[]): number {
  return new Set((Object.keys(COLUMNS) as Column[]).map((one) => columnOf(cells, one)).filter((at) => at >= 0)).size;
}

/** With `bytes`, no file is read, and the path only names them in errors. */
export function readRoster(path: string, bytes?: Buffer): RosterRow[] {
  const { rows, headerIndex } = rosterTable(path, bytes);
  const header = rows[headerIndex]?.cells ?? [];
  const places = new Map((Object.keys(COLUMNS) as Column[]).map((column) => [column, columnOf(header, column)]));
  const roster = rows.slice(headerIndex + 1).flatMap(({ line, cells }) => {
    if (isDecoration(cells, header)) return [];
    if (cells.slice(header.length).some((cell) => cell.trim() !== ""))
      throw new UsageError(
        `${path}:${line}: this row has more cells than the header. Put quotes round a name with a comma.`,
      );
    const row = rowOf(line, (column) => tidy(cells[places.get(column) ?? -1]), places.get("sis") !== -1);
    const isStudent = (row.number ?? row.name ?? row.email ?? row.username) && row.name !== "Points Possible";
    return isStudent ? [row] : [];
  });
  if (roster.length === 0) throw new UsageError(`${path} has no student under its header. Add a row for each.`);
  check(path, roster);
  return roster;
}

/** A row with no letter or digit, the header again on a new page, or a closing total. */
function isDecoration(cells: string[], header: string[]): boolean {
  const text = fold(cells.join(""));
  return text === "" || text === fold(header.join("")) || /^total(de)?(alunos|estudantes|students)?\d*$/.test(text);
}

/** A title row may hold one word that heads a column, so a row with two is looked for first. */
function rosterTable(path: string, bytes?: Buffer): Table {
  for (const least of [2, 1]) {
    try {
      return readTable(path, (cells) => knownColumns(cells) >= least, bytes);
    } catch (error) {
      if (!(error instanceof NoHeader)) throw error;
    }
  }
  throw new UsageError(
    `${path} has no header row. Add one that names the columns: Number, Name, Email, Username (or Número, Nome, Utilizador).`,
  );
}

/** `="007"` and `'007` are how a spreadsheet is told to keep the zeros. */
function tidy(cell = ""): string | undefined {
  const text = cell.replace(/\s+/g, " ").trim().normalize();
  return text.replace(/^="(.*)"$|^'(\d+)$/, "$1$2") || undefined;
}

function rowOf(line: number, cell: (column: Column) => string | undefined, isCanvas: boolean): RosterRow {
  const participant = /^particip\D*(\d+)$/i.exec(cell("identifier") ?? "")?.[1];
  const [given, last] = [cell("first") ?? cell("name"), cell("last")];
  const isWhole = !last || (!cell("first") && given?.endsWith(` ${last}`));
  return {
    line,
    number: cell("number") ?? (participant ? undefined : cell("identifier")),
    name: isWhole ? (cell("name") ?? given) : [given, last].filter(Boolean).join(" "),
    email: cell("email"),
    username: cell("username")?.replace(/^@/, ""),
    participant,
    canvasId: isCanvas ? cell("id") : undefined,
  };
}

function check(path: string, roster: RosterRow[]): void {
  const lines = new Map<string, number>();
  for (const row of roster) {
    if (/^\d([.,]\d+)?E\+\d+$/i.test(row.number ?? ""))
      throw new UsageError(
        `${path}:${row.line}: the spreadsheet rounded the number to ${row.number}. Format the column as text and fill it in again.`,
      );
    for (const field of ["number", "email", "username", "participant"] as const) {
      if (row[field] === undefined) continue;
      const key = `${field} ${row[field].toLowerCase()}`;
      if (lines.has(key))
        throw new UsageError(
          `${path}:${row.line}: the ${field} ${row[field]} is on line ${lines.get(key)} too. Keep one row for each student.`,
        );
      lines.set(key, row.line);
    }
  }
}
