// What staff do to one student's sitting.

import { recordAccess } from "../accounts/access-events.ts";
import { lockUser } from "../accounts/users.ts";
import type { Visitor } from "../assignments/access.ts";
import { adoptPractice } from "../assignments/adopt.ts";
import { requireAssignment, requireStudent } from "../assignments/find.ts";
import type { Db } from "../storage/database.ts";

/** Replaces what the student had. It lengthens their timer and their closing time alike, and 0 withdraws it. */
export function setExtraTime(db: Db, assignmentId: string, username: string, extraMinutes: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const before = await requireAssignment(tx, assignmentId);
    const { id: userId } = await requireStudent(tx, username);
    await tx
      .insertInto("sittings")
      .values({ assignmentId, userId, extraMinutes })
      .onConflict((conflict) => conflict.columns(["userId", "assignmentId"]).doUpdateSet({ extraMinutes }))
      .execute();
    await adoptPractice(tx, await requireAssignment(tx, assignmentId), before);
  });
}

export function listExtraTime(
  db: Db,
  assignmentId: string,
): Promise<{ username: string; name: string; extraMinutes: number }[]> {
  return db
    .selectFrom("sittings")
    .innerJoin("users", "users.id", "sittings.userId")
    .select(["username", "name", "extraMinutes"])
    .where("assignmentId", "=", assignmentId)
    .where("extraMinutes", ">", 0)
    .orderBy("username")
    .execute();
}

/** Signs out the session that has the student's exam, so that they can resume it in another. Their time runs on. */
export function releaseSession(db: Db, { address }: Visitor, assignmentId: string, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await requireAssignment(tx, assignmentId);
    const { id: userId } = await requireStudent(tx, username);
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
    await recordAccess(tx, { ...whose, kind: "release", address });
  });
}
