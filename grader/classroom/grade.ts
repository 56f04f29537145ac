import type { Judge } from "../judge/judge.ts";
import type { Problem } from "../problem/problem.ts";
import { isInside } from "../sandbox/exposure.ts";
import { decodeText } from "../values/text.ts";
import { Batch, type BatchOptions } from "./batch.ts";
import { ResultCache } from "./cache.ts";
import type { Intake } from "./intake/intake.ts";
import { takeIn } from "./intake/take-in.ts";
import { caughtByStress, groupMistakes } from "./mistakes.ts";
import type { ClassResults, SourceOf } from "./results.ts";

export interface ClassOptions extends BatchOptions {
  /** The path of a roster. */
  roster?: string;
  /** A folder for results between runs. One inside the submissions is not used: a student could have filled it. */
  cache?: string;
  /** Judges everything again. */
  refresh?: boolean;
  /** Paths that are not students' work even if they lie among it. */
  ignore?: string[];
}

/** Grades a class, and lets `use` read the results and the students' code while their archive is open. */
export async function gradeClass<Answer>(
  judge: Judge,
  submissions: string,
  problems: Problem[],
  options: ClassOptions,
  use: (graded: ClassResults, sourceOf: SourceOf) => Promise<Answer>,
): Promise<Answer> {
  await judge.refuseIfReadable(submissions);
  const intake = await takeIn(submissions, problems, options);
  try {
    const { students, files, unmatched } = intake;
    const results = await new Batch(judge, options, cacheFor(submissions, options)).run(files, problems);
    const graded: ClassResults = {
      schema: 1,
      problems: problems.map(({ id, title }) => ({ id, title })),
      students,
      results,
      unmatched,
      mistakes: groupMistakes(results),
      caughtByStress: caughtByStress(results),
      similarity: [],
      marking: { scale: 100, decimals: 2, weights: {} },
      grades: [],
    };
    return await use(graded, sourceReader(intake));
  } finally {
    await intake.close();
  }
}

function cacheFor(submissions: string, { cache, refresh }: ClassOptions): ResultCache | undefined {
  return cache === undefined || isInside(cache, submissions) ? undefined : new ResultCache(cache, !refresh);
}

function sourceReader({ files }: Intake): SourceOf {
  const byPlace = new Map(files.map((file) => [`${file.student}\n${file.problem}`, file]));
  return async ({ student, problem }) => {
    const bytes = await byPlace
      .get(`${student}\n${problem}`)
      ?.read()
      .catch(() => undefined);
    return bytes ? decodeText(bytes) : "";
  };
}
