// Dividing reviews among graders.

import { group } from "../../classroom/group.ts";
import { usernameOf } from "../accounts/users.ts";
import type { Visitor } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import type { Member } from "../courses/people.ts";
import { membersOf } from "../courses/people.ts";
import { reaches, sectionsInReach } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import type { PlacedTask } from "./queue.ts";
import { reviewTasks } from "./queue.ts";
import { refuseReview, reviewedAssignment } from "./rubric.ts";

export interface Division {
  /** How many entrants each grader was given, by username. */
  shares: Record<string, number>;
  /** Those who are in the sections of none of these graders. */
  leftOver: number;
}

/**
 * Shares out the entrants in view who still have work to review, as evenly as the assistants' sections allow. One whose
 * review has begun stays with its grader, if that grader is among these.
 */
export function divideReviews(db: Db, visitor: Visitor, assignmentId: string, usernames: string[]): Promise<Division> {
  return db.transaction().execute(async (tx) => {
    const assignment = await reviewedAssignment(tx, visitor, assignmentId);
    const graders = await requireGraders(tx, visitor, usernames);
    const byEntrant = group(
      (await reviewTasks(tx, visitor, assignment)).map((task) => [task.entrant.id, task] as const),
    );
    const open = [...byEntrant].filter(([, tasks]) => tasks.some(({ status }) => status !== "done"));
    const choices = open.map(([entrantId, tasks]) => ({ entrantId, able: ableGraders(tasks, graders) }));
    const shares = new Map(graders.map((grader) => [grader, 0]));
    // Those with the fewest graders to choose from go first, so that the others can even out the shares.
    for (const { entrantId, able } of choices.toSorted((one, other) => one.able.length - other.able.length)) {
      const [grader] = able.toSorted((one, other) => (shares.get(one) ?? 0) - (shares.get(other) ?? 0));
      await tx
        .deleteFrom("reviewShares")
        .where((row) => row.and({ assignmentId, entrantId }))
        .execute();
      if (!grader) continue;
      shares.set(grader, (shares.get(grader) ?? 0) + 1);
      await tx.insertInto("reviewShares").values({ assignmentId, entrantId, graderId: grader.id }).execute();
    }
    await logChange(tx, visitor, "reviews-divided", {
      assignment: assignmentId,
      details: { graders: graders.map(({ username }) => username) },
    });
    const counts = [...shares].map(([{ username }, count]) => [username, count]);
    return { shares: Object.fromEntries(counts), leftOver: choices.filter(({ able }) => able.length === 0).length };
  });
}

function ableGraders(tasks: PlacedTask[], graders: Member[]): Member[] {
  const [{ entrant, grader }] = tasks as [PlacedTask];
  const able = graders.filter((one) => reaches(sectionsInReach(one), entrant.sections));
  const present = able.filter(({ username }) => username === grader);
  return present.length > 0 && tasks.some(({ status }) => status !== "waiting") ? present : able;
}

export async function gradersIn(db: Db, scope: Scope): Promise<Member[]> {
  return (await membersOf(db, scope)).filter(({ role, isGone }) => role !== "student" && !isGone);
}

async function requireGraders(db: Db, scope: Scope, usernames: string[]): Promise<Member[]> {
  const staff = await gradersIn(db, scope);
  const wanted = usernames.map(usernameOf);
  const unknown = wanted.find((username) => !staff.some((one) => one.username === username));
  if (unknown !== undefined) throw refuseReview("invalid", (say) => say.noGrader(unknown));
  return staff.filter(({ username }) => wanted.includes(username));
}
