// Pairs the students found with the roster's rows, and only where each fits no other.
import { group } from "../group.ts";
import type { Student } from "./intake.ts";
import { fold } from "./names.ts";
import type { RosterRow } from "./roster.ts";

type Keys = (string | undefined)[];

interface Clue {
  ofStudent(student: Student): Keys;
  ofRow(row: RosterRow): Keys;
  /** Too weak to pair by, but enough not to call the student absent. */
  onlyAHint?: boolean;
}

/** An export's id is not the student's number, so there only the name counts. */
const labelOf = ({ id, name, moodle, canvas }: Student): string => (moodle || canvas ? (name ?? "") : id).toLowerCase();

/** A number in the form in which it is compared: without leading zeros, and without what a spreadsheet's format adds. */
export function numberKey(number?: string): string | undefined {
  const typed = number
    ?.normalize("NFKC")
    .toLowerCase()
    .replace(/^(\d+)[.,]0$/, "$1");
  return typed?.replace(/^\d{1,3}([ .,]\d{3})+$/, (grouped) => grouped.replace(/\D/g, "")).replace(/^0+(?=\d)/, "");
}

const logins = ({ username, email }: RosterRow): Keys =>
  [username, email, email?.split("@")[0]].map((login) => login?.toLowerCase());

/** "Ana Maria Silva", "Silva, Ana Maria", and Canvas's "silvaanamaria", wherever the surname starts. */
function nameOrders(name = ""): Keys {
  const words = name.split(/[\s,]+/);
  return words.map((_, at) => fold([...words.slice(at), ...words.slice(0, at)].join("")));
}

/** Whether a name in an export is this person's, in whatever order its words come. */
export function isNameOf(written: string, { name }: RosterRow): boolean {
  return name !== undefined && nameOrders(name).includes(fold(written));
}

/** What could be students' numbers in a name: four digits or more, with and without the letters before them. */
export function numbersIn(name: string): string[] {
  const numbers = [...(name.match(/[a-z]{0,8}\d{4,}/gi) ?? []), ...(name.match(/\d{4,}/g) ?? [])];
  return numbers.flatMap((number) => numberKey(number) ?? []);
}

// The surest first.
const CLUES: Clue[] = [
  { ofStudent: ({ moodle }) => [moodle?.participant], ofRow: ({ participant }) => [participant] },
  { ofStudent: ({ canvas }) => [canvas?.userId], ofRow: ({ canvasId }) => [canvasId] },
  // The member of a team comes with what the file of teams says of them.
  { ofStudent: ({ number }) => [numberKey(number)], ofRow: ({ number }) => [numberKey(number)] },
  { ofStudent: ({ email }) => [email?.toLowerCase()], ofRow: logins },
  { ofStudent: (student) => [labelOf(student)], ofRow: ({ number }) => [number?.toLowerCase()] },
  { ofStudent: (student) => [labelOf(student)], ofRow: logins },
  {
    ofStudent: (student) => [numberKey(labelOf(student)), ...numbersIn(labelOf(student))],
    ofRow: ({ number }) => [numberKey(number)],
  },
  {
    ofStudent: (student) => [fold(labelOf(student))],
    ofRow: ({ name }) => nameOrders(name),
  },
  // A repository is called <assignment>-<login>.
  {
    ofStudent: (student) => (student.moodle || student.canvas ? [] : endings(labelOf(student))),
    ofRow: ({ username }) => [username?.toLowerCase()],
  },
  {
    ofStudent: (student) => [firstAndLast(labelOf(student))],
    ofRow: ({ name }) => [firstAndLast(name)],
    onlyAHint: true,
  },
];

function firstAndLast(name = ""): string {
  const words = name.split(/[\s._-]+/);
  return fold(`${words[0]}${words.length > 1 ? words.at(-1) : ""}`);
}

function endings(label: string): string[] {
  return [...label.matchAll(/[-_]/g)].map(({ index }) => label.slice(index + 1));
}

export interface Enrolment {
  rowOf: Map<Student, RosterRow>;
  /** Rows that no work fits. */
  absent: RosterRow[];
  /** Rows that some work fits, though not for certain. They must not pass for absent. */
  doubtful: Map<RosterRow, Student[]>;
}

export function enrol(students: Student[], roster: RosterRow[]): Enrolment {
  const rowOf = new Map<Student, RosterRow>();
  const taken = new Set<RosterRow>();
  const suitors = new Map<RosterRow, Student[]>();
  for (const clue of CLUES) {
    const rowsByKey = group(
      roster.flatMap((row) => clue.ofRow(row).flatMap((key) => (key ? [[key, row] as const] : []))),
    );
    const pairs = students
      .filter((student) => !rowOf.has(student))
      .flatMap((student) => {
        const rows = new Set(clue.ofStudent(student).flatMap((key) => rowsByKey.get(key ?? "") ?? []));
        return [...rows].filter((row) => !haveOtherNumbers(student, row)).map((row) => [student, row] as const);
      });
    const fits = group(pairs);
    for (const [row, fitting] of group(pairs.map(([student, row]) => [row, student] as const))) {
      const student = fitting[0] as Student;
      if (taken.has(row)) continue;
      if (!clue.onlyAHint && fitting.length === 1 && fits.get(student)?.length === 1) {
        rowOf.set(student, row);
        taken.add(row);
      } else suitors.set(row, [...new Set([...(suitors.get(row) ?? []), ...fitting])]);
    }
  }
  const free = roster
    .filter((row) => !taken.has(row))
    .map((row) => [row, (suitors.get(row) ?? []).filter((student) => !rowOf.has(student))] as const);
  return {
    rowOf,
    absent: free.filter(([, fitting]) => fitting.length === 0).map(([row]) => row),
    doubtful: new Map(free.filter(([, fitting]) => fitting.length > 0)),
  };
}

function haveOtherNumbers(student: Student, row: RosterRow): boolean {
  return Boolean(student.number && row.number) && numberKey(student.number) !== numberKey(row.number);
}

/** The student as the roster knows them; with no `found`, one who handed in nothing. */
export function withRow(row: RosterRow, found?: Student): Student {
  const { number, name, email, username, canvasId } = row;
  const id = number ?? found?.id ?? username ?? email ?? name ?? row.participant ?? canvasId ?? "";
  const canvas = canvasId && { canvas: { userId: canvasId } };
  return { ...canvas, ...found, id, ...(name && { name }), ...(number && { number }), ...(email && { email }) };
}
