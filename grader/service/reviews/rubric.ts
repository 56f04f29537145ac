// An assignment's rubric. A change to an item changes every mark that has it.

import { reviewing } from "../../messages/reviewing.ts";
import type { Assignment, ReviewRule } from "../assignments/assignments.ts";
import { holds } from "../assignments/assignments.ts";
import { openedAssignment } from "../assignments/find.ts";
import { refuseCourse } from "../assignments/refusals.ts";
import type { Visitor } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

export const refuseReview = refuser(reviewing);

export type RubricItem = Pick<Tables["rubricItems"], "id" | "problem" | "text" | "points">;

const MOST_ITEMS = 500;

/** The assignment, for a grader. It refuses one that is not reviewed by hand. */
export async function reviewedAssignment(
  db: Db,
  visitor: Visitor,
  id: string,
): Promise<Assignment & { review: ReviewRule }> {
  const assignment = await openedAssignment(db, visitor, id);
  if (!assignment.review) throw refuseReview("conflict", (say) => say.notReviewed);
  return { ...assignment, review: assignment.review };
}

/** In the order in which they were made. With `problem`, only those that are for it. */
export async function rubricOf(db: Db, assignmentId: string, problem?: string): Promise<RubricItem[]> {
  const items = await db
    .selectFrom("rubricItems")
    .select(["id", "problem", "text", "points"])
    .where("assignmentId", "=", assignmentId)
    .orderBy("createdAt")
    .orderBy("id")
    .execute();
  return items.filter((item) => problem === undefined || item.problem === null || item.problem === problem);
}

export function addRubricItem(db: Db, visitor: Visitor, assignmentId: string, item: RubricItem): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const assignment = await reviewedAssignment(tx, visitor, assignmentId);
    const problem = item.problem?.normalize() ?? null;
    if (problem !== null && !holds(assignment, problem))
      throw refuseCourse("invalid", (say) => say.notInAssignment(problem));
    const others = await tx
      .selectFrom("rubricItems")
      .select("createdAt")
      .where("assignmentId", "=", assignmentId)
      .execute();
    if (others.length >= MOST_ITEMS) throw refuseReview("too-large", (say) => say.tooManyItems(MOST_ITEMS));
    // An item's place gives it its key, so a new one must sort last even within a millisecond.
    const createdAt = new Date(
      Math.max(Date.now(), ...others.map((one) => Date.parse(one.createdAt) + 1)),
    ).toISOString();
    await tx
      .insertInto("rubricItems")
      .values({ ...item, problem, assignmentId, createdAt })
      .execute();
    await logItem(tx, visitor, assignmentId, item.text, { from: null, to: item.points });
  });
}

export function changeRubricItem(
  db: Db,
  visitor: Visitor,
  assignmentId: string,
  { id, text, points }: Omit<RubricItem, "problem">,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const before = await requireItem(tx, visitor, assignmentId, id);
    await tx.updateTable("rubricItems").set({ text, points }).where("id", "=", id).execute();
    if (points !== before.points) await logItem(tx, visitor, assignmentId, text, { from: before.points, to: points });
  });
}

/** One that is in use is refused, since taking it off every review could not be undone. */
export function deleteRubricItem(db: Db, visitor: Visitor, assignmentId: string, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { text, points } = await requireItem(tx, visitor, assignmentId, id);
    const uses = await tx.selectFrom("reviewItems").select("submissionId").where("itemId", "=", id).execute();
    if (uses.length > 0) throw refuseReview("conflict", (say) => say.itemInUse(uses.length));
    await tx.deleteFrom("rubricItems").where("id", "=", id).execute();
    await logItem(tx, visitor, assignmentId, text, { from: points, to: null });
  });
}

async function requireItem(tx: Db, visitor: Visitor, assignmentId: string, id: string): Promise<RubricItem> {
  await reviewedAssignment(tx, visitor, assignmentId);
  const item = (await rubricOf(tx, assignmentId)).find((one) => one.id === id);
  if (!item) throw notFound();
  return item;
}

function logItem(tx: Db, actor: Actor, assignment: string, item: string, points: object): Promise<void> {
  return logChange(tx, actor, "rubric-changed", { assignment, details: { item, points } });
}
