import { cuts, without } from "../../../reference/shrink-grid.ts";
import { hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Trial } from "../../problem/task.ts";
import type { Assessed } from "./trial-runner.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

const MAX_REPLAYS = 40;

/** Finds the fewest of the `earlier` calls that break a call which is right alone and was wrong after them. */
export async function blameEarlierCalls<Of extends Trial>(
  suspect: Assessed<Of>,
  earlier: Of[],
  runner: TrialRunner,
): Promise<Assessed<Of>> {
  const replay = async (previous: Of[]): Promise<Assessed<Of> | undefined> => {
    const assessed: Assessed<Of>[] = [];
    for await (const one of runner.inSequence<Of>([...previous, suspect], true)) assessed.push(one);
    const last = assessed[previous.length];
    return last && !passed(last) && !hitLimit(last.finding) ? last : undefined;
  };
  let previous = earlier;
  let failure = earlier.length > 0 ? await replay(previous) : undefined;
  if (!failure)
    return {
      ...suspect,
      previous: [],
      finding: verdictOf(suspect.finding) === "wrong-answer" ? { kind: "unsteady" } : suspect.finding,
    };

  let shorter = cuts(previous.length, 1);
  for (let replays = 0; replays < MAX_REPLAYS; replays++) {
    const cut = shorter.next();
    if (cut.done) break;
    const again = await replay(without(previous, cut.value));
    if (!again) continue;
    failure = again;
    previous = without(previous, cut.value);
    shorter = cuts(previous.length, 1);
  }
  const isWrongAnswer = verdictOf(failure.finding) !== "runtime-error";
  return {
    ...failure,
    previous: previous.map(({ input }) => input),
    finding: isWrongAnswer ? { kind: "state" } : failure.finding,
  };
}
