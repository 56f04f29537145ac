import type { Solution } from "../../problem/problem.ts";
import type { Trial } from "../../problem/task.ts";
import { cacheForEach } from "../../support/promise-cache.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { withSolution } from "./solutions.ts";

/** What each known wrong program answers to each task's probes. It is worked out once for a whole class. */
const probed = cacheForEach<AnswerKey, string, string[] | undefined>();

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
