import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { generationOf } from "../../kinds/files/generation.ts";
import { inputKey } from "../../kinds/kinds.ts";
import { UsageError } from "../../messages/errors.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import type { Input } from "../../problem/task.ts";
import { decodeText } from "../../support/encoding.ts";
import { conform } from "../../values/conform.ts";
import type { Value } from "../../values/value.ts";
import { isValue } from "../../values/wire.ts";
import type { Survivor } from "./survivors.ts";

const counterexample = z.object({
  call: z.string(),
  args: z.record(z.string(), z.unknown()),
  code: z.object({ summarised: z.boolean() }),
});
const result = z.object({
  student: z.string(),
  problem: z.string(),
  verdict: z.string(),
  cases: z.array(z.object({ verdict: z.string() })),
  stress: z
    .object({
      functions: z.array(z.object({ behaviour: z.string().optional(), counterexample: counterexample.optional() })),
    })
    .nullable(),
});
const classResults = z.object({ schema: z.literal(1), results: z.array(result) });

export type GradedResult = z.output<typeof result>;

/** The results for this problem, from the results.json of `juiz grade` or the folder that holds it. */
export function readGradedClass(path: string, { id }: Problem): GradedResult[] {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, "results.json") : path;
  let results: GradedResult[];
  try {
    ({ results } = classResults.parse(JSON.parse(decodeText(readFileSync(file)))));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError((say) => (code ? say.usage.cannotRead(file, code) : say.strength.notResults(file)));
  }
  const own = results.filter(({ problem }) => problem === id);
  if (own.length === 0) throw new UsageError((say) => say.strength.noResultsFor(file, id));
  return own;
}

/**
 * The students who passed every case and failed stress. Their code is not in the results, so each is known to fail on
 * its own counterexample alone.
 */
export async function survivingStudents(key: AnswerKey, results: GradedResult[]): Promise<Survivor[]> {
  const survivors: Survivor[] = [];
  for (const one of results.filter(({ cases }) => cases.every(({ verdict }) => verdict === "accepted")))
    survivors.push(...(await ifSurviving(key, one)));
  return survivors;
}

async function ifSurviving(key: AnswerKey, { student, verdict, stress }: GradedResult): Promise<Survivor[]> {
  const program = { kind: "student", name: student } as const;
  const failed = stress?.functions.filter((one) => one.counterexample) ?? [];
  const steady = failed.find(({ behaviour }) => behaviour !== "state")?.counterexample;
  if (!steady) return failed.length > 0 ? [{ program, obstacle: "state" }] : [];
  const hitsLimit = verdict.endsWith("-limit-exceeded");
  if (steady.code.summarised) return [{ program, obstacle: hitsLimit ? "limit" : "too-large" }];
  const input = await inputOf(steady, key);
  if (input && key.problem.cases.some((one) => inputKey(one.input) === inputKey(input))) return [];
  const [expected] = (await key.reference?.answer(input ? [input] : [])) ?? [];
  if (!input || !expected || expected instanceof ProblemError) return [{ program, obstacle: "outdated" }];
  return [{ program, hitsLimit, counterexample: { input, expected } }];
}

/** Undefined if the problem has changed so that it no longer allows this call. */
async function inputOf({ call, args }: z.output<typeof counterexample>, key: AnswerKey): Promise<Input | undefined> {
  const plan = key.plans.find(({ task }) => task.name === call);
  if (!plan) return undefined;
  const { task, generators } = plan;
  const { parameters: params, input } = generationOf(task);
  const values = params.flatMap(({ name, type }): Value[] => {
    const value = args[name];
    const conformed = isValue(value) ? conform(type, value, "arrays") : undefined;
    return conformed && !conformed.mismatch ? [conformed.value] : [];
  });
  const isAllowed = values.length === params.length && (await generators.get(task)?.allows(values));
  return isAllowed ? input(values) : undefined;
}
