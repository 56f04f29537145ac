// Tries a function that uses chance. docs/randomness.md gives the reasoning behind the figures.

import { setTimeout as sleep } from "node:timers/promises";
import type { AssessedRun } from "../../kinds/kind.ts";
import type { Caller } from "../../languages/caller.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Request } from "../../languages/request.ts";

/** Each input is put so many times, since a mistake may show only now and then. */
const CALLS = 50;
/** Answers that must vary may be alike so many times before that is held against them. */
const CALLS_TO_VARY = 400;
/** Those further calls may take this many time limits in all. */
const LIMITS_TO_VARY = 15;

export interface Repetition<Run extends AssessedRun> {
  caller: Caller;
  request: Request;
  /** `continues` says that the call is not the first. */
  assess(observation: Observation, continues: boolean): Promise<Run>;
  mustVary: boolean;
  limitMs: number;
  newProcess: boolean;
}

/** Makes one call again and again after one load. Gives the first run that fails, or else the last. */
export async function callRepeatedly<Run extends AssessedRun>(repetition: Repetition<Run>): Promise<Run> {
  const { assess, mustVary, limitMs } = repetition;
  const answers = new Set<string>();
  let calls = 0;
  let spentMs = 0;
  for await (const observation of endlessCalls(repetition)) {
    const run = await assess(observation, calls > 0);
    calls++;
    if (run.finding.kind !== "accepted") return { ...run, callNumber: calls };
    answers.add(JSON.stringify(observation.event));
    spentMs += observation.spentMs;
    if (!mustVary || answers.size > 1) {
      if (calls >= CALLS || spentMs > limitMs) return run;
    } else if (calls === CALLS_TO_VARY) return { ...run, finding: { kind: "unvaried", calls } };
    else if (spentMs > LIMITS_TO_VARY * limitMs)
      return { ...run, finding: { kind: "time", limitMs, duringLoad: false } };
  }
  throw new Error("the calls came to an end");
}

/** The later calls are a millisecond apart, for a function that seeds its generator from the clock at each. */
async function* endlessCalls({ caller, request, newProcess }: Repetition<AssessedRun>): AsyncGenerator<Observation> {
  yield* caller.inSequence(Array<Request>(CALLS).fill(request), newProcess);
  for (;;) {
    await sleep(1);
    yield await caller.next(request);
  }
}
