import { roundTo } from "../../support/arithmetic.ts";
import type { Hold, HoldReason, Student } from "../intake/intake.ts";
import type { StudentResult } from "../results.ts";
import type { Course } from "./course.ts";
import type { Grade, Marking } from "./grade.ts";
import { type LatenessOf, latenessUnder } from "./lateness.ts";
import { afterPenalty, FULL_SCORE, type Mark, markFrom, reasonsOf } from "./mark.ts";
import { Directory, requireProblem } from "./names.ts";
import type { OverrideEntry, Overrides } from "./overrides.ts";
import { faultAt } from "./settings-file.ts";

export { loadOverrides, type Overrides } from "./overrides.ts";

export function computeGrades(
  students: Student[],
  results: StudentResult[],
  course: Course,
  overrides: Overrides,
  holds: Hold[] = [],
): { marking: Marking; grades: Grade[] } {
  const { title, scale, decimals, weights } = course;
  const directory = new Directory(students);
  const latenessOf = latenessUnder(course.late, students, directory);
  const overridden = indexOverrides(overrides, directory, course);
  const judged = new Map(results.map((result) => [keyOf(result.student, result.problem), result]));
  const held = new Map(holds.map(({ student, problem, reason }) => [keyOf(student, problem), reason]));
  const grades = students.map(({ id }): Grade => {
    const marks = course.problems.flatMap((problem): [string, Mark][] => {
      const key = keyOf(id, problem);
      const mark = markOf(judged.get(key), overridden.get(key), held.get(key), latenessOf);
      return mark ? [[problem, mark]] : [];
    });
    const computed = weighted(marks, course);
    const own = overridden.get(keyOf(id));
    const grade = { student: id, grade: computed, marks: Object.fromEntries(marks) };
    return own ? { ...grade, grade: own.score, override: { ...reasonsOf(own), computed } } : grade;
  });
  return { marking: { ...(title !== undefined && { title }), scale, decimals, weights }, grades };
}

export function keyOf(student: string, problem = ""): string {
  return `${student}\n${problem}`;
}

function markOf(
  result: StudentResult | undefined,
  override: OverrideEntry | undefined,
  held: HoldReason | undefined,
  latenessOf: LatenessOf,
): Mark | undefined {
  const mark = markFrom(result, override);
  if (!mark) return held && { score: null, held };
  const isStale = override?.source !== undefined && !result?.judgedWith.sourceHash.startsWith(override.source);
  if (override || !result) return isStale ? { ...mark, warning: "stale-override" } : mark;
  if (result.extracted && failsToLoad(result)) return { ...mark, score: null, held: "extracted" };
  const hasLostPoints = result.score !== null && result.score < FULL_SCORE;
  if (result.misnamed && hasLostPoints) return { ...mark, score: null, held: "misnamed" };
  const lateness = latenessOf(result);
  return { ...mark, score: afterPenalty(result.score, lateness.late), ...lateness };
}

/**
 * Whether the code failed before any call. In extracted code, that may be the doing of an editor, of a scratch cell, or
 * of our guess at the language.
 */
function failsToLoad({ verdict, finding }: StudentResult): boolean {
  return verdict === "compile-time-error" || ("duringLoad" in finding && finding.duringLoad === true);
}

export function weighted(marks: [string, Pick<Mark, "score">][], { weights, scale, decimals }: Marking): number | null {
  let earned = 0;
  for (const [problem, { score }] of marks) {
    const weight = weights[problem] ?? 0;
    if (score === null && weight > 0) return null;
    earned += (score ?? 0) * weight;
  }
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  // The grade is capped, because on a scale such as 2.5 with no decimals it could round up past the top.
  return total > 0 ? Math.min(roundTo((earned * scale) / (100 * total), decimals), scale) : 0;
}

/** By student and problem. An override for a team counts for each member who has none of their own. */
function indexOverrides(overrides: Overrides, directory: Directory, course: Course): Map<string, OverrideEntry> {
  const ofTeams = new Map<string, OverrideEntry>();
  const ofStudents = new Map<string, OverrideEntry>();
  for (const override of overrides) {
    const { score, at } = override;
    const { students, isTeam } = directory.require(override.student, at);
    const problem = override.problem === undefined ? undefined : requireProblem(override.problem, course.problems, at);
    const index = isTeam ? ofTeams : ofStudents;
    for (const { id } of students) {
      const earlier = index.get(keyOf(id, problem));
      if (earlier) throw faultAt(at, `line ${earlier.at.line} already overrides this mark. Remove one.`);
      index.set(keyOf(id, problem), override);
    }
    if (problem === undefined && score > course.scale)
      throw faultAt(at, `the grade ${score} is above the top of the scale, ${course.scale}. Lower it.`);
  }
  return new Map([...ofTeams, ...ofStudents]);
}
