import type { FailedCall } from "../../findings/failed-call.ts";
import type { Code } from "../../findings/program-error.ts";
import type { Judge, JudgeOptions } from "../../judge/judge.ts";
import type { Result } from "../../judge/result/result.ts";
import { admit, readSolution } from "../../judge/submission.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { Problem, Solution } from "../../problem/problem.ts";
import { brief } from "../../values/constraints.ts";
import { clip, contrasted } from "../../values/literal.ts";
import type { Value } from "../../values/value.ts";

/** What every check works with. */
export interface VerifyContext {
  judge: Judge;
  problem: Problem;
  options: JudgeOptions;
  say: Catalogue["verify"];
}

/** One of the instructor's programs, judged as if a student had handed it in. */
export interface Tried extends Solution {
  /** Absent if the file was refused. */
  code?: Code;
  result: Result;
}

export async function trySolution({ judge, problem, options }: VerifyContext, solution: Solution): Promise<Tried> {
  const submission = readSolution(solution, problem);
  const admission = admit(submission, problem);
  const result = await judge.judge(problem, submission, { ...options, reveal: true });
  return asTried(solution, admission.refusal ? undefined : admission, result);
}

/** Throws if the judge failed for any cause but a missing toolchain. */
export function asTried(solution: Solution, code: Code | undefined, result: Result): Tried {
  if (result.finding.kind === "judge-fault" && !result.finding.missing) throw new Error(result.finding.detail);
  return { ...solution, code, result };
}

/** Why a program was not accepted, with a call that shows it. */
export function whyRejected({ say }: VerifyContext, result: Result): string {
  const failure = result.stress?.counterexample ?? result.cases.find((one) => one.failure)?.failure;
  return failure ? `${result.message}\n${say.call(...callParts(failure))}` : result.message;
}

const PART_ROOM = 200;

/** A failed call on one line. Long answers are cut around their first difference. */
export function callParts({
  code,
  expected,
  actual,
  run,
}: FailedCall): [call: string, expected: string, actual?: string] {
  const both = (wanted: unknown, given: unknown): [string, string] =>
    contrasted(JSON.stringify(wanted), JSON.stringify(given), PART_ROOM);
  if (run) return [code.call, ...both(expected.prints ?? "", actual.prints ?? "")];
  const call = clip(code.call, PART_ROOM);
  const { returns: wanted = brief(expected as Value) } = code.expected;
  if (Object.keys(actual).length === 0) return [call, clip(wanted, PART_ROOM)];
  if (Object.keys(expected).join() !== "returns") return [call, ...both(expected, actual)];
  const { difference } = code;
  if (difference?.expected && difference.actual && wanted.length > PART_ROOM)
    return [call, difference.expected, difference.actual];
  return [call, clip(wanted, PART_ROOM), code.actual.returns && clip(code.actual.returns, PART_ROOM)];
}
