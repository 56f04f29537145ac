import type { Limits } from "../problem/problem.ts";
import type { RunLimits } from "../sandbox/sandbox.ts";
import { sum } from "../support/arithmetic.ts";
import type { Request } from "./request.ts";

const LEAST_RETRIES = 2;
const MOST_RETRIES = 25;
const RETRY_MS = 500;

/** A run may go this far past the time limit, so that a near miss can be told from an endless loop. */
const OVERRUN = 1.25;
const LEAST_OVERRUN_MS = 25;
/** The most that one answer may take, as JSON. */
export const REPLY_BYTES = 32 * 2 ** 20;
/** How much is brought back of what a function prints when that is not part of its answer. */
const GLIMPSE_BYTES = 1024;
const BATCH_BYTES = 256 * 1024;

/** Whether a near miss gets another try. A short run gets more, because a busy machine can double its time again and again. */
export function mayRetry(retries: number, cpuMs: number): boolean {
  return retries < LEAST_RETRIES || (retries < MOST_RETRIES && retries * cpuMs < RETRY_MS);
}

export function runLimits({ timeMs, memoryBytes, outputBytes }: Limits, requests: Request[]): RunLimits {
  return {
    cpuMs: Math.max(timeMs * OVERRUN, timeMs + LEAST_OVERRUN_MS),
    idleMs: timeMs + 1000,
    memoryBytes,
    outputBytes,
    replyBytes: REPLY_BYTES,
    keptBytes: requests.some(({ keepsOutput }) => keepsOutput) ? outputBytes : GLIMPSE_BYTES,
  };
}

/** The first requests, as many as are worth sending at once. */
export function nextBatch(requests: readonly Request[]): Request[] {
  const batch: Request[] = [];
  let bytes = 0;
  for (const request of requests) {
    if (bytes > BATCH_BYTES) break;
    batch.push(request);
    bytes += request.payload().length + sum(Object.values(request.files ?? {}).map(({ length }) => length));
  }
  return batch;
}
