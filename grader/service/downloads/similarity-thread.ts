// Comparing a class's code takes seconds of unbroken work, so a server does it on a thread of its own.

import { parentPort, workerData } from "node:worker_threads";
import type { SourceOf } from "../../classroom/results.ts";
import { findSimilar } from "../../classroom/similarity/similarity.ts";
import { openSandbox } from "../../judge/open-sandbox.ts";
import { closeParser } from "../../languages/syntax/ask.ts";
import type { Comparison, SimilarityOutcome } from "./similarity.ts";

const { answers, problems, sandbox: choice }: Comparison = workerData;
const sources = new Map(answers.map(({ student, problem, source }) => [`${student}\n${problem}`, source]));
const sourceOf: SourceOf = async ({ student, problem }) => sources.get(`${student}\n${problem}`) ?? "";
const skipped: string[] = [];
const { sandbox } = await openSandbox(choice);
const pairs = await findSimilar(answers, sourceOf, problems, sandbox, (student, id) =>
  skipped.push(`${student} (${id})`),
).finally(async () => {
  await closeParser(sandbox);
  await sandbox.close();
});
parentPort?.postMessage({ pairs, skipped } satisfies SimilarityOutcome);
