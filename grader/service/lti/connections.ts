// A platform's course is connected to one here, by someone who teaches both. It is never matched by its name, which any
// teacher on the platform could choose.

import { platforms } from "../../messages/platforms.ts";
import { sha256 } from "../../support/text.ts";
import type { Author } from "../changes/log-change.ts";
import { logChange } from "../changes/log-change.ts";
import type { Course, Scope } from "../courses/course.ts";
import { findCourse } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Platform } from "../providers/provider.ts";
import { enabledPlatforms } from "../providers/provider.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Turn } from "../storage/platform-tables.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";
import type { Launch } from "./claims.ts";

export const refusePlatform = refuser(platforms);

export interface Connection {
  context: Tables["ltiContexts"];
  course: Course;
  platform: Platform;
}

/** The columns of a task that is due at once. */
export const firstTurn = (): Turn => ({ dueAt: now(), holder: null, failures: 0, fault: null });

/** A platform's id for a course holds only within one deployment. */
export function contextIdOf(platform: Platform, { deployment, context }: Launch): string {
  return sha256(JSON.stringify([platform.id, deployment, context.id])).slice(0, 32);
}

/** Undefined if there is none, or its platform is turned off. */
export async function findConnection(db: Db, id: string): Promise<Connection | undefined> {
  const context = await db.selectFrom("ltiContexts").selectAll().where("id", "=", id).executeTakeFirst();
  const platform = context && (await enabledPlatforms(db)).find((one) => one.id === context.providerId);
  const course = platform && (await findCourse(db, context.courseId));
  return course && { context, course, platform };
}

export async function connect(tx: Db, actor: Author & Scope, platform: Platform, launch: Launch): Promise<void> {
  const { title } = launch.context;
  const row = { id: contextIdOf(platform, launch), providerId: platform.id, courseId: actor.course.id, title };
  const added = await tx
    .insertInto("ltiContexts")
    .values({ ...row, ...firstTurn(), rosterUrl: null, lineItemsUrl: null, syncedAt: null, leftOut: "[]" })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!added) throw refusePlatform("conflict", (say) => say.alreadyConnected);
  await noteServices(tx, row.id, launch);
  await logChange(tx, actor, "platform-connected", { details: { name: platform.name, title } });
}

/**
 * A launch says where the services are, and one that leaves a service out changes nothing. Moodle names the roster only once
 * a link is opened, and it is then read at once.
 */
export async function noteServices(
  db: Db,
  id: string,
  { context: { title, rosterUrl, lineItemsUrl } }: Launch,
): Promise<void> {
  const row = db.updateTable("ltiContexts").where("id", "=", id);
  if (rosterUrl) await row.set({ rosterUrl, dueAt: now(), holder: null }).where("rosterUrl", "is", null).execute();
  await row.set({ title, rosterUrl, lineItemsUrl }).execute();
}

/** The members and their work stay. */
export function disconnect(db: Db, actor: Actor, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const own = tx.deleteFrom("ltiContexts").where((row) => row.and({ id, courseId: actor.course.id }));
    const details = await own.returning("title").executeTakeFirst();
    if (!details) throw notFound();
    await logChange(tx, actor, "platform-disconnected", { details });
  });
}
