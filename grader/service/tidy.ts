import { DAY } from "../classroom/grades/clock.ts";
import type { Db } from "./storage/database.ts";
import { fromNow, now } from "./storage/tables.ts";

const KEPT_MS = 2 * DAY;

/** Deletes expired tokens, and old runs that belong to no submission. */
export async function tidy(db: Db): Promise<void> {
  await db.deleteFrom("tokens").where("expiresAt", "<", now()).execute();
  await db.deleteFrom("jobs").where("submissionId", "is", null).where("finishedAt", "<", fromNow(-KEPT_MS)).execute();
}
