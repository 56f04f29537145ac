import { roundTo } from "../../support/arithmetic.ts";
import type { Student } from "../intake/intake.ts";
import type { StudentResult } from "../results.ts";
import type { Course } from "./course.ts";
import type { Grade, Mark, Marking } from "./grade.ts";
import { type LatenessOf, latenessUnder } from "./lateness.ts";
import { Directory, requireProblem } from "./names.ts";
import type { Override, Overrides } from "./overrides.ts";
import { faultAt } from "./settings-file.ts";

export { loadOverrides, type Overrides } from "./overrides.ts";

export function computeGrades(
  students: Student[],
  results: StudentResult[],
  course: Course,
  overrides: Overrides,
): { marking: Marking; grades: Grade[] } {
  const { title, scale, decimals, weights } = course;
  const directory = new Directory(students);
  const latenessOf = latenessUnder(course.late, students, directory);
  const overridden = indexOverrides(overrides, directory, course);
  const judged = new Map(results.map((result) => [keyOf(result.student, result.problem), result]));
  const grades = students.map(({ id }): Grade => {
    const marks = course.problems.flatMap((problem): [string, Mark][] => {
      const mark = markOf(judged.get(keyOf(id, problem)), overridden.get(keyOf(id, problem)), latenessOf);
      return mark ? [[problem, mark]] : [];
    });
    const computed = weighted(marks, course);
    const own = overridden.get(keyOf(id));
    const grade = { student: id, grade: computed, marks: Object.fromEntries(marks) };
    return own ? { ...grade, grade: own.value, override: { reason: own.reason, computed } } : grade;
  });
  return { marking: { ...(title !== undefined && { title }), scale, decimals, weights }, grades };
}

export function keyOf(student: string, problem = ""): string {
  return `${student}\n${problem}`;
}

function markOf(
  result: StudentResult | undefined,
  override: Override | undefined,
  latenessOf: LatenessOf,
): Mark | undefined {
  if (override) {
    const isStale = override.source !== undefined && !result?.judgedWith.sourceHash.startsWith(override.source);
    return {
      score: override.value,
      ...(result && { judged: result.score }),
      override: { reason: override.reason },
      ...(isStale && { warning: "stale-override" }),
    };
  }
  if (!result) return undefined;
  const lateness = latenessOf(result);
  const score = result.score === null ? null : roundTo(result.score * (1 - (lateness.late?.penalty ?? 0)), 2);
  return { score, judged: result.score, ...lateness };
}

export function weighted(marks: [string, Pick<Mark, "score">][], { weights, scale, decimals }: Marking): number | null {
  let earned = 0;
  for (const [problem, { score }] of marks) {
    const weight = weights[problem] ?? 0;
    if (score === null && weight > 0) return null;
    earned += (score ?? 0) * weight;
  }
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  // A scale such as 2.5 with no decimals must not round up past its top.
  return total > 0 ? Math.min(roundTo((earned * scale) / (100 * total), decimals), scale) : 0;
}

function indexOverrides(overrides: Overrides, directory: Directory, course: Course): Map<string, Override> {
  const index = new Map<string, Override>();
  for (const override of overrides) {
    const { student, problem, value, at } = override;
    const key = keyOf(
      directory.require(student, at).id,
      problem === undefined ? undefined : requireProblem(problem, course.problems, at),
    );
    const earlier = index.get(key);
    if (earlier) throw faultAt(at, `line ${earlier.at.line} already overrides this mark. Remove one.`);
    if (problem === undefined && value > course.scale)
      throw faultAt(at, `the grade ${value} is above the top of the scale, ${course.scale}. Lower it.`);
    index.set(key, override);
  }
  return index;
}
