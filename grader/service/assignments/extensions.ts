import { logChange } from "../changes/log-change.ts";
import type { Viewer } from "../courses/people.ts";
import { inView, requireStudent } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { lockTeamOf, markedBy } from "../teams/membership.ts";
import { adoptPractice } from "./adopt.ts";
import { requireAssignment } from "./find.ts";
import { refuseCourse } from "./refusals.ts";
import { requireTerms } from "./terms.ts";
import { instantOf } from "./times.ts";

export interface Extension {
  username: string;
  name: string;
  closesAt: string;
}

export async function listExtensions(db: Db, viewer: Viewer, assignmentId: string): Promise<Extension[]> {
  await requireAssignment(db, viewer, assignmentId);
  const rows = await db
    .selectFrom("extensions")
    .innerJoin("users", "users.id", "extensions.userId")
    .select(["userId", "username", "name", "closesAt"])
    .where("assignmentId", "=", assignmentId)
    .orderBy("username")
    .execute();
  return inView(db, viewer, rows);
}

/** Replaces the student's earlier one. `adopted` counts their late work that it brings in time. */
export function extend(db: Db, actor: Actor, assignmentId: string, username: string, typed: string) {
  return db.transaction().execute(async (tx): Promise<Extension & { adopted: number }> => {
    const before = await requireAssignment(tx, actor, assignmentId);
    const { student, assignment, teamId } = await requireTerms(tx, actor, before, username);
    const closesAt = instantOf(typed, assignment.timeZone, "last");
    if (closesAt <= assignment.closesAt) throw refuseCourse("invalid", (say) => say.notLater);
    await storeExtension(tx, assignmentId, student.id, closesAt);
    await logChange(tx, actor, "extension-given", {
      subjects: await markedBy(tx, { userId: student.id, teamId: teamId ?? null }),
      assignment: assignmentId,
      details: { closesAt },
    });
    const adopted = await adoptPractice(tx, actor, await requireAssignment(tx, actor, assignmentId), before);
    return { username: student.username, name: student.name, closesAt, adopted };
  });
}

export async function storeExtension(tx: Db, assignmentId: string, userId: string, closesAt: string): Promise<void> {
  await tx
    .insertInto("extensions")
    .values({ assignmentId, userId, closesAt })
    .onConflict((conflict) => conflict.columns(["assignmentId", "userId"]).doUpdateSet({ closesAt }))
    .execute();
}

export function withdrawExtension(db: Db, actor: Actor, assignmentId: string, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await requireAssignment(tx, actor, assignmentId);
    const { id: userId } = await requireStudent(tx, actor, username);
    const own = tx.deleteFrom("extensions").where((row) => row.and({ assignmentId, userId }));
    const details = await own.returning("closesAt").executeTakeFirst();
    const subjects = await markedBy(tx, { userId, teamId: await lockTeamOf(tx, assignmentId, userId) });
    if (details) await logChange(tx, actor, "extension-withdrawn", { subjects, assignment: assignmentId, details });
  });
}
