import type { User } from "../accounts/users.ts";
import type { AssignmentState } from "../assignments/access.ts";
import { type AssignmentMark, markOf } from "../marks/mark.ts";
import type { Db } from "../storage/database.ts";

/** A student's own view of their mark. It leaves out an override's reason, which is a note among staff. */
export interface OwnProgress extends Pick<AssignmentMark, "submission" | "verdict" | "score"> {
  overridden: boolean;
  /** Some submission has no verdict yet. */
  waiting: boolean;
  /** Those that the judge failed on are not counted. */
  attempts: number;
  maxAttempts: number | null;
}

/** Gives a user's progress on a problem: in an assignment, or else the best of all that they submitted. */
export async function progressOf(
  db: Db,
  user: User,
): Promise<(problem: string, within?: AssignmentState) => OwnProgress> {
  const submitted = await db
    .selectFrom("submissions")
    .select(["id", "problem", "assignmentId", "receivedAt", "verdict", "score"])
    .where("userId", "=", user.id)
    .orderBy("receivedAt")
    .orderBy("id")
    .execute();
  const overridden = await db.selectFrom("overrides").selectAll().where("userId", "=", user.id).orderBy("at").execute();
  return (problem, within) => {
    const assignment = within?.assignment;
    const made = submitted.filter((one) => one.problem === problem && (!within || one.assignmentId === assignment?.id));
    const attempts = made.filter(({ receivedAt }) => !within || receivedAt <= within.closesAt);
    const overrides = overridden.filter((one) => one.problem === problem && one.assignmentId === assignment?.id);
    const mark = markOf({ attempts, overrides }, assignment?.counts ?? "best");
    return {
      submission: mark?.submission ?? null,
      verdict: mark?.verdict ?? null,
      score: mark?.score ?? null,
      overridden: Boolean(mark?.override),
      waiting: made.some(({ verdict }) => verdict === null),
      attempts: made.filter(({ verdict }) => verdict !== "requires-reevaluation").length,
      maxAttempts: assignment?.maxAttempts ?? null,
    };
  };
}
