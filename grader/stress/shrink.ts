import { sha256 } from "../support/text.ts";
import { keyOf } from "../values/order.ts";
import { type Candidate, type InputSource, take } from "./inputs.ts";

// Counts of calls, not times, so that a result repeats.
const SHRINK_CALLS = 1000;
/** Each costs a process. */
const PROGRAM_SHRINK_CALLS = 100;
const SWEEP_CALLS = 4000;
const BATCH = 8;
/** Bounds the work on large inputs, repeats included, in characters of JSON. */
const MAX_TEXT = 5_000_000;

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
  const tried = new Set([sha256(keyOf(start.input.args))]);
  let text = 0;
  let allowedAt = keyOf(start.input.args).length;
  let best = start;
  let steps = source.guard(() => start.input.smaller()[Symbol.iterator]());
  const mostCalls = start.input.signature.isProgram ? PROGRAM_SHRINK_CALLS : SHRINK_CALLS;
  while (tried.size <= mostCalls && text <= MAX_TEXT) {
    const batch = source.guard(() => take(steps, BATCH));
    if (batch.length === 0) break;
    const untried = new Map<string, Candidate>();
    for (const input of batch) {
      const key = keyOf(input.args);
      const fingerprint = sha256(key);
      text += key.length;
      if (!tried.has(fingerprint) && !untried.has(fingerprint)) untried.set(fingerprint, input);
    }
    const found = await firstFailure([...untried.values()]);
    if (found === "stop") return { best, stopped: true };
    for (const [fingerprint, input] of untried) {
      tried.add(fingerprint);
      if (input === found?.input) break;
    }
    if (!found) continue;
    // Halving earns a new allowance, so that a long input still gets all the way down.
    const size = keyOf(found.input.args).length;
    if (size <= allowedAt / 2) [text, allowedAt] = [0, size];
    best = found;
    steps = source.guard(() => found.input.smaller()[Symbol.iterator]());
  }
  return { best, stopped: false };
}
