import { sha256 } from "../support/text.ts";
import { keyOf } from "../values/order.ts";
import type { GeneratedInput, InputSource } from "./input-source.ts";

/** Bounds the work on large inputs, repeats included, in characters of JSON. */
const MAX_TEXT = 5_000_000;
const BATCH_COST = 1000;

/** The first of these inputs that fails. `stop` ends the search with what has been found so far. */
export type FirstFailure<Failure> = (inputs: GeneratedInput[]) => Promise<Found<Failure> | "stop" | undefined>;

export interface Found<Failure> {
  input: GeneratedInput;
  failure: Failure;
}

/**
 * The smallest failing input that can be reached from this one, or by a sweep of smaller shapes. Both are bounded by counts
 * of runs and not by time, so that a result repeats.
 */
export async function minimise<Failure>(
  start: Found<Failure>,
  source: InputSource,
  firstFailure: FirstFailure<Failure>,
  { shrinkRuns, sweepRuns }: { shrinkRuns: number; sweepRuns: number },
): Promise<Found<Failure>> {
  const shrunk = await shrink(start, source, firstFailure, shrinkRuns);
  if (shrunk.stopped) return shrunk.best;
  const swept = await firstFailure(await source.smallerThan(shrunk.best.input, sweepRuns));
  return swept && swept !== "stop" ? swept : shrunk.best;
}

async function shrink<Failure>(
  start: Found<Failure>,
  source: InputSource,
  firstFailure: FirstFailure<Failure>,
  mostRuns: number,
): Promise<{ best: Found<Failure>; stopped: boolean }> {
  const tried = new Set([sha256(keyOf(start.input.values))]);
  let text = 0;
  let allowedAt = keyOf(start.input.values).length;
  let best = start;
  let batches = source.smaller(start.input);
  while (tried.size <= mostRuns && text <= MAX_TEXT) {
    const batch = await batches.next();
    if (batch.done) break;
    const untried = new Map<string, GeneratedInput>();
    // A batch costs something even when it is empty or all repeats, so that an arbitrary cannot shrink for ever.
    text += BATCH_COST;
    for (const input of batch.value) {
      const key = keyOf(input.values);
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
    const size = keyOf(found.input.values).length;
    if (size <= allowedAt / 2) {
      text = 0;
      allowedAt = size;
    }
    best = found;
    batches = source.smaller(found.input);
  }
  return { best, stopped: false };
}
