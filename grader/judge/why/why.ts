import type { FailedCall } from "../../findings/failed-call.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { Result, Why } from "../result/result.ts";
import { runBehind } from "../run/show-failure.ts";
import { faultyLines } from "./faulty-lines.ts";
import { traceOf } from "./trace.ts";

/**
 * Where a submission goes wrong, if it failed on an input that its student may see. Whatever fails here leaves its
 * part null, because the result stands without it.
 */
export async function findWhy(result: Result, key: AnswerKey, jobs: number): Promise<Why | undefined> {
  const shown = visibleFailures(result).flatMap((failure) => runBehind(failure) ?? []);
  const [first] = shown;
  if (!first) return undefined;
  const { code, run } = first;
  const failures = shown.map((one) => one.run);
  const traced = await traceOf(run, code, key).catch(() => undefined);
  const places = await faultyLines(key, { code, failures, sound: soundTasks(result, key), jobs }).catch(() => []);
  const [place, another] = places;
  const lines = another && { lines: places.map(({ line }) => line) };
  return { line: (!another && place?.line) || null, file: place?.file ?? null, ...lines, trace: null, ...traced };
}

/** The counterexamples and the failed examples, in the order in which feedback shows them. No hidden case is among them. */
export function visibleFailures({ stress, cases, exam, score, finding }: Result): FailedCall[] {
  if (exam || score === null) return [];
  const failures = [
    ...(stress?.functions ?? []).flatMap(({ counterexample }) => counterexample ?? []),
    ...cases.flatMap(({ example, failure }) => (example && failure) || []),
  ];
  const deciding = failures.find((failure) => JSON.stringify(failure.finding) === JSON.stringify(finding));
  return [...new Set([...(deciding ? [deciding] : []), ...failures])];
}

/** The tasks that passed all their cases and their generated inputs. One with none of the latter is not known to be sound. */
function soundTasks({ stress, cases }: Result, { problem }: AnswerKey): string[] {
  const failed = problem.cases
    .filter((_, index) => cases[index]?.verdict !== "accepted")
    .map(({ input }) => input.task.name);
  return (stress?.functions ?? [])
    .filter(({ name, verdict }) => verdict === "accepted" && !failed.includes(name))
    .map(({ name }) => name);
}
