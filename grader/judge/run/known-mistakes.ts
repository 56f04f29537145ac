import type { Code } from "../../findings/program-error.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { singleFile } from "../../languages/sources.ts";
import type { Problem, Solution } from "../../problem/problem.ts";
import type { Trial } from "../../problem/task.ts";
import { cacheForEach } from "../../support/promise-cache.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { CheckerFailedOnAnswer } from "../assess/checker.ts";
import { admit } from "../submission.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { BuiltProgram } from "./built-program.ts";
import type { TrialRunner } from "./trial-runner.ts";

/** What each known wrong program answers to each task's probes. It is worked out once for a whole class. */
const probed = cacheForEach<AnswerKey, string, string[] | undefined>();
const built = cacheForEach<AnswerKey, string, BuiltProgram | undefined>();

/** The known wrong program that answers just as a student's does. Failing on the same input is not enough. */
export async function matchingMistake(
  key: AnswerKey,
  plan: StressPlan,
  behaviour: string,
  counterexample: Trial,
): Promise<Solution | undefined> {
  for (const solution of key.problem.solutions.filter(({ mistake, hint }) => mistake ?? hint)) {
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
  solution: Solution,
  work: (runner: TrialRunner) => Promise<Answer>,
): Promise<Answer | undefined> {
  const program = await built(key).get(solution.name, () => buildSolution(key, solution));
  return program
    ?.inSession(work)
    .catch((error) => (error instanceof CheckerFailedOnAnswer ? undefined : Promise.reject(error)));
}

async function buildSolution(key: AnswerKey, solution: Solution): Promise<BuiltProgram | undefined> {
  const code = codeOf(solution, key.problem);
  if (!code || !(await code.language.toolchain().catch(() => undefined))) return undefined;
  const program = await BuiltProgram.build(key, code);
  return "syntax" in program ? undefined : program;
}

/** One file may be in a language that students cannot use, since a hint goes by behaviour alone. */
function codeOf({ name, source = "", files }: Solution, problem: Problem): Code | undefined {
  if (files) {
    const admission = admit({ files }, problem);
    return admission.refusal ? undefined : admission;
  }
  const language = languageOfFile(name, problem);
  return language && { language, sources: singleFile(name, source) };
}
