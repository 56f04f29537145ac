// What there is to review in an assignment, and who is to do it.

import { group } from "../../classroom/group.ts";
import { sha256 } from "../../support/text.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import type { Viewer } from "../courses/people.ts";
import { inView, isInView } from "../courses/people.ts";
import type { Entrant } from "../marks/entrants.ts";
import { entrantsOf } from "../marks/entrants.ts";
import type { Attempt, ProblemHistory } from "../marks/mark.ts";
import { reviewedChoice } from "../marks/reviewed-mark.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { reviewedAssignment } from "./rubric.ts";

/** One entrant's work on one problem. */
export interface ReviewTask {
  /** The one whose review holds, or else the one that counts. */
  submission: string;
  /** The one that counts. It differs if a rejudge has put it ahead of the reviewed one. */
  counted: string;
  problem: string;
  /** The student's or the team's name, or a label in its place where names are hidden. */
  name: string;
  status: "waiting" | "started" | "done";
  judged: number | null;
  score: number | null;
  /** The username of the grader whose share it is. */
  grader: string | null;
  /** A student waits for a second look at it. */
  secondLook: boolean;
}

export interface PlacedTask extends ReviewTask {
  entrant: Entrant;
  verdict: Attempt["verdict"];
}

/** The work of the entrants in view, by problem. Where names are hidden, their order tells nothing of them either. */
export async function reviewTasks(db: Db, viewer: Viewer, assignment: Assignment): Promise<PlacedTask[]> {
  const isAnonymous = assignment.review?.anonymous;
  const entrants = (await entrantsOf(db, viewer, assignment))
    .filter((entrant) => isInView(viewer, entrant))
    .map((entrant) => (isAnonymous ? { ...entrant, name: aliasOf(assignment, entrant) } : entrant))
    .sort((one, other) => (isAnonymous ? one.name.localeCompare(other.name) : 0));
  const graders = await gradersOf(db, assignment);
  const asked = await awaitingSecondLook(db, assignment);
  return assignment.problems.flatMap(({ problem }, index) =>
    entrants.flatMap((entrant): PlacedTask[] => {
      const { counted, reviewed } = reviewedChoice(entrant.histories[index] as ProblemHistory, assignment);
      if (!counted) return [];
      const { id: submission, review, score: judged, verdict } = reviewed ?? counted;
      const status = review ? (review.done ? "done" : "started") : "waiting";
      const grader = graders.get(entrant.id) ?? null;
      return [
        {
          submission,
          counted: counted.id,
          problem,
          name: entrant.name,
          status,
          judged,
          verdict,
          score: review?.score ?? null,
          grader,
          secondLook: asked.has(submission),
          entrant,
        },
      ];
    }),
  );
}

export const withoutEntrant = ({ entrant, verdict, ...task }: PlacedTask): ReviewTask => task;

/** It comes from ids that no assistant is told, and differs from one assignment to the next. */
function aliasOf(assignment: Assignment, entrant: Entrant): string {
  return `#${sha256(`${assignment.id} ${entrant.id}`).slice(0, 6).toUpperCase()}`;
}

async function gradersOf(db: Db, { id }: Assignment): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom("reviewShares")
    .innerJoin("users", "users.id", "graderId")
    .select(["entrantId", "username"])
    .where("assignmentId", "=", id)
    .execute();
  return new Map(rows.map(({ entrantId, username }) => [entrantId, username]));
}

function unansweredLooks(db: Db) {
  return db
    .selectFrom("secondLooks")
    .innerJoin("reviews", "reviews.submissionId", "secondLooks.submissionId")
    .where("answer", "is", null);
}

async function awaitingSecondLook(db: Db, { id }: Assignment): Promise<Set<string>> {
  const rows = await unansweredLooks(db).select("reviews.submissionId").where("assignmentId", "=", id).execute();
  return new Set(rows.map(({ submissionId }) => submissionId));
}

/** How many second looks the students in view wait for, by assignment. */
export async function waitingSecondLooks(db: Db, viewer: Viewer): Promise<Map<string, number>> {
  const ofCourse = db.selectFrom("assignments").select("id").where("courseId", "=", viewer.course.id);
  const rows = await unansweredLooks(db)
    .select(["assignmentId", "askerId as userId"])
    .where("assignmentId", "in", ofCourse)
    .execute();
  const shown = group((await inView(db, viewer, rows)).map((row) => [row.assignmentId, row] as const));
  return new Map([...shown].map(([id, some]) => [id, some.length]));
}

export function releaseReviews(db: Db, visitor: Visitor, assignmentId: string, released: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if ((await reviewedAssignment(tx, visitor, assignmentId)).reviewReleased === released) return;
    await tx
      .updateTable("assignments")
      .set({ reviewReleased: flag(released) })
      .where("id", "=", assignmentId)
      .execute();
    await logChange(tx, visitor, released ? "reviews-released" : "reviews-withdrawn", { assignment: assignmentId });
  });
}
