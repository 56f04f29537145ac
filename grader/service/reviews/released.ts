// A review as its student gets it, and their request for a second look.

import type { Lang } from "../../messages/lang.ts";
import { isUnderExam } from "../assignments/access.ts";
import type { Assignment, ReviewRule } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import { isStaff } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { SubmissionSummary } from "../submissions/read.ts";
import { readSubmission } from "../submissions/read.ts";
import { refuseReview } from "./rubric.ts";
import type { StoredReview } from "./stored.ts";
import { NO_REVIEW, reviewsOf, scoreOf } from "./stored.ts";
import { reviewTarget } from "./target.ts";

export interface ReleasedReview extends StoredReview {
  score: number;
  rule: ReviewRule;
}

/** For one submission. A team's members share them. */
export const MOST_SECOND_LOOKS = 3;

/** Undefined until the review is finished and released. `submission` must be one that the student has been given. */
export async function releasedReview(
  db: Db,
  visitor: Visitor,
  submission: Pick<SubmissionSummary, "id" | "assignment" | "problem">,
): Promise<ReleasedReview | undefined> {
  const states = await assignmentStatesOf(db, visitor);
  const assignment = states.find((one) => one.assignment.id === submission.assignment)?.assignment;
  if (!assignment?.review || !assignment.reviewReleased) return undefined;
  // While the problem is in an exam, its review would be feedback.
  if (isUnderExam(submission.problem, states, visitor.at)) return undefined;
  const review = (await reviewsOf(db, [submission.id])).get(submission.id);
  return review?.done ? { ...review, score: scoreOf(review, assignment.review), rule: assignment.review } : undefined;
}

/** For a file that goes to students. */
export function refuseUnreleased({ review, reviewReleased }: Assignment): void {
  if (review && !reviewReleased) throw refuseReview("conflict", (say) => say.releaseFirst);
}

export async function requireReleased(db: Db, visitor: Visitor, id: string, lang: Lang): Promise<ReleasedReview> {
  const review = isStaff(visitor)
    ? undefined
    : await releasedReview(db, visitor, await readSubmission(db, visitor, id, lang));
  if (!review) throw notFound();
  return review;
}

export function mayAskSecondLook({ secondLooks }: Pick<StoredReview, "secondLooks">): boolean {
  return secondLooks.length < MOST_SECOND_LOOKS && secondLooks.every(({ answer }) => answer !== null);
}

export async function askSecondLook(
  db: Db,
  visitor: Visitor,
  submissionId: string,
  text: string,
  id: string,
): Promise<void> {
  await requireReleased(db, visitor, submissionId, "en");
  await db.transaction().execute(async (tx) => {
    // This changes nothing, and makes a teammate's request wait for this one.
    await tx.updateTable("reviews").set({ submissionId }).where("submissionId", "=", submissionId).execute();
    if (!mayAskSecondLook((await reviewsOf(tx, [submissionId])).get(submissionId) ?? NO_REVIEW))
      throw refuseReview("conflict", (say) => say.noMoreLooks(MOST_SECOND_LOOKS));
    await tx
      .insertInto("secondLooks")
      .values({ id, submissionId, askerId: visitor.user.id, text, askedAt: now() })
      .execute();
  });
}

export function answerSecondLook(
  db: Db,
  visitor: Visitor,
  submissionId: string,
  id: string,
  answer: string,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { marked, assignment, problem } = await reviewTarget(tx, visitor, submissionId);
    const own = tx.updateTable("secondLooks").where((row) => row.and({ id, submissionId }));
    if (!(await own.set({ answer, answererId: visitor.user.id, answeredAt: now() }).returning("id").executeTakeFirst()))
      throw notFound();
    await logChange(tx, visitor, "second-look-answered", {
      subjects: marked,
      assignment: assignment.id,
      details: { problem, submission: submissionId },
    });
  });
}
