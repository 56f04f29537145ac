// The submissions, reviews and overrides of some assignments, in a few queries however many those are.

import { FULL_SCORE } from "../../classroom/grades/mark.ts";
import { group } from "../../classroom/group.ts";
import { roundTo } from "../../support/arithmetic.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Db } from "../storage/database.ts";
import type { Attempt, AttemptReview, OverrideEvent } from "./mark.ts";

type OfProblem<Row> = Row & { problem: string };

/** Each list has the oldest first. */
export interface Work {
  /** By the id of the team, or of the student who handed in alone. */
  attempts: Map<string, OfProblem<Attempt>[]>;
  /** These two are by student. */
  overrides: Map<string, OfProblem<OverrideEvent>[]>;
  gradeOverrides: Map<string, OverrideEvent[]>;
}

interface Whose {
  user: string;
  teams: string[];
}

/** By assignment. With `whose`, only that student's and those teams'. */
export async function workIn(db: Db, assignments: Assignment[], whose?: Whose): Promise<Map<string, Work>> {
  const ids = assignments.map(({ id }) => id);
  const attempts = await attemptRows(db, ids, whose);
  const reviews = await reviewsIn(db, assignments, whose && attempts.map(({ id }) => id));
  for (const attempt of reviews.size > 0 ? attempts : []) attempt.review = reviews.get(attempt.id);
  const overrides = await db
    .selectFrom("overrides")
    .select(["assignmentId", "userId", "problem", "score", "reason", "note", "at"])
    .where("assignmentId", "in", ids)
    .$if(!!whose, (query) => query.where("userId", "=", whose?.user ?? ""))
    .orderBy("at")
    .execute();
  const gradeOverrides = await db
    .selectFrom("gradeOverrides")
    .select(["assignmentId", "userId", "grade as score", "reason", "note", "at"])
    .where("assignmentId", "in", ids)
    .$if(!!whose, (query) => query.where("userId", "=", whose?.user ?? ""))
    .orderBy("at")
    .execute();
  return new Map(
    ids.map((id) => [
      id,
      {
        attempts: byOwner(attempts, id),
        overrides: byOwner(overrides, id),
        gradeOverrides: byOwner(gradeOverrides, id),
      },
    ]),
  );
}

interface Owned {
  assignmentId: string | null;
  userId: string;
  teamId?: string | null;
}

function byOwner<Row extends Owned>(rows: Row[], assignmentId: string): Map<string, Row[]> {
  return group(
    rows.filter((row) => row.assignmentId === assignmentId).map((row) => [row.teamId ?? row.userId, row] as const),
  );
}

const COLUMNS = ["assignmentId", "id", "userId", "teamId", "problem", "receivedAt", "verdict", "score"] as const;

function attemptRows(db: Db, ids: string[], whose: Whose | undefined): Promise<(OfProblem<Attempt> & Owned)[]> {
  if (whose) return submissionsOf(db, whose);
  return db
    .selectFrom("submissions")
    .select(COLUMNS)
    .where("assignmentId", "in", ids)
    .orderBy("assignmentId")
    .orderBy("receivedAt")
    .orderBy("id")
    .execute();
}

/** All that a student and their teams submitted, in every course, the oldest first. */
export function submissionsOf(db: Db, { user, teams }: Whose) {
  return db
    .selectFrom("submissions")
    .select([...COLUMNS, "courseId"])
    .where((row) => row.or([row("userId", "=", user), ...teams.map((team) => row("teamId", "=", team))]))
    .orderBy("receivedAt")
    .orderBy("id")
    .execute();
}

/** By submission. */
async function reviewsIn(
  db: Db,
  assignments: Assignment[],
  only: string[] | undefined,
): Promise<Map<string, AttemptReview>> {
  const rules = new Map(assignments.flatMap(({ id, review }) => (review ? [[id, review] as const] : [])));
  if (rules.size === 0 || only?.length === 0) return new Map();
  const all = db
    .selectFrom("reviews")
    .select(["submissionId", "assignmentId", "done", "adjustment", "changedAt"])
    .select(({ selectFrom }) =>
      selectFrom("reviewItems")
        .innerJoin("rubricItems", "rubricItems.id", "itemId")
        .select(({ fn }) => fn.sum<number | null>("points").as("points"))
        .whereRef("reviewItems.submissionId", "=", "reviews.submissionId")
        .as("points"),
    );
  const rows = await (only
    ? all.where("submissionId", "in", only)
    : all.where("assignmentId", "in", [...rules.keys()])
  ).execute();
  return new Map(
    rows.map(({ submissionId, assignmentId, done, adjustment, changedAt, points }) => [
      submissionId,
      {
        done: done === 1,
        changedAt,
        score: manualScore(rules.get(assignmentId)?.startsFrom ?? 0, (points ?? 0) + adjustment),
      },
    ]),
  );
}

/** A review's mark never goes below 0 or above 100. */
export function manualScore(startsFrom: number, points: number): number {
  return roundTo(Math.min(FULL_SCORE, Math.max(0, startsFrom + points)), 2);
}
