import { UsageError } from "../../messages/errors.ts";
import { isSubmitted } from "../grades/moodle-worksheet.ts";
import { NoHeader, readTable, type Table } from "../table/read-table.ts";
import { type Column, headedColumns, knownColumns, withoutCounter } from "./roster-columns.ts";
import { studentRows } from "./roster-footers.ts";

export interface RosterRow {
  line: number;
  number?: string;
  name?: string;
  email?: string;
  username?: string;
  /** Moodle's and Canvas's own ids, where the roster is a grading worksheet or a gradebook. */
  participant?: string;
  canvasId?: string;
  /** The cell under Team or Group. In a roster that is no Moodle worksheet, it may only be a lab class. */
  team?: string;
  /** The lab classes and lectures that they are in. Undefined if the roster has no column for these. */
  sections?: string[];
  /** True where Moodle's worksheet says that the student handed in. */
  submitted?: true;
}

/** With `bytes`, no file is read, and the path only names them in errors. */
export function readRoster(path: string, bytes?: Buffer): RosterRow[] {
  const table = rosterTable(path, bytes);
  const header = table.rows[table.headerIndex]?.cells ?? [];
  const headed = headedColumns(header);
  const rows = studentRows(table.rows.slice(table.headerIndex + 1), header, headed);
  const columns = withoutCounter(
    headed,
    header,
    rows.map(({ cells }) => cells),
  );
  const roster = rows.flatMap(({ line, cells }) => {
    if (cells.slice(header.length).some((cell) => cell.trim() !== ""))
      throw new UsageError(
        `${path}:${line}: this row has more cells than the header. Put quotes round a name with a comma.`,
      );
    const row = rowOf(line, (column) => tidy(cells[columns[column]]));
    // Under Group, Moodle's worksheet has the student's team.
    const hasSections = columns.sections >= 0 && !(row.participant && columns.sections === columns.team);
    if (hasSections) row.sections = (cells[columns.sections] ?? "").split(/[,;]/).flatMap((name) => tidy(name) ?? []);
    return (row.number ?? row.name ?? row.email ?? row.username ?? row.participant ?? row.canvasId) ? [row] : [];
  });
  if (roster.length === 0) throw new UsageError(`${path} has no student under its header. Add a row for each.`);
  check(path, roster);
  return roster;
}

/** Reads a file of teams, which is a roster with a column that names each student's team. */
export function readTeams(path: string, bytes?: Buffer): RosterRow[] {
  const rows = readRoster(path, bytes);
  if (rows.some(({ team }) => team)) return rows;
  throw new UsageError(`${path} names no team. Add a column Team (or Group, Grupo), and fill it in for each member.`);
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

function rowOf(line: number, cell: (column: Column) => string | undefined): RosterRow {
  const participant = /^particip\D*(\d+)$/i.exec(cell("identifier") ?? "")?.[1];
  const given = cell("first") ?? cell("name");
  const last = cell("last");
  const isWhole = !last || (!cell("first") && given?.endsWith(` ${last}`));
  return {
    line,
    number: cell("number") ?? (participant ? undefined : cell("identifier")),
    name: isWhole ? (cell("name") ?? given) : [given, last].filter(Boolean).join(" "),
    email: cell("email"),
    username: cell("username")?.replace(/^@/, ""),
    participant,
    canvasId: cell("canvasId"),
    team: cell("team"),
    submitted: (participant !== undefined && isSubmitted(cell("status") ?? "")) || undefined,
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
