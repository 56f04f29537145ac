// What a grader does to a review. Each change stands by itself, so two graders at one submission undo nothing of each other's.

import { randomUUID } from "node:crypto";
import type { Visitor } from "../assignments/states.ts";
import type { Details } from "../changes/log-change.ts";
import { differences, logChange } from "../changes/log-change.ts";
import { idsInView } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";
import { inSections } from "../submissions/visible.ts";
import { asTextFiles, namedFiles } from "../submissions/work.ts";
import { refuseReview, rubricOf } from "./rubric.ts";
import type { StoredReview } from "./stored.ts";
import type { Target } from "./target.ts";
import { reviewTarget, reviewTargets } from "./target.ts";

export type ReviewChange = Partial<Pick<StoredReview, "done" | "adjustment" | "summary">>;

/** Other submissions that get the same, such as those with the same mistake. */
interface AlsoFor {
  alsoFor?: string[];
}

export interface NewComment extends AlsoFor {
  text: string;
  file?: string | null;
  line?: number | null;
}

export function changeReview(db: Db, visitor: Visitor, id: string, change: ReviewChange): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const target = await reviewTarget(tx, visitor, id);
    const row = await touch(tx, visitor, target);
    const before = { done: row.done === 1, adjustment: row.adjustment };
    const { done = before.done, adjustment = before.adjustment, summary = row.summary } = change;
    await tx
      .updateTable("reviews")
      .set({ done: flag(done), adjustment, summary })
      .where("submissionId", "=", id)
      .execute();
    await logReview(tx, visitor, target, differences(before, { done, adjustment }));
  });
}

export function setItem(
  db: Db,
  visitor: Visitor,
  id: string,
  itemId: string,
  { applied, alsoFor = [] }: AlsoFor & { applied: boolean },
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const targets = await reviewTargets(tx, visitor, id, alsoFor);
    const [{ assignment, problem }] = targets as [Target];
    const item = (await rubricOf(tx, assignment.id, problem)).find((one) => one.id === itemId);
    if (!item) throw notFound();
    for (const target of inLockOrder(targets)) {
      const row = { submissionId: target.id, itemId };
      if (applied) await touch(tx, visitor, target);
      const change = applied
        ? tx
            .insertInto("reviewItems")
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .returning("itemId")
        : tx
            .deleteFrom("reviewItems")
            .where((one) => one.and(row))
            .returning("itemId");
      if (await change.executeTakeFirst())
        await logReview(tx, visitor, target, { item: item.text, points: item.points, applied });
    }
  });
}

/** The others get it as a comment on the whole submission, since their lines are not these. */
export function addComment(
  db: Db,
  visitor: Visitor,
  id: string,
  comment: NewComment,
  commentId: string,
): Promise<void> {
  const { text, file = null, line = null, alsoFor = [] } = comment;
  return db.transaction().execute(async (tx) => {
    const targets = await reviewTargets(tx, visitor, id, alsoFor);
    const place = line === null ? { file: null, line } : await placeIn(tx, id, file, line);
    for (const target of inLockOrder(targets)) {
      await touch(tx, visitor, target);
      const own = target.id === id ? { id: commentId, ...place } : { id: randomUUID(), file: null, line: null };
      await tx
        .insertInto("reviewComments")
        .values({
          ...own,
          submissionId: target.id,
          batch: targets.length > 1 ? commentId : null,
          text,
          authorId: visitor.user.id,
          at: now(),
        })
        .execute();
    }
  });
}

/** A comment on a line that is not there would never be shown, so it is refused. */
async function placeIn(
  tx: Db,
  id: string,
  file: string | null,
  line: number,
): Promise<{ file: string | null; line: number }> {
  const stored = await tx
    .selectFrom("submissions")
    .select(["filename", "source", "others", "result"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const files = namedFiles(stored.filename, asTextFiles(fromStored(stored)), JSON.parse(stored.result ?? "null"));
  const found = files.length === 1 ? files[0] : files.find(({ name }) => name === file);
  if (!found || line > found.text.replace(/\n$/, "").split("\n").length)
    throw refuseReview("invalid", (say) => say.noSuchLine(found ? "" : files.map(({ name }) => name).join(", ")));
  return { file: files.length === 1 ? null : file, line };
}

/** With `everywhere`, it also goes from the others that got it at the same time, as far as they are in the grader's reach. */
export function deleteComment(
  db: Db,
  visitor: Visitor,
  id: string,
  commentId: string,
  everywhere: boolean,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await reviewTarget(tx, visitor, id);
    const deleted = await tx
      .deleteFrom("reviewComments")
      .where((row) => row.and({ id: commentId, submissionId: id }))
      .returning("batch")
      .executeTakeFirst();
    if (!deleted) throw notFound();
    if (!everywhere || deleted.batch === null) return;
    const ids = await idsInView(tx, { ...visitor, section: undefined });
    const ofBatch = tx.deleteFrom("reviewComments").where("batch", "=", deleted.batch);
    const inReach = inSections(tx, visitor, ids ?? []);
    await (ids
      ? ofBatch.where("submissionId", "in", tx.selectFrom("submissions").select("id").where(inReach))
      : ofBatch
    ).execute();
  });
}

/** Makes the review if there is none, and locks it. */
function touch(tx: Db, { user }: Actor, { id, assignment }: Target): Promise<Tables["reviews"]> {
  const last = { graderId: user.id, changedAt: now() };
  return tx
    .insertInto("reviews")
    .values({ submissionId: id, assignmentId: assignment.id, done: 0, adjustment: 0, summary: "", ...last })
    .onConflict((conflict) => conflict.column("submissionId").doUpdateSet(last))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Two graders who act on one group then take its locks in one order, and neither waits for the other for ever. */
const inLockOrder = (targets: Target[]): Target[] => targets.toSorted((one, other) => one.id.localeCompare(other.id));

async function logReview(
  tx: Db,
  actor: Actor,
  { id, problem, assignment, marked }: Target,
  details: Details,
): Promise<void> {
  if (Object.keys(details).length > 0)
    await logChange(tx, actor, "review-changed", {
      subjects: marked,
      assignment: assignment.id,
      details: { problem, ...details, submission: id },
    });
}
