import type { Input, Limits } from "../problem/problem.ts";
import type { RunLimits } from "../sandbox/sandbox.ts";

const [LEAST_RETRIES, MOST_RETRIES] = [2, 25];
const RETRY_MS = 500;

/** A run may go this far past the time limit, so that a near miss can be told from an endless loop. */
const OVERRUN = 1.25;
const LEAST_OVERRUN_MS = 25;
const REPLY_BYTES = 32 * 2 ** 20;
/** How much is brought back of what a function prints when that is not part of its answer. */
const GLIMPSE_BYTES = 1024;
const BATCH_BYTES = 256 * 1024;

/** A busy machine can double the CPU time of a short run several times in a row, so a short run gets more tries. */
export function mayRetry(retries: number, cpuMs: number): boolean {
  return retries < LEAST_RETRIES || (retries < MOST_RETRIES && retries * cpuMs < RETRY_MS);
}

export function runLimits({ timeMs, memoryBytes, outputBytes }: Limits, inputs: Input[]): RunLimits {
  return {
    cpuMs: Math.max(timeMs * OVERRUN, timeMs + LEAST_OVERRUN_MS),
    idleMs: timeMs + 1000,
    memoryBytes,
    outputBytes,
    replyBytes: REPLY_BYTES,
    keptBytes: inputs.some(({ signature }) => signature.prints) ? outputBytes : GLIMPSE_BYTES,
  };
}

/** The first inputs, as many as are worth sending at once. */
export function nextBatch(inputs: readonly Input[], bytesOf: (input: Input) => number): Input[] {
  const batch: Input[] = [];
  let bytes = 0;
  for (const input of inputs) {
    if (bytes > BATCH_BYTES) break;
    batch.push(input);
    bytes += bytesOf(input);
  }
  return batch;
}
