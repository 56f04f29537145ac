import { hitLimit } from "../../findings/finding.ts";
import { effortFor } from "../../kinds/effort.ts";
import { fittingLanguage } from "../../kinds/kinds.ts";
import type { InputSource } from "../../stress/input-source.ts";
import type { FirstFailure } from "../../stress/shrink.ts";
import { minimise } from "../../stress/shrink.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan, StressTrial } from "../answer-key/stress-plan.ts";
import { StressBudget } from "./budget.ts";
import type { Failed, Fails } from "./search.ts";
import type { TrialRunner } from "./trial-runner.ts";

const ANSWERED_AT_ONCE = 256;

/** The smallest input that fails as `fails` says, starting from this one. The reference confirms its answer. */
export async function smallestFailure(
  start: Failed,
  plan: StressPlan,
  key: AnswerKey,
  runner: TrialRunner,
  fails: Fails,
): Promise<Failed> {
  const smallest = hitLimit(start.finding) || start.previous ? start : await shrunk(start, plan, key, runner, fails);
  await key.confirm(smallest);
  return smallest;
}

async function shrunk(
  start: Failed,
  plan: StressPlan,
  key: AnswerKey,
  runner: TrialRunner,
  fails: Fails,
): Promise<Failed> {
  const { task } = start.input;
  const budget = new StressBudget(runner);
  const firstFailure: FirstFailure<Failed> = async (inputs) => {
    for (let at = 0; at < inputs.length; at += ANSWERED_AT_ONCE) {
      const trials = await key.trialsFor(task, inputs.slice(at, at + ANSWERED_AT_ONCE));
      const failure = await firstToFailAlone(fittingLanguage(trials, runner.criteria.language), runner, fails, budget);
      if (failure) return failure === "stop" ? failure : { input: failure.generated, failure };
    }
    return undefined;
  };
  const source = plan.generators.get(task) as InputSource;
  const { failure } = await minimise({ input: start.generated, failure: start }, source, firstFailure, effortFor(task));
  if (failure === start) return start;
  const again = await runner.alone(failure, true);
  return fails(again) ? again : start;
}

/** Gives `stop` at a limit or at the end of the budget, since going on would be slow. */
async function firstToFailAlone(
  trials: StressTrial[],
  runner: TrialRunner,
  fails: Fails,
  budget: StressBudget,
): Promise<Failed | "stop" | undefined> {
  for (let waiting = trials; waiting.length > 0; ) {
    let suspect: Failed | undefined;
    let done = 0;
    for await (const assessed of runner.inSequence(waiting)) {
      if (budget.isSpent || hitLimit(assessed.finding)) return "stop";
      done++;
      if (!fails(assessed)) continue;
      suspect = assessed;
      break;
    }
    const alone = suspect && done > 1 && runner.sharesProcess ? await runner.alone(suspect) : suspect;
    if (alone && fails(alone)) return hitLimit(alone.finding) ? "stop" : alone;
    waiting = waiting.slice(done);
  }
  return undefined;
}
