import { cuts, without } from "../../../reference/shrink-grid.ts";
import { hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Trial } from "../assess.ts";
import { type Examined, type Examiner, passed } from "./trial-runner.ts";

const MAX_REPLAYS = 40;

/** For a call that is right alone and was wrong after `earlier`: finds the fewest of those calls that break it. */
export async function blameEarlierCalls<Of extends Trial>(
  suspect: Examined<Of>,
  earlier: Of[],
  examiner: Examiner,
): Promise<Examined<Of>> {
  const replay = async (previous: Of[]): Promise<Examined<Of> | undefined> => {
    const examined: Examined<Of>[] = [];
    for await (const one of examiner.inSequence<Of>([...previous, suspect], true)) examined.push(one);
    const last = examined[previous.length];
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
    [failure, previous] = [again, without(previous, cut.value)];
    shorter = cuts(previous.length, 1);
  }
  const isWrongAnswer = verdictOf(failure.finding) !== "runtime-error";
  return {
    ...failure,
    previous: previous.map(({ input }) => input),
    finding: isWrongAnswer ? { kind: "state" } : failure.finding,
  };
}
