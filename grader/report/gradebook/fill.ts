import { folded } from "../../classroom/grades/names.ts";
import type { Student } from "../../classroom/intake/intake.ts";
import type { ClassResults } from "../../classroom/results.ts";
import { type GradeWords, gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { roundTo } from "../../support/arithmetic.ts";
import { labelOf } from "./changes.ts";
import { oneLine } from "./csv.ts";
import { heldMarks } from "./held.ts";
import { type Gradebook, type GradebookEntry, numberIn } from "./read-gradebook.ts";
import { replaceCells } from "./replace-cells.ts";

export { type Gradebook, readGradebook } from "./read-gradebook.ts";

type Note = keyof GradeWords["gradebook"];

/** A cell with no sure grade stays as it was: emptying it would erase a grade in Canvas. */
export function fillGradebook(
  book: Gradebook,
  { students, grades, marking }: Pick<ClassResults, "students" | "grades" | "marking">,
  lang: Lang,
): { name: string; bytes: Uint8Array; notes: string[] } {
  const gradeOf = new Map(grades.map(({ student, grade }) => [student, grade]));
  const held = new Set(heldMarks(grades).map(({ student }) => student));
  const { studentsOf, rowCounts } = match(book, students);
  const values = new Map<string, string>();
  const noted: [Note, string][] = [];
  for (const entry of book.entries) {
    const note = (kind: Note): number => noted.push([kind, labelOf(entry.id, entry.student.name)]);
    const [student, rival] = studentsOf.get(entry) ?? [];
    const grade = student && gradeOf.get(student.id);
    if (!student) note("onlyInBook");
    else if (rival || rowCounts.get(student) !== 1) note("ambiguous");
    else if (entry.keep) note(entry.keep);
    else if (typeof grade !== "number") note(held.has(student.id) ? "held" : "notJudged");
    else {
      const decimals = Math.max(marking.decimals, 2);
      const value = Math.min(roundTo((grade * entry.maximum) / marking.scale, decimals), entry.maximum);
      if (numberIn(entry.current) === value) continue;
      if (/\d/.test(entry.current)) note("replaced");
      // A grade has two decimals or four, because three could pass for a group of thousands.
      values.set(entry.id, value.toFixed(decimals > 2 ? 4 : 2).replace(".", book.decimalMark));
    }
  }
  for (const student of students)
    if (!rowCounts.has(student)) noted.push(["onlyInRun", labelOf(student.id, student.name)]);
  const bytes = replaceCells(book.bytes, book.delimiter, book.gradeColumn, (cells) =>
    values.get(/^\W*(?:participante?\W*)?(\d+)\W*$/i.exec(cells[book.idColumn] ?? "")?.[1] ?? ""),
  );
  return { name: `gradebook-${book.system}.csv`, bytes, notes: worded(noted, lang) };
}

/** Each student's row, where that is sure. */
export function rowsByStudent(book: Gradebook, students: Student[]): Map<Student, GradebookEntry> {
  const { studentsOf, rowCounts } = match(book, students);
  return new Map(
    [...studentsOf].flatMap(([entry, [student, rival]]) =>
      student && !rival && rowCounts.get(student) === 1 ? [[student, entry] as const] : [],
    ),
  );
}

/** By the system's own id; by number or e-mail only for a student who has none; never by name. */
function match(
  { system, entries }: Gradebook,
  students: Student[],
): { studentsOf: Map<GradebookEntry, Student[]>; rowCounts: Map<Student, number> } {
  const byKey = new Map<string, Student[]>();
  for (const student of students) {
    const own = system === "moodle" ? student.moodle?.participant : student.canvas?.userId;
    const isFromExport = student.moodle !== undefined || student.canvas !== undefined;
    const aliases = [student.number, student.email, isFromExport ? undefined : student.id];
    const keys = own ? [`id ${own}`] : aliases.flatMap((alias) => (alias ? `alias ${folded(alias)}` : []));
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), student]);
  }
  const studentsOf = new Map<GradebookEntry, Student[]>();
  const rowCounts = new Map<Student, number>();
  for (const entry of entries) {
    const { number, email, username } = entry.student;
    const byAlias = [number, email, username].flatMap((alias) => (alias && byKey.get(`alias ${folded(alias)}`)) || []);
    const found = [...new Set(byKey.get(`id ${entry.id}`) ?? byAlias)];
    studentsOf.set(entry, found);
    for (const student of found) rowCounts.set(student, (rowCounts.get(student) ?? 0) + 1);
  }
  return { studentsOf, rowCounts };
}

function worded(noted: [Note, string][], lang: Lang): string[] {
  return Object.entries(gradeWords(lang).gradebook).flatMap(([kind, words]) => {
    const who = noted.filter(([note]) => note === kind).map(([, label]) => label);
    return who.length > 0 ? oneLine(words(who.join("; "))) : [];
  });
}
