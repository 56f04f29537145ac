import { hitLimit } from "../../findings/finding.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { mostTellingFirst } from "../../stress/priority.ts";
import { sum } from "../../support/arithmetic.ts";
import type { StressTrial } from "../answer-key/stress-plan.ts";
import { StressBudget } from "./budget.ts";
import { blameEarlierCalls } from "./earlier-calls.ts";
import type { Assessed, TrialRunner } from "./trial-runner.ts";

export type Failed = Assessed<StressTrial>;

/** Says which runs count as failures. */
export type Fails = (assessed: AssessedRun) => boolean;

export interface Search {
  runs: number;
  /** The first failure, confirmed in a new process. */
  failure?: Failed;
  /** How many inputs there were, if the budget ran out before the last. */
  planned?: number;
}

/** A program's pace is judged once it has used this share of the budget, and from this many of its last runs. */
const PACE_KNOWN_AT = 0.05;
const PACE_RUNS = 8;

/**
 * Runs trials in order, up to the first that fails. Once it is plain that the budget will not cover them all, the rest
 * are put in the order most likely to show a mistake, so that a slow program is not tried on the tiniest alone.
 */
export async function search(trials: StressTrial[], runner: TrialRunner, fails: Fails): Promise<Search> {
  const budget = new StressBudget(runner);
  const costs: number[] = [];
  let waiting = trials;
  let isReordered = false;
  const willNotFinish = (): boolean => {
    if (isReordered || budget.usedMs < PACE_KNOWN_AT * budget.totalMs) return false;
    const recent = costs.slice(-PACE_RUNS);
    return budget.usedMs + (sum(recent) / recent.length) * (trials.length - costs.length) > budget.totalMs;
  };
  while (waiting.length > 0) {
    if (budget.isSpent) return { runs: costs.length, planned: trials.length };
    let suspect: Failed | undefined;
    let done = 0;
    for await (const assessed of runner.inSequence(waiting, costs.length > 0)) {
      done++;
      costs.push(assessed.observation.spentMs);
      if (fails(assessed)) suspect = assessed;
      if (suspect || budget.isSpent || willNotFinish()) break;
    }
    const failure = suspect && (await confirmed(suspect, waiting.slice(0, done - 1), runner, fails));
    if (failure) return { runs: costs.length, failure };
    waiting = waiting.slice(done);
    if (!willNotFinish()) continue;
    waiting = mostTellingFirst(waiting, ({ generated, expected }) => ({
      input: generated,
      answer: JSON.stringify(expected),
    }));
    isReordered = true;
  }
  return { runs: costs.length };
}

/** Repeats a failure alone. A limit that is not hit then is no fault, since a right program may memoise. */
async function confirmed(
  suspect: Failed,
  earlier: StressTrial[],
  runner: TrialRunner,
  fails: Fails,
): Promise<Failed | undefined> {
  const alone = await runner.alone(suspect, true);
  if (fails(alone)) return alone;
  return hitLimit(suspect.finding)
    ? undefined
    : blameEarlierCalls(suspect, runner.sharesProcess ? earlier : [], runner);
}
