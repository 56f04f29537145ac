import { posix } from "node:path";
import type { Grade } from "../../classroom/grades/grade.ts";
import type { Mark } from "../../classroom/grades/mark.ts";
import { group } from "../../classroom/group.ts";
import type { ClassResults } from "../../classroom/results.ts";
import { type GradeWords, gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { clip } from "../../values/literal.ts";
import { type Cell, type CsvOptions, csvBytes, oneLine } from "./csv.ts";

/** In characters. */
const MOST_NAMED = 200;

/** Work that was not handed in shows 0; a mark that is held or that the judge failed on is blank, as is its grade. */
export function gradesCsv(graded: ClassResults, { lang, excel }: CsvOptions): Uint8Array {
  const { problems, students, grades, unmatched } = graded;
  const say = gradeWords(lang);
  const ids = problems.map(({ id }) => id);
  const byId = new Map(students.map((student) => [student.id, student]));
  const leftOut = group(unmatched.map((one) => [one.student, one.file]));
  const header = [
    say.columns.student,
    say.columns.name,
    ...ids.map((id) => ({ id })),
    say.columns.grade,
    say.columns.notes,
  ];
  const rows = grades.map((grade): Cell[] => [
    { id: grade.student },
    byId.get(grade.student)?.name,
    ...ids.map((id) => (grade.marks[id] ? grade.marks[id].score : 0)),
    grade.grade,
    [
      ...notesOn(grade, byId.get(grade.student)?.team, ids, say),
      ...leftOutNote(grade, ids, leftOut.get(grade.student) ?? [], say),
    ].join(" | "),
  ]);
  return csvBytes([header, ...rows], excel);
}

/** What the instructor should check before publishing the grades: one line for each kind of doubt. */
export function gradeWarnings({ grades }: ClassResults, lang: Lang): string[] {
  return Object.entries(gradeWords(lang).warnings).flatMap(([kind, words]) => {
    const doubtful = grades.filter(({ marks }) => Object.values(marks).some(({ warning }) => warning === kind));
    return doubtful.length > 0 ? oneLine(`${doubtful.map(({ student }) => student).join(", ")}: ${words}`) : [];
  });
}

function notesOn({ marks, override }: Grade, team: string | undefined, problems: string[], say: GradeWords): string[] {
  const byNote = group(problems.flatMap((id) => markNotes(marks[id], say).map((note) => [note, id] as const)));
  const notes = [...byNote].map(([note, ids]) =>
    ids.length === problems.length ? note : `${ids.join(", ")}: ${note}`,
  );
  return [
    ...(team ? [say.team(team)] : []),
    ...(override ? [`${say.columns.grade}: ${say.overridden(override.reason)}`] : []),
    ...notes,
  ];
}

/** Names the files that were not graded, if a problem has no work or is held, since one of them may be that work misnamed. */
function leftOutNote({ marks }: Grade, problems: string[], files: string[], say: GradeWords): string[] {
  if (problems.every((id) => marks[id] && !marks[id].held)) return [];
  // Files of one name, such as each exercise's main.c, get their folders too.
  const bare = files.map((file) => posix.basename(file));
  const names = new Set(bare).size === bare.length ? bare : files.map((file) => file.split("/").slice(-2).join("/"));
  return names.length > 0 ? [say.leftOut(clip(names.join(", "), MOST_NAMED))] : [];
}

function markNotes(mark: Mark | undefined, say: GradeWords): string[] {
  if (!mark) return [say.notHandedIn];
  const { score, late, override, warning, held } = mark;
  return [
    held ? say.held[held] : score === null ? say.notJudged : undefined,
    late && say.late(late.penalty, late.days),
    override && say.overridden(override.reason),
    warning && say.warnings[warning],
  ].filter((note) => note !== undefined);
}
