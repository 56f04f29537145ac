import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SourceOf, StudentResult } from "../../classroom/results.ts";
import type { SimilarPair } from "../../classroom/similarity/pair.ts";
import type { Problem } from "../../problem/problem.ts";
import { installed } from "../../support/install.ts";

export interface Comparison {
  answers: (Pick<StudentResult, "student" | "problem" | "language"> & { source: string })[];
  problems: Problem[];
}

export interface SimilarityOutcome {
  pairs: SimilarPair[];
  /** Work that took too long to read. */
  skipped: string[];
}

export async function compareApart(
  results: StudentResult[],
  sourceOf: SourceOf,
  problems: Problem[],
): Promise<SimilarityOutcome> {
  const answers: Comparison["answers"] = [];
  for (const { student, problem, language } of results)
    answers.push({ student, problem, language, source: await sourceOf({ student, problem }) });
  const thread = new Worker(installed("dist/similarity-thread.js"), { workerData: { answers, problems } });
  try {
    return (await once(thread, "message"))[0];
  } finally {
    await thread.terminate();
  }
}
