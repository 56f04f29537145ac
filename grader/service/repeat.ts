import { setTimeout as delay } from "node:timers/promises";

/** Runs a task again and again, with a pause before each run. What it returns stops that, and waits for a run to end. */
export function repeat(
  pauseMs: number,
  task: () => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    while (await delay(pauseMs, true, { signal: stop.signal }).catch(() => false)) await task().catch(onError);
  })();
  return () => {
    stop.abort();
    return running;
  };
}
