// Which assignment a platform's link opens, and which column of its gradebook takes the marks.

import { z } from "zod";
import { sha256 } from "../../support/text.ts";
import type { Scope } from "../courses/course.ts";
import type { Db } from "../storage/database.ts";
import type { Launch } from "./claims.ts";
import { opaqueId, SCOPES } from "./claims.ts";
import { PlatformClient } from "./client.ts";
import { firstTurn } from "./connections.ts";
import type { Connection } from "./enrolment.ts";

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

export async function noteLaunchedLink(
  tx: Db,
  connection: Connection,
  { assignment, lineItem }: Launch,
): Promise<void> {
  const linked = assignment && (await linkedAssignment(tx, connection, assignment));
  if (linked && lineItem) await noteLink(tx, connection, linked, lineItem);
}

/** A column that now belongs to another assignment starts afresh. */
async function noteLink(tx: Db, { context }: Connection, assignmentId: string, lineItem: string): Promise<void> {
  const id = linkIdOf(context.id, lineItem);
  await tx.deleteFrom("ltiLinks").where("id", "=", id).where("assignmentId", "<>", assignmentId).execute();
  await tx
    .insertInto("ltiLinks")
    .values({ id, contextId: context.id, assignmentId, lineItem, released: 0, basis: "", ...firstTurn() })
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
