import { languageOfFile } from "../../languages/languages.ts";
import { singleFile } from "../../languages/sources.ts";
import type { Solution } from "../../problem/problem.ts";
import type { Trial } from "../../problem/task.ts";
import { cacheForEach } from "../../support/promise-cache.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { CheckerFailedOnAnswer } from "../assess/checker.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { BuiltProgram } from "./built-program.ts";
import type { TrialRunner } from "./trial-runner.ts";

/** What each known wrong program answers to each task's probes. It is worked out once for a whole class. */
const probed = cacheForEach<AnswerKey, string, string[] | undefined>();

/** The known wrong program that answers just as a student's does. Failing on the same input is not enough. */
export async function matchingMistake(
  key: AnswerKey,
  plan: StressPlan,
  behaviour: string,
  counterexample: Trial,
): Promise<Solution | undefined> {
  for (const solution of key.problem.solutions.filter(({ source }) => source !== undefined)) {
    const answers = await probed(key).get(`${solution.name}/${plan.task.name}`, () =>
      withSolution(key, solution, async (runner) => (await probe(plan.probes, runner)).answers),
    );
    if (!answers) continue;
    // A mistake that no probe shows is known by its answer to the student's own counterexample.
    const assessed = answers.some(Boolean)
      ? undefined
      : await withSolution(key, solution, (runner) => runner.alone(counterexample));
    if (behaviourDigest(answers, assessed) === behaviour) return solution;
  }
  return undefined;
}

/** Gives nothing if the program does not build, or if the checker fails on it. That costs a hint, and `verify` reports it. */
async function withSolution<Answer>(
  key: AnswerKey,
  { name, source = "" }: Solution,
  work: (runner: TrialRunner) => Promise<Answer>,
): Promise<Answer | undefined> {
  const language = languageOfFile(name, key.problem);
  if (!language || !(await language.toolchain().catch(() => undefined))) return undefined;
  const program = await BuiltProgram.build(key, { language, sources: singleFile(name, source) });
  if ("syntax" in program) return undefined;
  return program
    .inSession(work)
    .catch((error) => (error instanceof CheckerFailedOnAnswer ? undefined : Promise.reject(error)));
}
