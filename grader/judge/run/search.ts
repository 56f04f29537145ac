import { hitLimit } from "../../findings/finding.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { usesChance } from "../../kinds/kinds.ts";
import type { Observation } from "../../languages/observation.ts";
import { mostVariedFirst } from "../../stress/priority.ts";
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

/**
 * Runs trials in order, up to the first that fails. Once it is plain that the budget will not cover them all, the rest
 * are put in the order most likely to show a mistake, so that a slow program is not tried on the tiniest alone.
 */
export async function search(trials: StressTrial[], runner: TrialRunner, fails: Fails): Promise<Search> {
  const budget = new StressBudget(runner);
  let waiting = trials;
  let runs = 0;
  let isReordered = false;
  const mustReorder = (): boolean => !isReordered && !budget.willCover(trials.length - runs);
  while (waiting.length > 0) {
    if (budget.isSpent) return { runs, planned: trials.length };
    let suspect: Failed | undefined;
    let done = 0;
    // After the first stretch, the process has made calls that are not among the earlier ones, so it must be a new one.
    const needsNewProcess = runs > 0;
    for await (const assessed of runner.inSequence(waiting, needsNewProcess)) {
      done++;
      runs++;
      budget.note(assessed.observation);
      if (fails(assessed)) suspect = assessed;
      if (suspect || budget.isSpent || mustReorder()) break;
    }
    if (suspect && runs === 1 && isEndless(suspect.observation)) return { runs, failure: suspect };
    const failure = suspect && (await confirmed(suspect, waiting.slice(0, done - 1), runner, fails));
    if (failure) return { runs, failure };
    waiting = waiting.slice(done);
    if (!mustReorder()) continue;
    waiting = mostVariedFirst(waiting, ({ generated, expected }) => ({
      input: generated,
      answer: JSON.stringify(expected),
    }));
    isReordered = true;
  }
  return { runs };
}

/** Whether a run in a new process had to be stopped. On the smallest input, repeating that would only double the wait. */
function isEndless({ event, isFirstInProcess }: Observation): boolean {
  return isFirstInProcess === true && event.kind === "limit" && event.limit === "time" && !event.nearMiss;
}

/**
 * Repeats a failure alone. A limit that is not hit then is no fault, since a right program may memoise. Nor is any
 * failure of a rerun, which is only a quick way to find the inputs that are worth a process.
 */
async function confirmed(
  suspect: Failed,
  earlier: StressTrial[],
  runner: TrialRunner,
  fails: Fails,
): Promise<Failed | undefined> {
  const alone = await runner.alone(suspect, true);
  if (fails(alone)) return alone;
  if (hitLimit(suspect.finding) || suspect.observation.isRerun) return undefined;
  // A wrong answer that came by chance need not come again.
  if (usesChance(suspect.input.task)) return suspect;
  return blameEarlierCalls(suspect, runner.sharesProcess ? earlier : [], runner);
}
