import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SourceOf, StudentResult } from "../../classroom/results.ts";
import type { SimilarPair } from "../../classroom/similarity/pair.ts";
import { asOneText } from "../../judge/admission/listing.ts";
import type { SandboxChoice } from "../../judge/open-sandbox.ts";
import type { Problem } from "../../problem/problem.ts";
import type { SandboxName } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";

export interface Comparison {
  answers: (Pick<StudentResult, "student" | "problem" | "language"> & { source: string })[];
  problems: Problem[];
  /** The thread opens a sandbox of its own, like the server's. */
  sandbox: SandboxChoice;
}

export interface SimilarityOutcome {
  pairs: SimilarPair[];
  /** Work that defeated the parser. */
  skipped: string[];
}

/** Finds the similar pairs on another thread, so that the server goes on answering. */
export async function compareApart(
  results: StudentResult[],
  sourceOf: SourceOf,
  problems: Problem[],
  sandboxName: SandboxName,
): Promise<SimilarityOutcome> {
  const answers: Comparison["answers"] = [];
  for (const { student, problem, language } of results)
    answers.push({ student, problem, language, source: asOneText(await sourceOf({ student, problem })) });
  const workerData: Comparison = { answers, problems, sandbox: sandboxName === "portable" ? "none" : "required" };
  const thread = new Worker(installed("dist/similarity-thread.js"), { workerData });
  try {
    return (await once(thread, "message"))[0];
  } finally {
    await thread.terminate();
  }
}
