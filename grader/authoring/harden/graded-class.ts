import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { UsageError } from "../../messages/errors.ts";
import { type Input, type Problem, ProblemError } from "../../problem/problem.ts";
import { decodeText } from "../../support/text.ts";
import { conform } from "../../values/conform.ts";
import { keyOf } from "../../values/order.ts";
import type { Value } from "../../values/value.ts";
import { isValue } from "../../values/wire.ts";
import type { Escapee } from "./escapees.ts";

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

/** Their code is not in the results, so each is known to fail on its own counterexample alone. */
export async function escapedStudents(key: AnswerKey, results: GradedResult[]): Promise<Escapee[]> {
  const escapees: Escapee[] = [];
  for (const one of results.filter(({ cases }) => cases.every(({ verdict }) => verdict === "accepted")))
    escapees.push(...(await ifEscaped(key, one)));
  return escapees;
}

async function ifEscaped(key: AnswerKey, { student, verdict, stress }: GradedResult): Promise<Escapee[]> {
  const program = { kind: "student", name: student } as const;
  const failed = stress?.functions.filter((one) => one.counterexample) ?? [];
  const steady = failed.find(({ behaviour }) => behaviour !== "state")?.counterexample;
  if (!steady) return failed.length > 0 ? [{ program, obstacle: "state" }] : [];
  const hitsLimit = verdict.endsWith("-limit-exceeded");
  if (steady.code.summarised) return [{ program, obstacle: hitsLimit ? "limit" : "too-large" }];
  const input = inputOf(steady, key);
  if (input && key.problem.cases.some((one) => callKey(one.input) === callKey(input))) return [];
  const [expected] = input ? await (await key.oracle()).answer([input]) : [];
  if (!input || !expected || expected instanceof ProblemError) return [{ program, obstacle: "outdated" }];
  return [{ program, hitsLimit, counterexample: { input, expected } }];
}

/** Undefined if the problem has changed so that it no longer allows this call. */
function inputOf({ call, args: given }: z.output<typeof counterexample>, key: AnswerKey): Input | undefined {
  const plan = key.plans.find(({ signature }) => signature.name === call);
  if (!plan) return undefined;
  const { signature, sources } = plan;
  const args = signature.params.flatMap(({ name, type }): Value[] => {
    const value = given[name];
    const conformed = isValue(value) ? conform(type, value, "arrays") : undefined;
    return conformed && !conformed.mismatch ? [conformed.value] : [];
  });
  const source = sources.get(signature);
  return args.length === signature.params.length && source?.guard(() => source.allows(args))
    ? { signature, args }
    : undefined;
}

export function callKey({ signature, args }: Input): string {
  return signature.name + keyOf(args);
}
