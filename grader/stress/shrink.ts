import { keyOf } from "../values/order.ts";
import { sha256 } from "../values/text.ts";
import { type Candidate, type InputSource, take } from "./inputs.ts";

// Counts of calls, not times, so that a result repeats.
const SHRINK_CALLS = 1000;
const SWEEP_CALLS = 4000;
const BATCH = 8;

/** The first of these inputs that fails. `stop` ends the search with what has been found so far. */
export type FirstFailure<Failure> = (inputs: Candidate[]) => Promise<Found<Failure> | "stop" | undefined>;

export interface Found<Failure> {
  input: Candidate;
  failure: Failure;
}

/** The smallest failing input that can be reached from this one. */
export async function minimise<Failure>(
  start: Found<Failure>,
  source: InputSource,
  firstFailure: FirstFailure<Failure>,
): Promise<Found<Failure>> {
  const shrunk = await shrink(start, source, firstFailure);
  if (shrunk.stopped) return shrunk.best;
  const swept = await firstFailure(source.smallerThan(shrunk.best.input, SWEEP_CALLS));
  return swept && swept !== "stop" ? swept : shrunk.best;
}

async function shrink<Failure>(start: Found<Failure>, source: InputSource, firstFailure: FirstFailure<Failure>) {
  const fingerprint = ({ args }: Candidate): string => sha256(keyOf(args));
  const tried = new Set([fingerprint(start.input)]);
  let best = start;
  let steps = start.input.smaller()[Symbol.iterator]();
  while (tried.size <= SHRINK_CALLS) {
    const batch = source.guard(() => take(steps, BATCH));
    if (batch.length === 0) break;
    const untried = batch.filter((input) => !tried.has(fingerprint(input)));
    const found = await firstFailure(untried);
    if (found === "stop") return { best, stopped: true };
    for (const input of found ? untried.slice(0, untried.indexOf(found.input) + 1) : untried)
      tried.add(fingerprint(input));
    if (!found) continue;
    best = found;
    steps = source.guard(() => found.input.smaller()[Symbol.iterator]());
  }
  return { best, stopped: false };
}
