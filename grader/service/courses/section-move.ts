// A student who changes section keeps their work, and is not given a zero for what the new section did without them.

import { adoptPractice } from "../assignments/adopt.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments, isWatched } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import { forSections } from "../assignments/schedules.ts";
import type { Author } from "../changes/log-change.ts";
import { logChange } from "../changes/log-change.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { Scope } from "./course.ts";
import type { Viewer } from "./people.ts";
import { inView, requireStudent } from "./people.ts";
import type { Actor } from "./permissions.ts";

export interface FormerSections {
  username: string;
  name: string;
  sections: string[];
}

/** In each assignment, the student either takes the new sections' times or stays under those that they come from. */
export async function keepWorkOnMove(
  tx: Db,
  author: Author & Scope,
  userId: string,
  from: string[],
  to: string[],
): Promise<void> {
  const rows = await tx.selectFrom("formerSections").selectAll().where("userId", "=", userId).execute();
  for (const assignment of await allAssignments(tx, author)) {
    const former = rows.find(({ assignmentId }) => assignmentId === assignment.id);
    const before = forSections(assignment, former ? JSON.parse(former.sections) : from);
    const after = forSections(assignment, to);
    const isSame = JSON.stringify(before) === JSON.stringify(after);
    if (former && isSame) await forgetFormer(tx, author, assignment.id, userId);
    if (former || isSame) continue;
    if (await stays(tx, userId, from, before, after)) await keepFormer(tx, author, assignment.id, userId, from);
    else await adoptOwnPractice(tx, author, assignment, before, userId);
  }
}

/** With no work, they stay where the move would give them a zero, or lift one. A first section brings its zeros. */
async function stays(
  tx: Db,
  userId: string,
  from: string[],
  before: Assignment | undefined,
  after: Assignment | undefined,
): Promise<boolean> {
  if (before && before.opensAt <= now() && (await hasWork(tx, before, userId))) return !canFollow(before, after);
  if (!after) return !!before && isOver(before);
  return isOver(after) && (from.length > 0 || (!!before && !isOver(before)));
}

async function keepFormer(
  tx: Db,
  author: Author,
  assignmentId: string,
  userId: string,
  sections: string[],
): Promise<void> {
  await tx
    .insertInto("formerSections")
    .values({ assignmentId, userId, sections: JSON.stringify(sections) })
    .execute();
  await logChange(tx, author, "former-times-kept", {
    subjects: [userId],
    assignment: assignmentId,
    details: { sections },
  });
}

/** Gives the sections that they had stayed under, if any. */
async function forgetFormer(
  tx: Db,
  author: Author,
  assignmentId: string,
  userId: string,
): Promise<string[] | undefined> {
  const own = tx.deleteFrom("formerSections").where((row) => row.and({ assignmentId, userId }));
  const former = await own.returning("sections").executeTakeFirst();
  if (former) await logChange(tx, author, "former-times-dropped", { subjects: [userId], assignment: assignmentId });
  return former && JSON.parse(former.sections);
}

/** `before` is the assignment as the student had it, so it must not be read again by their new sections. */
function adoptOwnPractice(
  tx: Db,
  author: Author & Scope,
  whole: Assignment,
  before: Assignment | undefined,
  userId: string,
): Promise<number> {
  return adoptPractice(tx, author, whole, before && { ...before, sections: [], schedules: [] }, userId);
}

/** The students who have stayed under their former sections in this assignment. */
export async function listFormerSections(db: Db, viewer: Viewer, assignmentId: string): Promise<FormerSections[]> {
  await requireAssignment(db, viewer, assignmentId);
  const rows = await db
    .selectFrom("formerSections")
    .innerJoin("users", "users.id", "userId")
    .select(["userId", "username", "name", "sections"])
    .where("assignmentId", "=", assignmentId)
    .orderBy("username")
    .execute();
  return (await inView(db, viewer, rows)).map(({ username, name, sections }) => ({
    username,
    name,
    sections: JSON.parse(sections),
  }));
}

/** Puts the student under the sections that they are in now, as after a move that was a mistake. */
export function dropFormerSections(db: Db, actor: Actor, assignmentId: string, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const assignment = await requireAssignment(tx, actor, assignmentId);
    const { id } = await requireStudent(tx, actor, username);
    const former = await forgetFormer(tx, actor, assignmentId, id);
    if (former) await adoptOwnPractice(tx, actor, assignment, forSections(assignment, former), id);
  });
}

const isOver = ({ closesAt }: Assignment): boolean => closesAt < now();

/** Work follows its author if the new section's times cover it. An exam's never does, or it could be sat twice. */
function canFollow(before: Assignment, after: Assignment | undefined): boolean {
  return !!after && !isWatched(before) && after.opensAt <= now() && after.closesAt >= before.closesAt;
}

async function hasWork(tx: Db, { id: assignmentId }: Assignment, userId: string): Promise<boolean> {
  const whose = { assignmentId, userId };
  for (const table of ["submissions", "overrides", "gradeOverrides", "teamMembers", "extensions"] as const)
    if (
      await tx
        .selectFrom(table)
        .select("userId")
        .where((row) => row.and(whose))
        .limit(1)
        .executeTakeFirst()
    )
      return true;
  const started = tx.selectFrom("sittings").select("userId").where("startedAt", "is not", null);
  return (await started.where((row) => row.and(whose)).executeTakeFirst()) !== undefined;
}
