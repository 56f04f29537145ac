// The term's grades as files, and Moodle's or Canvas's own file with grades filled in.

import { fromMoodle } from "../../classroom/intake/teams.ts";
import type { ClassResults } from "../../classroom/results.ts";
import { accounts } from "../../messages/accounts.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { department } from "../../messages/department.ts";
import { gradebook } from "../../messages/gradebook.ts";
import { gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import type { Cell, CsvOptions } from "../../report/gradebook/csv.ts";
import { csvBytes } from "../../report/gradebook/csv.ts";
import { fillGradebook, rowsByStudent } from "../../report/gradebook/fill.ts";
import type { Gradebook } from "../../report/gradebook/read-gradebook.ts";
import { readGradebook } from "../../report/gradebook/read-gradebook.ts";
import { moodleFeedbackZip } from "../../report/html/feedback-zip.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { Visitor } from "../assignments/states.ts";
import type { TermBook, TermGrades } from "../marks/gradebook.ts";
import { termGradebook } from "../marks/gradebook.ts";
import { refuser, refusingBadFile } from "../refusal.ts";
import { refuseUnreleased } from "../reviews/released.ts";
import type { Service } from "../service.ts";
import { assignmentGradesOf, sourceReader, withResults, withReviews } from "./class-results.ts";

/** A grade that is pending, or that does not count yet, is blank. So is one of an assignment that is not for the student. */
export function gradebookCsv({ scale, assignments, students }: TermBook, { lang, excel }: CsvOptions): Uint8Array {
  const say = gradeWords(lang);
  const { number } = catalogue(lang).unit;
  const heads = assignments.map((one) => gradebook[lang].csvHead(one.title, number(one.scale), number(one.weight)));
  const header = [
    say.columns.student,
    say.columns.name,
    accounts[lang].email,
    department[lang].sections,
    ...heads,
    gradebook[lang].gradeOutOf(number(scale)),
    say.columns.notes,
  ];
  const rows = students.map((student): Cell[] => {
    const { username, name, email, sections, grade, grades } = student;
    const cells = assignments.map(({ id }) => (grades[id]?.counts ? grades[id].grade : null));
    return [{ id: username }, name, email, sections.join(", "), ...cells, grade, notesOn(student, assignments, lang)];
  });
  return csvBytes([header, ...rows], excel);
}

function notesOn({ grades, override }: TermGrades, assignments: TermBook["assignments"], lang: Lang): string {
  const say = gradeWords(lang);
  const notes = assignments.flatMap(({ id, title }) => {
    const own = grades[id];
    if (own?.override) return `${title}: ${say.overridden(own.override.reason)}`;
    return own?.counts && own.grade === null ? `${title}: ${pages[lang].pending}` : [];
  });
  return [...(override ? [`${say.columns.grade}: ${say.overridden(override.reason)}`] : []), ...notes].join(" | ");
}

export interface Worksheet {
  filename: string;
  bytes: Buffer;
  /** The assignment's column, in a Canvas gradebook that has several. */
  column?: string;
}

export interface FilledWorksheet {
  filename: string;
  /** In base64, and in the encoding that the file came in. */
  file: string;
  notes: string[];
}

/** Fills it as `juiz grade --gradebook` does: with an assignment's grades, or with null the term's. */
export async function fillWorksheet(
  service: Service,
  visitor: Visitor,
  assignmentId: string | null,
  sheet: Worksheet,
  lang: Lang,
): Promise<FilledWorksheet> {
  const book = readWorksheet(sheet);
  const graded =
    assignmentId === null
      ? asGraded(await termGradebook(service.db, visitor))
      : (await assignmentGradesOf(service, visitor, await requireAssignment(service.db, visitor, assignmentId))).graded;
  const { name, bytes, notes } = fillGradebook(book, graded, lang);
  return { filename: name, file: Buffer.from(bytes).toString("base64"), notes };
}

/** For Moodle's "Upload multiple feedback files in a zip". Only its worksheet has the numbers that name the folders. */
export async function moodleFeedback(
  service: Service,
  visitor: Visitor,
  assignmentId: string,
  sheet: Worksheet,
  lang: Lang,
): Promise<AsyncIterable<Uint8Array>> {
  const worksheet = readWorksheet(sheet);
  if (worksheet.system !== "moodle") throw refuser(gradebook)("invalid", (say) => say.needsMoodle);
  const assignment = await requireAssignment(service.db, visitor, assignmentId);
  refuseUnreleased(assignment);
  const book = await assignmentGradesOf(service, visitor, assignment);
  const graded = await withReviews(service.db, book, await withResults(service, book, lang));
  const rows = rowsByStudent(worksheet, graded.students);
  const students = graded.students.map((student) => {
    const row = rows.get(student)?.student;
    return { ...student, moodle: row && fromMoodle(row)?.moodle };
  });
  const zip = moodleFeedbackZip({ ...graded, students }, sourceReader(service, book), lang);
  if (!zip) throw refuser(gradebook)("invalid", (say) => say.nobodyMatches(sheet.filename));
  return zip;
}

function readWorksheet({ filename, bytes, column }: Worksheet): Gradebook {
  // The command line names its option, and a request has a field for the same.
  return refusingBadFile(
    () => readGradebook(filename, column, bytes),
    (words) => words.replace("--gradebook-column", "the field Column"),
  );
}

function asGraded({ scale, students }: TermBook): Pick<ClassResults, "students" | "grades" | "marking"> {
  return {
    students: students.map(({ username, name, email }) => ({ id: username, name, email: email ?? undefined })),
    grades: students.map(({ username, grade }) => ({ student: username, grade, marks: {} })),
    marking: { scale, decimals: 2, weights: {} },
  };
}
