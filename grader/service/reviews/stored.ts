// Reads reviews as they are stored, whoever asks.

import type { Review, ReviewComment } from "../../classroom/grades/review.ts";
import { group } from "../../classroom/group.ts";
import { sum } from "../../support/arithmetic.ts";
import type { ReviewRule } from "../assignments/assignments.ts";
import { manualScore } from "../marks/work.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

export interface StoredReview extends Review {
  done: boolean;
  /** One that `isShared` was given to other submissions at the same time. */
  comments: (ReviewComment & { isShared: boolean })[];
  secondLooks: SecondLook[];
}

export type SecondLook = Pick<Tables["secondLooks"], "id" | "text" | "askedAt" | "answer" | "answeredAt">;

export const NO_REVIEW: StoredReview = {
  done: false,
  items: [],
  adjustment: 0,
  summary: "",
  comments: [],
  secondLooks: [],
};

const AT_A_TIME = 1000;

/** By submission. One that has no review is left out. */
export async function reviewsOf(db: Db, submissionIds: string[]): Promise<Map<string, StoredReview>> {
  const found: [string, StoredReview][] = [];
  for (let start = 0; start < submissionIds.length; start += AT_A_TIME)
    found.push(...(await someReviews(db, submissionIds.slice(start, start + AT_A_TIME))));
  return new Map(found);
}

async function someReviews(db: Db, ids: string[]): Promise<[string, StoredReview][]> {
  const reviews = await db.selectFrom("reviews").selectAll().where("submissionId", "in", ids).execute();
  if (reviews.length === 0) return [];
  const items = await db
    .selectFrom("reviewItems")
    .innerJoin("rubricItems", "rubricItems.id", "itemId")
    .select(["submissionId", "id", "text", "points"])
    .where("submissionId", "in", ids)
    .orderBy("createdAt")
    .execute();
  const comments = await db
    .selectFrom("reviewComments")
    .select(["submissionId", "id", "batch", "file", "line", "text"])
    .where("submissionId", "in", ids)
    .orderBy("at")
    .execute();
  const looks = await db
    .selectFrom("secondLooks")
    .select(["submissionId", "id", "text", "askedAt", "answer", "answeredAt"])
    .where("submissionId", "in", ids)
    .orderBy("askedAt")
    .execute();
  const [itemsOf, commentsOf, looksOf] = [
    bySubmission(items),
    bySubmission(comments.map(({ batch, ...one }) => ({ ...one, isShared: batch !== null }))),
    bySubmission(looks),
  ];
  return reviews.map(({ submissionId: id, done, adjustment, summary }) => [
    id,
    {
      done: done === 1,
      adjustment,
      summary,
      items: itemsOf.get(id) ?? [],
      comments: commentsOf.get(id) ?? [],
      secondLooks: looksOf.get(id) ?? [],
    },
  ]);
}

function bySubmission<Row extends { submissionId: string }>(rows: Row[]): Map<string, Omit<Row, "submissionId">[]> {
  return group(rows.map(({ submissionId, ...row }) => [submissionId, row] as const));
}

export function scoreOf({ items, adjustment }: Review, { startsFrom }: ReviewRule): number {
  return manualScore(startsFrom, sum(items.map(({ points }) => points)) + adjustment);
}
