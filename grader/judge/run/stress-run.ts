import type { FailedCall } from "../../findings/failed-call.ts";
import { hitLimit, verdictOf } from "../../findings/finding.ts";
import { isMoreSevere } from "../../findings/verdict.ts";
import { fittingLanguage, kindOfTask } from "../../kinds/kinds.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import type { StressEvidence } from "../result/evidence.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { StressBudget } from "./budget.ts";
import { matchingMistake } from "./known-mistakes.ts";
import type { Failed, Fails, Search } from "./search.ts";
import { search } from "./search.ts";
import { showFailure } from "./show-failure.ts";
import { smallestFailure } from "./smallest-failure.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

/** Tries each task on its generated inputs. The evidence is by the task's name. */
export async function runStress(
  plans: StressPlan[],
  key: AnswerKey,
  runner: TrialRunner,
): Promise<Map<string, StressEvidence>> {
  const evidence = new Map<string, StressEvidence>();
  for (const plan of plans) evidence.set(plan.task.name, await stressTask(plan, key, runner));
  return evidence;
}

/** Searches for an input that fails, and makes it as small as it can. */
export async function findCounterexample(plan: StressPlan, key: AnswerKey, runner: TrialRunner): Promise<Search> {
  const trials = fittingLanguage(plan.trials, runner.criteria.language);
  const smallest = async (found: Search, fails: Fails): Promise<Search> =>
    found.failure ? { ...found, failure: await smallestFailure(found.failure, plan, key, runner, fails) } : found;
  // A Presentation Error that earns points must not hide a wrong answer, so it is looked for last.
  const earns = (kindOfTask(plan.task).assess.presentationEarns?.(plan.task) ?? 0) > 0;
  let forgave = false;
  const failsInSubstance: Fails = (assessed) => {
    const isForgiven = earns && verdictOf(assessed.finding) === "presentation-error";
    forgave ||= isForgiven;
    return !isForgiven && !passed(assessed);
  };
  const found = await search(trials, runner, failsInSubstance);
  if (found.failure || !forgave) return smallest(found, failsInSubstance);
  const failsAtAll: Fails = (assessed) => !passed(assessed);
  return smallest(await search(trials, runner, failsAtAll), failsAtAll);
}

async function stressTask(plan: StressPlan, key: AnswerKey, runner: TrialRunner): Promise<StressEvidence> {
  const { failure, ...counts } = await findCounterexample(plan, key, runner);
  if (!failure) return { ...counts, worse: [] };
  const counterexample = await showFailure(await runner.explained(failure), key, runner.criteria);
  if (hitLimit(failure.finding) || failure.previous)
    return { ...counts, counterexample, behaviour: failure.previous ? "state" : failure.finding.kind, worse: [] };
  return { ...counts, ...(await classified(failure, counterexample, plan, key, runner)) };
}

/**
 * Runs the probes to name the program's way of failing, and to match it with a known mistake. Probes that fail with a
 * worse verdict are shrunk too, so that the score can show one if a hidden case gives that verdict.
 */
async function classified(
  failure: Failed,
  counterexample: FailedCall,
  plan: StressPlan,
  key: AnswerKey,
  runner: TrialRunner,
): Promise<Omit<StressEvidence, "runs">> {
  const { answers, firstOfEachVerdict } = await probe(plan.probes, runner, new StressBudget(runner));
  const behaviour = behaviourDigest(answers, failure);
  const known = await matchingMistake(key, plan, behaviour, failure);
  // Every language gets the same probes, so that mistakes can be compared. Only those that fit it may be shown.
  const moreSevere = fittingLanguage(firstOfEachVerdict, runner.criteria.language).filter(({ finding }) =>
    isMoreSevere(verdictOf(finding), verdictOf(failure.finding)),
  );
  return {
    counterexample: { ...counterexample, hint: known?.hint },
    behaviour,
    mistake: known?.mistake,
    worse: await smallestOfEach(moreSevere, plan, key, runner),
  };
}

/** For each failure that repeats when it is run alone, the smallest input that gives its verdict. */
async function smallestOfEach(
  failures: Failed[],
  plan: StressPlan,
  key: AnswerKey,
  runner: TrialRunner,
): Promise<FailedCall[]> {
  const shown: FailedCall[] = [];
  for (const failure of failures) {
    const hasVerdict: Fails = ({ finding }) => verdictOf(finding) === verdictOf(failure.finding);
    const alone = await runner.alone(failure, true);
    if (!hasVerdict(alone)) continue;
    const smallest = await smallestFailure(alone, plan, key, runner, hasVerdict);
    shown.push(await showFailure(await runner.explained(smallest), key, runner.criteria));
  }
  return shown;
}
