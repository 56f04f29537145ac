import { type PlacedRow, readHeadedTable } from "../../classroom/grades/headed-table.ts";
import { isSubmitted, participantOf, worksheetColumns } from "../../classroom/grades/moodle-worksheet.ts";
import { folded } from "../../classroom/grades/names.ts";
import { bytesOf, faultAt } from "../../classroom/grades/settings-file.ts";
import type { RosterRow } from "../../classroom/intake/roster.ts";

/** The teacher's own file, and where the grades go in it. */
export interface Gradebook extends Layout {
  file: string;
  bytes: Uint8Array;
  delimiter: string;
}

interface Layout {
  system: "moodle" | "canvas";
  idColumn: number;
  gradeColumn: number;
  decimalMark: "." | ",";
  entries: GradebookEntry[];
}

export interface GradebookEntry {
  /** The system's own id, which the names of its downloads carry too. */
  id: string;
  student: RosterRow;
  maximum: number;
  current: string;
  keep?: "locked" | "excused" | "unassigned";
}

const MAX_BYTES = 20 * 2 ** 20;
const KEPT_IN_CANVAS = new Map<string, GradebookEntry["keep"]>([
  ["ex", "excused"],
  ["n/a", "unassigned"],
]);
const UNKNOWN =
  "found neither the columns Identifier and Grade, nor Student and ID. " +
  "Give Moodle's grading worksheet, in English or Portuguese, or Canvas's gradebook export.";

/** `column` names the assignment in a Canvas gradebook that has several. With `bytes`, no file is read. */
export function readGradebook(file: string, column?: string, bytes = bytesOf(file, MAX_BYTES)): Gradebook {
  const { header, rows, delimiter } = readHeadedTable(
    file,
    (cells) => isMoodle(cells) || isCanvas(cells),
    UNKNOWN,
    bytes,
  );
  const layout = isMoodle(header.cells) ? moodleLayout(header, rows, column) : canvasLayout(header, rows, column);
  if (layout.entries.length === 0)
    throw faultAt({ file }, "this lists no student. Download it again, with no filter on.");
  return { file, bytes, delimiter, ...layout };
}

function isMoodle(cells: string[]): boolean {
  const { identifier, grade } = worksheetColumns(cells);
  return identifier >= 0 && grade >= 0;
}

function isCanvas(cells: string[]): boolean {
  const names = cells.map(folded);
  return names.includes("id") && (names.includes("student") || names.includes("lastname"));
}

function moodleLayout(header: PlacedRow, rows: PlacedRow[], column?: string): Layout {
  const at = worksheetColumns(header.cells);
  if (column !== undefined && folded(column) !== folded(header.cells[at.grade] ?? ""))
    throw faultAt(header, "a Moodle worksheet has only one column for grades. Leave out --gradebook-column.");
  if (at.maximum < 0)
    throw faultAt(
      header,
      "there is no column Maximum grade. Set the assignment's grade type to Point, and download it again.",
    );
  const entries = rows.flatMap((row): GradebookEntry[] => {
    const { cells } = row;
    const id = participantOf(cells[at.identifier] ?? "");
    if (id === undefined) {
      if (!/\d/.test(cells[at.identifier] ?? "") || !cells[at.maximum]) return [];
      throw faultAt(
        row,
        `expected an identifier such as Participant 123, found "${cells[at.identifier]}". Download the file again.`,
      );
    }
    const isLocked = ["no", "não"].includes(folded(cells[at.changeable] ?? ""));
    const student: RosterRow = {
      line: row.line ?? 0,
      participant: id,
      name: cells[at.name]?.normalize() || undefined,
      number: cells[at.number] || undefined,
      email: cells[at.email] || undefined,
      team: cells[at.team]?.normalize() || undefined,
      submitted: isSubmitted(cells[at.status] ?? "") || undefined,
    };
    return [
      {
        id,
        student,
        maximum: maximumIn(row, at.maximum),
        current: cells[at.grade] ?? "",
        ...(isLocked && { keep: "locked" }),
      },
    ];
  });
  // A decimal comma is written only in a Portuguese worksheet that has them. Moodle reads a point in any language, but
  // in English it would cut 12,5 down to 12.
  const isPortuguese = folded(header.cells[at.identifier] ?? "") === "identificador";
  const decimalMark = isPortuguese && rows.some(({ cells }) => cells[at.maximum]?.includes(",")) ? "," : ".";
  return { system: "moodle", idColumn: at.identifier, gradeColumn: at.grade, decimalMark, entries };
}

function canvasLayout(header: PlacedRow, rows: PlacedRow[], column?: string): Layout {
  const names = header.cells.map(folded);
  const cellsUnder = (cells: string[], ...wanted: string[]): string[] =>
    wanted.flatMap((name) => cells[names.indexOf(name)] || []);
  const idColumn = names.indexOf("id");
  const gradeColumn = assignmentColumn(header, column);
  const points = rows.find(({ cells }) => cells.some((cell) => folded(cell) === "points possible"));
  if (!points) throw faultAt(header, "there is no row Points Possible below this one. Export the gradebook again.");
  const maximum = maximumIn(points, gradeColumn);
  const entries = rows.flatMap(({ cells, line = 0 }): GradebookEntry[] => {
    const id = cells[idColumn] ?? "";
    const current = cells[gradeColumn] ?? "";
    if (!/^\d+$/.test(id)) return [];
    const name = cellsUnder(cells, "student", "firstname", "lastname").join(" ");
    const [number] = cellsUnder(cells, "sis user id");
    const [username] = cellsUnder(cells, "sis login id");
    const student = { line, canvasId: id, name, number, username, ...(username?.includes("@") && { email: username }) };
    return [{ id, student, maximum, current, keep: KEPT_IN_CANVAS.get(folded(current)) }];
  });
  return {
    system: "canvas",
    idColumn,
    gradeColumn,
    decimalMark: /,\d\d?$/.test(points.cells[gradeColumn] ?? "") ? "," : ".",
    entries,
  };
}

function assignmentColumn(header: PlacedRow, wanted?: string): number {
  const assignments = header.cells.flatMap((cell, index) => {
    const [, title, id] = /^(.*) \((\d+)\)$/s.exec(folded(cell)) ?? [];
    return title === undefined ? [] : { cell, index, names: [folded(cell), title, id] };
  });
  if (assignments.length === 0)
    throw faultAt(header, "there is no assignment here. Publish it in Canvas, and export again.");
  const fitting = assignments.filter(({ names }) => wanted === undefined || names.includes(folded(wanted)));
  if (fitting.length === 1 && fitting[0]) return fitting[0].index;
  const cause = fitting.length > 1 ? "several assignments could take the grades" : `there is no assignment "${wanted}"`;
  const choices = (fitting.length > 1 ? fitting : assignments).map(({ cell }) => `"${cell}"`).join(", ");
  throw faultAt(header, `${cause}. Give --gradebook-column one of: ${choices}.`);
}

function maximumIn(row: PlacedRow, column: number): number {
  const written = row.cells[column] ?? "";
  const maximum = numberIn(written);
  if (!maximum)
    throw faultAt(row, `expected a maximum grade above 0, found "${written}". Set it, and download the file again.`);
  return maximum;
}

/** With either decimal mark. Undefined for 1,000, whose mark may group thousands. */
export function numberIn(written: string): number | undefined {
  const text = written.replace(/\s/g, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return undefined;
  const match = /^(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d+))?$/.exec(text);
  return match ? Number(`${match[1]?.replace(/\D/g, "")}.${match[2] ?? 0}`) : undefined;
}
