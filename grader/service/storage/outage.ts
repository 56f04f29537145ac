import { setTimeout as delay } from "node:timers/promises";
import type { Log } from "../log.ts";

const RETRY_MS = 1000;

/** The database could not be reached, or could not answer just now. A commit that ends so may still have happened. */
export class Outage extends Error {
  override name = "Outage";
}

/** Tries until the database answers. The task must be safe to repeat. */
export async function retryThroughOutage<Answer>(task: () => Promise<Answer>, log: Log): Promise<Answer> {
  for (let tries = 0; ; tries++) {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      if (tries % 30 === 0) log("warn", "database-away", { cause: error.message });
      await delay(RETRY_MS);
    }
  }
}
