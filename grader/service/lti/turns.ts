// Work in the background, of which each row has one piece. Its state is in the database, so a restart loses none, and of
// several servers only one does it at a time.

import { randomUUID } from "node:crypto";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import { PlatformFault, TIMEOUT_MS } from "./client.ts";

type TurnTable = "ltiContexts" | "ltiLinks";

/** If a server dies, another takes its work this much later. It is longer than a token and a call together can take. */
const LEASE_MS = 3 * TIMEOUT_MS;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 15 * 60_000;

/** When to try again after this many failures in a row. */
export const retryTime = (failures: number): string =>
  fromNow(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS));

/** Extends the turn, and tells whether it is still this server's. */
export type Renew = () => Promise<boolean>;

/** Does the task if its turn is due and no other server has it. The task gives the milliseconds until its next turn. */
export async function inTurn(
  db: Db,
  table: TurnTable,
  id: string,
  task: (renew: Renew) => Promise<number>,
): Promise<void> {
  const holder = randomUUID();
  const row = db.updateTable(table as "ltiLinks").where("id", "=", id);
  const held = row.where("holder", "=", holder);
  const lease = () => ({ holder, dueAt: fromNow(LEASE_MS) });
  const taken = await row.set(lease()).where("dueAt", "<=", now()).returning("failures").executeTakeFirst();
  if (!taken) return;
  try {
    const pauseMs = await task(async () => !!(await held.set(lease()).returning("id").executeTakeFirst()));
    await held.set({ holder: null, dueAt: fromNow(pauseMs), failures: 0, fault: null }).execute();
  } catch (error) {
    const failures = taken.failures + 1;
    const fault = error instanceof PlatformFault ? error.message : null;
    await held.set({ holder: null, dueAt: retryTime(failures), failures, fault }).execute();
    if (fault === null) throw error;
  }
}

/** Makes a turn due now, unless it is under way. */
export async function hasten(db: Db, table: TurnTable, id: string): Promise<void> {
  await db
    .updateTable(table as "ltiLinks")
    .set({ dueAt: now() })
    .where("id", "=", id)
    .where("holder", "is", null)
    .execute();
}
