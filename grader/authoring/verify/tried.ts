import type { FailedCall } from "../../findings/failed-call.ts";
import type { Code } from "../../findings/program-error.ts";
import type { Judge, JudgeOptions } from "../../judge/judge.ts";
import type { Result } from "../../judge/result/result.ts";
import { admit, readSubmission } from "../../judge/submission.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { Problem, Solution } from "../../problem/problem.ts";
import { brief } from "../../values/constraints.ts";
import { clip } from "../../values/literal.ts";

/** What every check works with. */
export interface Bench {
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

export async function trySolution({ judge, problem, options }: Bench, solution: Solution): Promise<Tried> {
  const submission = readSubmission(solution.path, problem);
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
export function whyRejected({ say }: Bench, result: Result): string {
  const failure = result.stress?.counterexample ?? result.cases.find((one) => one.failure)?.failure;
  return failure ? `${result.message}\n${say.call(...callParts(failure))}` : result.message;
}

export function callParts({
  code,
  expected,
  actual,
  run,
}: FailedCall): [call: string, expected: string, actual?: string] {
  const printed = ({ prints = "" }): string => JSON.stringify(clip(prints, 200));
  if (run) return [code.call, printed(expected), printed(actual)];
  const [wanted, given] = [code.expected.returns ?? brief(expected as never), code.actual.returns];
  const isPlain = Object.keys(expected).join() === "returns";
  const parts =
    isPlain || !Object.keys(actual).length ? [wanted, given] : [expected, actual].map((one) => brief(one as never));
  return [clip(code.call, 200), clip(parts[0] ?? "", 200), parts[1] && clip(parts[1], 200)];
}
