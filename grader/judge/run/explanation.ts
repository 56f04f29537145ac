// Under `use: explain`, looks for a generated input that shows a student why a case failed.

import { inputKey } from "../../kinds/kinds.ts";
import type { Trial } from "../../problem/task.ts";
import { cacheForEach } from "../../support/promise-cache.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { Evidence } from "../result/evidence.ts";
import { StressBudget } from "./budget.ts";
import type { BuiltProgram } from "./built-program.ts";
import { withSolution } from "./solutions.ts";
import { runStress } from "./stress-run.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

const disputed = cacheForEach<AnswerKey, string, boolean>();

/**
 * The same evidence, with explanations for the tasks that failed a case. Whatever goes wrong here costs only those,
 * since a guessed input may break the reference, the checker or the validator.
 */
export async function withExplanation(evidence: Evidence, program: BuiltProgram): Promise<Evidence> {
  const failed = program.key.problem.cases
    .filter(({ name }) => (evidence.cases.get(name)?.finding.kind ?? "accepted") !== "accepted")
    .map(({ input }) => input.task.name);
  if (failed.length === 0) return evidence;
  const explanations = await explain(failed, program).catch(() => undefined);
  return explanations ? { ...evidence, explanations } : evidence;
}

/** It has a session of its own, because the first has seen the hidden cases. */
async function explain(tasks: string[], program: BuiltProgram): Promise<Evidence["explanations"]> {
  const key = await program.key.explaining();
  if (!key) return undefined;
  const plans = key.plans.filter(({ task }) => tasks.includes(task.name));
  return program.inSession((runner) =>
    runStress(
      plans,
      key,
      runner.excusing((trial) => isDisputed(trial, key)),
    ),
  );
}

function isDisputed(trial: Trial, key: AnswerKey): Promise<boolean> {
  return disputed(key).get(inputKey(trial.input), async () => (await undisputed([trial], key)).length === 0);
}

/** The trials that every solution declared right passes. The statement probably rules out the inputs of the others. */
export async function undisputed(trials: Trial[], key: AnswerKey): Promise<Trial[]> {
  const { solutions, referenceFile } = key.problem;
  let agreed = trials;
  for (const solution of solutions.filter(({ verdict, path }) => verdict === "accepted" && path !== referenceFile))
    if (agreed.length > 0) agreed = (await withSolution(key, solution, (runner) => passedBy(runner, agreed))) ?? agreed;
  return agreed;
}

/** A solution that runs out of its budget vouches for none of the rest. */
async function passedBy(runner: TrialRunner, trials: Trial[]): Promise<Trial[]> {
  const budget = new StressBudget(runner);
  const kept: Trial[] = [];
  for (const trial of trials) if (!budget.isSpent && passed(await runner.alone(trial))) kept.push(trial);
  return kept;
}
