import { DAY } from "../classroom/grades/clock.ts";
import type { Db } from "./storage/database.ts";
import { fromNow, now } from "./storage/tables.ts";

const KEPT_MS = 2 * DAY;
const SIGN_INS_KEPT_MS = 365 * DAY;

/** Deletes expired tokens, old sign-ins and launches, and old runs that belong to no submission. */
export async function tidy(db: Db): Promise<void> {
  await db.deleteFrom("tokens").where("expiresAt", "<", now()).execute();
  await db
    .deleteFrom("accessEvents")
    .where("kind", "=", "sign-in")
    .where("at", "<", fromNow(-SIGN_INS_KEPT_MS))
    .execute();
  await db.deleteFrom("launches").where("at", "<", fromNow(-KEPT_MS)).execute();
  await db.deleteFrom("jobs").where("submissionId", "is", null).where("finishedAt", "<", fromNow(-KEPT_MS)).execute();
}
