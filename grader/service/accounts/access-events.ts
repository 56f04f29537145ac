// The record of where accounts were used from: each sign-in, and what happened around an exam.

import { randomUUID } from "node:crypto";
import type { Db } from "../storage/database.ts";
import { fromNow, now, type Tables } from "../storage/tables.ts";

export type AccessEvent = Tables["accessEvents"];

type NewEvent = Omit<AccessEvent, "id" | "at">;

const REPEAT_MS = 10 * 60_000;
const MOST_LISTED = 20;

export async function recordAccess(db: Db, event: NewEvent): Promise<void> {
  await db
    .insertInto("accessEvents")
    .values({ ...event, id: randomUUID(), at: now() })
    .execute();
}

/** Records it unless the same happened a moment ago, because an open page asks again every few seconds. */
export async function recordAccessOnce(db: Db, event: NewEvent): Promise<void> {
  if ((await countRecent(db, event, REPEAT_MS)) === 0) await recordAccess(db, event);
}

export async function countRecent(db: Db, like: Partial<NewEvent>, withinMs: number): Promise<number> {
  const { count } = await db
    .selectFrom("accessEvents")
    .select(({ fn }) => fn.countAll().as("count"))
    .where((row) => row.and(like))
    .where("at", ">", fromNow(-withinMs))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** The latest first. */
export function recentSignIns(db: Db, userId: string): Promise<Pick<AccessEvent, "address" | "at">[]> {
  return db
    .selectFrom("accessEvents")
    .select(["address", "at"])
    .where((row) => row.and({ userId, kind: "sign-in" }))
    .orderBy("at", "desc")
    .limit(MOST_LISTED)
    .execute();
}
