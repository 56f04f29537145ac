import type { Db } from "../storage/database.ts";
import { adoptPractice } from "./adopt.ts";
import { refuseCourse, requireAssignment, requireStudent } from "./find.ts";
import { instantOf } from "./times.ts";

export interface Extension {
  username: string;
  name: string;
  closesAt: string;
}

export async function listExtensions(db: Db, assignmentId: string): Promise<Extension[]> {
  await requireAssignment(db, assignmentId);
  return db
    .selectFrom("extensions")
    .innerJoin("users", "users.id", "extensions.userId")
    .select(["username", "name", "closesAt"])
    .where("assignmentId", "=", assignmentId)
    .orderBy("username")
    .execute();
}

/** Replaces the student's earlier one. `adopted` counts their late work that it brings in time. */
export function extend(db: Db, assignmentId: string, username: string, typed: string) {
  return db.transaction().execute(async (tx): Promise<Extension & { adopted: number }> => {
    const assignment = await requireAssignment(tx, assignmentId);
    const student = await requireStudent(tx, username);
    const closesAt = instantOf(typed, assignment.timeZone, "last");
    if (closesAt <= assignment.closesAt) throw refuseCourse("invalid", (say) => say.notLater);
    await tx
      .insertInto("extensions")
      .values({ assignmentId, userId: student.id, closesAt })
      .onConflict((conflict) => conflict.columns(["assignmentId", "userId"]).doUpdateSet({ closesAt }))
      .execute();
    const adopted = await adoptPractice(tx, await requireAssignment(tx, assignmentId), assignment);
    return { username: student.username, name: student.name, closesAt, adopted };
  });
}

export async function withdrawExtension(db: Db, assignmentId: string, username: string): Promise<void> {
  await requireAssignment(db, assignmentId);
  const { id: userId } = await requireStudent(db, username);
  await db
    .deleteFrom("extensions")
    .where((row) => row.and({ assignmentId, userId }))
    .execute();
}
