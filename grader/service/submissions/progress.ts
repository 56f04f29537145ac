import type { AssignmentState, Visitor } from "../assignments/states.ts";
import type { AssignmentMark } from "../marks/mark.ts";
import { markOf } from "../marks/mark.ts";
import { marksOf, ownParticipations } from "../marks/marks.ts";
import { submissionsOf } from "../marks/work.ts";
import type { Db } from "../storage/database.ts";

/** A student's own view of their mark. It leaves out an override's reason, which is a note among staff. */
export interface OwnProgress extends Pick<AssignmentMark, "submission" | "verdict" | "score"> {
  overridden: boolean;
  /** The score is the judge's alone, since the review that makes part of the mark is not out yet. */
  awaitsReview: boolean;
  /** The share of the score that was lost for being late, from 0 to 1. */
  penalty: number;
  /** Some submission has no verdict yet. */
  waiting: boolean;
  /** Those that the judge failed on are not counted. A team shares them. */
  attempts: number;
  maxAttempts: number | null;
}

/** Gives a user's progress on a problem: in one of these assignments, or else the best of all that they submitted. */
export async function progressOf(
  db: Db,
  visitor: Visitor,
  states: AssignmentState[],
): Promise<(problem: string, within?: AssignmentState) => OwnProgress> {
  const { user, course } = visitor;
  const teams = states.flatMap(({ teamId }) => teamId ?? []);
  const submitted = (await submissionsOf(db, { user: user.id, teams })).filter(
    ({ courseId }) => courseId === course.id,
  );
  const participations = await ownParticipations(db, visitor, states);
  const marks = new Map([...participations].map(([id, own]) => [id, marksOf(own, "student").marks]));
  return (problem, within) => {
    const isWithin = (one: (typeof submitted)[number]): boolean =>
      !within || (one.assignmentId === within.assignment.id && one.teamId === (within.teamId ?? null));
    const made = submitted.filter((one) => one.problem === problem && isWithin(one));
    const mark = within
      ? marks.get(within.assignment.id)?.[problem]
      : markOf({ attempts: made, overrides: [] }, "best");
    const awaitsReview = mark?.score === null && typeof mark.judged === "number";
    return {
      submission: mark?.submission ?? null,
      verdict: mark?.verdict ?? null,
      score: (awaitsReview ? mark.judged : mark?.score) ?? null,
      overridden: Boolean(mark?.override),
      awaitsReview,
      penalty: mark?.late?.penalty ?? 0,
      waiting: made.some(({ verdict }) => verdict === null),
      attempts: made.filter(({ verdict }) => verdict !== "requires-reevaluation").length,
      maxAttempts: within?.assignment.maxAttempts ?? null,
    };
  };
}
