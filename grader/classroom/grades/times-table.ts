import type { Place } from "../../problem/problem.ts";
import { readTime, type WallTime } from "./clock.ts";
import { readHeadedTable } from "./headed-table.ts";
import { participantOf, worksheetColumns } from "./moodle-worksheet.ts";
import { folded, requireProblem } from "./names.ts";
import { faultAt } from "./settings-file.ts";

/** When each student handed in, by a record that students cannot change. */
export interface TimesTable {
  file: string;
  /** A Moodle worksheet, whose rows name participants. */
  byParticipant: boolean;
  rows: { student: string; problem?: string; time: WallTime; at: Place }[];
}

const UNKNOWN = 'expected a Moodle grading worksheet, or a table with the columns "student" and "time".';

export function readTimesTable(file: string, timeZone: string, problemIds: string[]): TimesTable {
  const isHeader = (cells: string[]): boolean => columnsOf(cells).student >= 0 && columnsOf(cells).time >= 0;
  const table = readHeadedTable(file, isHeader, UNKNOWN);
  const { byParticipant, ...columns } = columnsOf(table.header.cells);
  const rows = table.rows.flatMap(({ cells, ...at }) => {
    const who = cells[columns.student] ?? "";
    const problem = cells[columns.problem];
    const written = cells[columns.time] ?? "";
    if (written === "" || written === "-") return [];
    const span = readTime(written, timeZone);
    if (!span) throw faultAt(at, `cannot be sure of the time "${written}". Write it like 2026-03-15 23:59.`);
    const student = byParticipant ? (participantOf(who) ?? who) : who;
    return { student, time: span.first, at, ...(problem && { problem: requireProblem(problem, problemIds, at) }) };
  });
  return { file, byParticipant, rows };
}

function columnsOf(header: string[]): { student: number; problem: number; time: number; byParticipant: boolean } {
  const { identifier, submitted } = worksheetColumns(header);
  if (identifier >= 0 && submitted >= 0)
    return { student: identifier, problem: -1, time: submitted, byParticipant: true };
  const find = (...names: string[]): number => header.findIndex((cell) => names.includes(folded(cell)));
  return {
    student: find("student", "aluno"),
    problem: find("problem", "problema"),
    time: find("time", "hora"),
    byParticipant: false,
  };
}
