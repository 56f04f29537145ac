// Which assignment a platform's link opens, and which column of its gradebook takes the marks.

import { z } from "zod";
import { sha256 } from "../../support/text.ts";
import type { Scope } from "../courses/course.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { Launch } from "./claims.ts";
import { opaqueId, SCOPES } from "./claims.ts";
import { PlatformClient } from "./client.ts";
import type { Connection } from "./connections.ts";
import { firstTurn } from "./connections.ts";
import type { Score } from "./scores.ts";

/** A link that was copied to a new term on the platform finds the assignment's copy here. */
export async function linkedAssignment(db: Db, { course }: Scope, id: string): Promise<string | undefined> {
  const named = await db.selectFrom("assignments").select("origin").where("id", "=", id).executeTakeFirst();
  const origin = named?.origin ?? id;
  const found = db
    .selectFrom("assignments")
    .select("id")
    .where("courseId", "=", course.id)
    .where("deletedAt", "is", null)
    .where((row) => row.or({ id: origin, origin }));
  return (await found.executeTakeFirst())?.id;
}

/** A link that no longer names an assignment takes no more marks. */
export async function noteLaunchedLink(
  tx: Db,
  connection: Connection,
  { assignment, lineItem }: Launch,
): Promise<void> {
  if (!lineItem) return;
  const linked = assignment && (await linkedAssignment(tx, connection, assignment));
  if (linked) await noteLink(tx, connection, linked, lineItem);
  else if (!assignment)
    await tx.deleteFrom("ltiLinks").where("id", "=", linkIdOf(connection.context.id, lineItem)).execute();
}

/** If the column now belongs to another assignment, the marks that it was given are taken back. */
async function noteLink(tx: Db, { context }: Connection, assignmentId: string, lineItem: string): Promise<void> {
  const id = linkIdOf(context.id, lineItem);
  const fresh = { assignmentId, releasedUntil: null, basis: "" };
  const other = tx.updateTable("ltiLinks").where("id", "=", id).where("assignmentId", "<>", assignmentId);
  const takenBack = {
    score: JSON.stringify({ grade: null, scale: 1 } satisfies Score),
    state: "waiting",
    dueAt: now(),
  } as const;
  if (await other.set(fresh).returning("id").executeTakeFirst())
    await tx.updateTable("ltiScores").set(takenBack).where("linkId", "=", id).execute();
  await tx
    .insertInto("ltiLinks")
    .values({ id, contextId: context.id, lineItem, ...fresh, ...firstTurn() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The query is left out, because a platform may give the same column with and without one. */
function linkIdOf(contextId: string, lineItem: string): string {
  return sha256(`${contextId} ${lineItem.split("?")[0]}`).slice(0, 32);
}

const lineItems = z.array(z.object({ id: z.string().max(2000), resourceId: opaqueId.catch("") }));

/** Finds the columns of links that nobody has opened yet. A launch's word on a column comes before this. */
export async function discoverLinks(db: Db, connection: Connection): Promise<void> {
  const { context, platform } = connection;
  if (!context.lineItemsUrl) return;
  const known = await db.selectFrom("ltiLinks").select("id").where("contextId", "=", context.id).execute();
  const type = "application/vnd.ims.lis.v2.lineitemcontainer+json";
  for await (const items of new PlatformClient(db, platform).pages(
    context.lineItemsUrl,
    SCOPES.lineItems,
    type,
    lineItems,
  ))
    for (const { id, resourceId } of items) {
      const isNew = !known.some((link) => link.id === linkIdOf(context.id, id));
      const assignment = isNew && (await linkedAssignment(db, connection, resourceId));
      if (assignment) await noteLink(db, connection, assignment, id);
    }
}
