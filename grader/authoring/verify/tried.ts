import type { Judge, JudgeOptions } from "../../judge/judge.ts";
import type { FailedCall, Result } from "../../judge/result/result.ts";
import { readSubmission, type Submission } from "../../judge/submission.ts";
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
  submission: Submission;
  result: Result;
}

export function trySolution(bench: Bench, solution: Solution): Promise<Tried> {
  return tryProgram(bench, solution, readSubmission(solution.path, bench.problem));
}

/** Throws if the judge failed for any cause but a missing toolchain. */
export async function tryProgram(bench: Bench, solution: Solution, submission: Submission): Promise<Tried> {
  const result = await bench.judge.judge(bench.problem, submission, { ...bench.options, reveal: true });
  if (result.finding.kind === "judge-fault" && !result.finding.missing) throw new Error(result.finding.detail);
  return { ...solution, submission, result };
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
