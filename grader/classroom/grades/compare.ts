import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { roundTo } from "../../support/arithmetic.ts";
import { decodeText } from "../../support/encoding.ts";
import type { ClassResults } from "../results.ts";
import type { Cause, Change, MarkChange } from "./change.ts";
import { keyOf } from "./compute.ts";
import { bytesOf, faultAt } from "./settings-file.ts";

const MAX_BYTES = 500 * 2 ** 20;
const score = z.number().nullable();
const override = z.object({ reason: z.string() }).optional();

// Only what a comparison needs, so that the rest of the earlier run does not stay in memory.
const runSchema = z.object({
  schema: z.literal(1),
  students: z.array(z.object({ id: z.string(), name: z.string().optional() })),
  marking: z.object({ scale: z.number(), decimals: z.number(), weights: z.record(z.string(), z.number()) }),
  results: z.array(
    z.object({
      student: z.string(),
      problem: z.string(),
      score,
      stress: z.object({ seed: z.number() }).nullable(),
      judgedWith: z.object({
        juiz: z.string(),
        runtime: z.string().nullable(),
        sandbox: z.string(),
        sourceHash: z.string(),
        problemHash: z.string(),
      }),
    }),
  ),
  grades: z.array(
    z.object({
      student: z.string(),
      grade: score,
      override,
      marks: z.record(
        z.string(),
        z.object({ score, override, held: z.string().optional(), late: z.object({ penalty: z.number() }).optional() }),
      ),
    }),
  ),
});

export type EarlierRun = z.output<typeof runSchema>;
type Graded = EarlierRun["grades"][number];
type Judged = EarlierRun["results"][number];

/** One student's work on one problem in one run. */
interface Work {
  mark?: Graded["marks"][string];
  result?: Judged;
}

/** `path` is an output folder of `juiz grade`, or its results.json. */
export function readEarlierRun(path: string): EarlierRun {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, "results.json") : path;
  const text = decodeText(bytesOf(file, MAX_BYTES));
  try {
    return runSchema.parse(JSON.parse(text));
  } catch {
    throw faultAt(
      { file },
      "this is not a whole results.json of this version of juiz grade. Give an earlier --out folder.",
    );
  }
}

/** In the order of the reports, followed by the students who are gone. */
export function compareRuns(earlier: EarlierRun, now: ClassResults): Change[] {
  const was = indexed(earlier);
  const is = indexed(now);
  const names = new Map([...earlier.students, ...now.students].map(({ id, name }) => [id, name]));
  const ofCourse = markingCauses(earlier.marking, now.marking);
  const problems = Object.keys(now.marking.weights).filter((id) => Object.hasOwn(earlier.marking.weights, id));
  return [...new Set([...is.grades.keys(), ...was.grades.keys()])].flatMap((student): Change[] => {
    const before = was.grades.get(student);
    const after = is.grades.get(student);
    const facts = { student, name: names.get(student), before: before?.grade, after: after?.grade };
    if (!before || !after)
      return [{ ...facts, causes: [{ kind: after ? "student-added" : "student-gone" }], marks: [] }];
    const marks = problems.flatMap((id) => markChange(id, was.work(student, id), is.work(student, id)));
    if (before.grade === after.grade && marks.length === 0) return [];
    const causes = before.grade === after.grade ? [] : (overrideCauses(before, after) ?? ofCourse);
    return [{ ...facts, causes, marks }];
  });
}

function indexed(run: EarlierRun): { grades: Map<string, Graded>; work(student: string, problem: string): Work } {
  const grades = new Map(run.grades.map((grade) => [grade.student, grade]));
  const results = new Map(run.results.map((result) => [keyOf(result.student, result.problem), result]));
  return {
    grades,
    work: (student, problem) => ({
      mark: grades.get(student)?.marks[problem],
      result: results.get(keyOf(student, problem)),
    }),
  };
}

function markingCauses(before: EarlierRun["marking"], after: EarlierRun["marking"]): Cause[] {
  const shares = ({ weights }: typeof before): string => {
    const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
    return JSON.stringify(
      Object.entries(weights)
        .map(([id, weight]) => [id, roundTo(weight / total, 9)])
        .sort(),
    );
  };
  return that({
    weights: shares(before) !== shares(after),
    scale: before.scale !== after.scale || before.decimals !== after.decimals,
  });
}

function markChange(problem: string, was: Work, is: Work): MarkChange[] {
  const before = was.mark?.score;
  const after = is.mark?.score;
  const isNewFile = was.result?.judgedWith.sourceHash !== is.result?.judgedWith.sourceHash;
  const isHidden = isNewFile && was.mark?.override !== undefined && is.mark?.override !== undefined;
  if (before === after) return isHidden ? [{ problem, before, after, causes: [{ kind: "stale-override" }] }] : [];
  const causes = overrideCauses(was.mark, is.mark) ?? workCauses(was, is);
  return [{ problem, before, after, causes }];
}

/** An override on either side explains a change by itself. */
function overrideCauses(before?: Pick<Graded, "override">, after?: Pick<Graded, "override">): Cause[] | undefined {
  if (after?.override) return [{ kind: "override", reason: after.override.reason }];
  return before?.override && [{ kind: "override-removed" }];
}

function workCauses(was: Work, is: Work): Cause[] {
  if (is.mark?.held || was.mark?.held) return [{ kind: is.mark?.held ? "held" : "released" }];
  if (!was.result || !is.result) return [{ kind: is.result ? "file-added" : "file-gone" }];
  const before = was.mark?.late?.penalty ?? 0;
  const after = is.mark?.late?.penalty ?? 0;
  const lateness: Cause[] = before === after ? [] : [{ kind: "lateness", before, after }];
  return [...(was.result.score === is.result.score ? [] : scoreCauses(was.result, is.result)), ...lateness];
}

function scoreCauses(before: Judged, after: Judged): Cause[] {
  if (after.score === null) return [{ kind: "judge-failed" }];
  const differs = (key: keyof Judged["judgedWith"]): boolean => before.judgedWith[key] !== after.judgedWith[key];
  const isNewFile = differs("sourceHash");
  if (before.score === null) return that({ "judge-recovered": true, "file-changed": isNewFile });
  const bothStressed = before.stress !== null && after.stress !== null;
  // Stress and the toolchain are not blamed for a new file, which may be in another language or not reach stress.
  const causes = that({
    "file-changed": isNewFile,
    "problem-changed": differs("problemHash"),
    seed: bothStressed && before.stress?.seed !== after.stress?.seed,
    stress: !isNewFile && !differs("problemHash") && (before.stress === null) !== (after.stress === null),
    toolchain: differs("sandbox") || (!isNewFile && differs("runtime")),
    juiz: differs("juiz"),
  });
  return causes.length > 0 ? causes : [{ kind: "unsteady" }];
}

type PlainKind = Exclude<Cause["kind"], "override" | "lateness">;

function that(holds: Partial<Record<PlainKind, boolean>>): Cause[] {
  return (Object.keys(holds) as PlainKind[]).filter((kind) => holds[kind]).map((kind) => ({ kind }));
}
