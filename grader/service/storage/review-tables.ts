// The tables of review by hand. See tables.ts.

import type { Flag } from "./flag.ts";

export interface ReviewTables {
  /** One with no problem is for every problem of the assignment. */
  rubricItems: {
    id: string;
    assignmentId: string;
    problem: string | null;
    text: string;
    points: number;
    createdAt: string;
  };
  /** A review belongs to a submission and not to its result, so a rejudge leaves it alone. */
  reviews: {
    submissionId: string;
    assignmentId: string;
    done: Flag;
    /** Points beside those of the rubric. */
    adjustment: number;
    summary: string;
    /** Who changed it last. */
    graderId: string;
    changedAt: string;
  };
  reviewItems: { submissionId: string; itemId: string };
  /** Those that were written for a whole group at once share a `batch`. One with no line is on the whole submission. */
  reviewComments: {
    id: string;
    submissionId: string;
    batch: string | null;
    file: string | null;
    line: number | null;
    text: string;
    authorId: string;
    at: string;
  };
  secondLooks: {
    id: string;
    submissionId: string;
    askerId: string;
    text: string;
    askedAt: string;
    answer: string | null;
    answererId: string | null;
    answeredAt: string | null;
  };
  /** Who is to review an entrant, which is the id of a student or of a team. */
  reviewShares: { assignmentId: string; entrantId: string; graderId: string };
}
