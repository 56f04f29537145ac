// Questions about a program that may be wrong. Each is put to it in a session of its own.

import type { BuiltProgram } from "../../judge/run/built-program.ts";
import { findCounterexample } from "../../judge/run/stress-run.ts";
import { passed } from "../../judge/run/trial-runner.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import type { Trial } from "../../problem/task.ts";

/** Runs the problem's cases, smallest first, up to the first that fails. */
export function tryCases(program: BuiltProgram): Promise<{ failure?: AssessedRun; slowestMs: number }> {
  return program.inSession(async (runner) => {
    let slowestMs = (await runner.load()).cpuMs;
    for (const trial of program.key.casesIn(program.criteria.language)) {
      const assessed = await runner.asCase(trial);
      if (!passed(assessed)) return { failure: assessed, slowestMs };
      slowestMs = Math.max(slowestMs, assessed.observation.cpuMs);
    }
    return { slowestMs };
  });
}

/** The smallest generated input that it fails on. */
export function tryStress(program: BuiltProgram): Promise<AssessedRun | undefined> {
  return program.inSession(async (runner) => {
    for (const plan of program.key.plans) {
      const { failure } = await findCounterexample(plan, program.key, runner);
      if (failure) return failure;
    }
    return undefined;
  });
}

/** The longest that it takes on any of these trials, in milliseconds. */
export function slowestOn(program: BuiltProgram, trials: Trial[]): Promise<number> {
  return program.timedSingly().inSession(async (runner) => {
    let slowestMs = 0;
    for await (const { observation } of runner.inSequence(trials)) slowestMs = Math.max(slowestMs, observation.cpuMs);
    return slowestMs;
  });
}

/** Those of these trials that it would fail if they were cases. */
export function failedAsCases<Of extends Trial>(program: BuiltProgram, trials: Of[]): Promise<Of[]> {
  return program.inSession(async (runner) => {
    const failed: Of[] = [];
    for (const trial of trials) if (!passed(await runner.asCase(trial))) failed.push(trial);
    return failed;
  });
}
