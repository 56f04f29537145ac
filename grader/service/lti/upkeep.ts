// What a server does in the background for its platforms: reading rosters, and sending marks.

import { setImmediate as pause } from "node:timers/promises";
import { repeat } from "../repeat.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import { findConnection } from "./connections.ts";
import { discoverLinks } from "./links.ts";
import { syncRoster } from "./roster.ts";
import { sendMarks } from "./send.ts";
import type { Renew } from "./turns.ts";
import { inTurn } from "./turns.ts";

const LOOK_MS = 1000;
/** How often the roster and the gradebook's columns are read. */
const SYNC_MS = 15 * 60_000;

/** What it returns stops the work, after the call that is under way. */
export function keepPlatformsInStep(db: Db, onError: (error: unknown) => void): () => Promise<void> {
  let isStopping = false;
  const each = async (table: "ltiContexts" | "ltiLinks", due: Promise<{ id: string }[]>, task: Task): Promise<void> => {
    for (const { id } of await due) {
      if (isStopping) return;
      await inTurn(db, table, id, (renew) => task(db, id, async () => !isStopping && renew())).catch(onError);
      await pause();
    }
  };
  const stops = [
    repeat(LOOK_MS, () => each("ltiContexts", dueContexts(db), sync), onError),
    repeat(LOOK_MS, () => each("ltiLinks", dueLinks(db), sendMarks), onError),
  ];
  return async () => {
    isStopping = true;
    await Promise.all(stops.map((stop) => stop()));
  };
}

type Task = (db: Db, id: string, renew: Renew) => Promise<number>;

async function sync(db: Db, id: string, renew: Renew): Promise<number> {
  const connection = await findConnection(db, id);
  if (connection) await syncRoster(db, connection, renew).finally(() => discoverLinks(db, connection));
  return SYNC_MS;
}

/** Those of platforms that are turned on, in courses that are not archived. */
function activeContexts(db: Db) {
  return db
    .selectFrom("ltiContexts")
    .innerJoin("providers", "providers.id", "providerId")
    .innerJoin("courses", "courses.id", "courseId")
    .select("ltiContexts.id")
    .where((row) => row.and({ enabled: 1, archived: 0 }));
}

function dueContexts(db: Db): Promise<{ id: string }[]> {
  return activeContexts(db).where("dueAt", "<=", now()).execute();
}

function dueLinks(db: Db): Promise<{ id: string }[]> {
  return db
    .selectFrom("ltiLinks")
    .innerJoin("assignments", "assignments.id", "assignmentId")
    .select("ltiLinks.id")
    .where("contextId", "in", activeContexts(db))
    .where("deletedAt", "is", null)
    .where("dueAt", "<=", now())
    .execute();
}
