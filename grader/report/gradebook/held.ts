// The marks that are left for the instructor to settle.
import type { Grade } from "../../classroom/grades/grade.ts";
import type { HoldReason } from "../../classroom/intake/intake.ts";
import type { ClassResults } from "../../classroom/results.ts";
import { gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { labelOf } from "./changes.ts";
import { oneLine } from "./csv.ts";

export interface HeldMarks {
  student: string;
  reason: HoldReason;
  problems: string[];
}

/** One for each student and reason. A student whose whole grade was overridden has nothing left to settle. */
export function heldMarks(grades: Grade[]): HeldMarks[] {
  return grades
    .filter(({ override }) => !override)
    .flatMap(({ student, marks }) => {
      const reasons = new Set(Object.values(marks).flatMap(({ held }) => held ?? []));
      const problemsOf = (reason: HoldReason): string[] =>
        Object.keys(marks).filter((id) => marks[id]?.held === reason);
      return [...reasons].map((reason) => ({ student, reason, problems: problemsOf(reason) }));
    });
}

export function heldLines({ students, grades }: ClassResults, lang: Lang): string[] {
  const names = new Map(students.map(({ id, name }) => [id, name]));
  return heldMarks(grades).map(({ student, reason, problems }) =>
    oneLine(`${labelOf(student, names.get(student))}, ${problems.join(", ")}: ${gradeWords(lang).held[reason]}`),
  );
}
