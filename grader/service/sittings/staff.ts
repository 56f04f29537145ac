// What staff do to one student's sitting.

import { recordAccess } from "../accounts/access-events.ts";
import { lockUser } from "../accounts/users.ts";
import { adoptPractice } from "../assignments/adopt.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { Visitor } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import type { Viewer } from "../courses/people.ts";
import { inView, requireStudent } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";

/** Replaces what the student had. It lengthens their timer and their closing time alike, and 0 withdraws it. */
export function setExtraTime(
  db: Db,
  actor: Actor,
  assignmentId: string,
  username: string,
  extraMinutes: number,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const before = await requireAssignment(tx, actor, assignmentId);
    const { id: userId } = await requireStudent(tx, actor, username);
    await tx
      .insertInto("sittings")
      .values({ assignmentId, userId, extraMinutes })
      .onConflict((conflict) => conflict.columns(["userId", "assignmentId"]).doUpdateSet({ extraMinutes }))
      .execute();
    await logChange(tx, actor, "extra-time-set", {
      subjects: [userId],
      assignment: assignmentId,
      details: { minutes: extraMinutes },
    });
    await adoptPractice(tx, actor, await requireAssignment(tx, actor, assignmentId), before);
  });
}

export async function listExtraTime(
  db: Db,
  viewer: Viewer,
  assignmentId: string,
): Promise<{ username: string; name: string; extraMinutes: number }[]> {
  const rows = await db
    .selectFrom("sittings")
    .innerJoin("users", "users.id", "sittings.userId")
    .select(["userId", "username", "name", "extraMinutes"])
    .where("assignmentId", "=", assignmentId)
    .where("extraMinutes", ">", 0)
    .orderBy("username")
    .execute();
  return inView(db, viewer, rows);
}

/** Signs out the session that has the student's exam, so that they can resume it in another. Their time runs on. */
export function releaseSession(db: Db, actor: Visitor, assignmentId: string, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await requireAssignment(tx, actor, assignmentId);
    const { id: userId } = await requireStudent(tx, actor, username);
    await lockUser(tx, userId);
    const whose = { assignmentId, userId };
    const sitting = await tx
      .selectFrom("sittings")
      .select("session")
      .where((row) => row.and(whose))
      .executeTakeFirst();
    if (!sitting?.session) return;
    await tx.deleteFrom("tokens").where("id", "=", sitting.session).execute();
    await tx
      .updateTable("sittings")
      .set({ session: null })
      .where((row) => row.and(whose))
      .execute();
    await recordAccess(tx, { ...whose, kind: "release", address: actor.address });
  });
}
