import type { Author } from "../changes/log-change.ts";
import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import { studentsOf } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import { attemptsUsed, markedBy } from "../teams/membership.ts";
import { isWithin } from "./addresses.ts";
import type { Assignment } from "./assignments.ts";
import { holds, needsStart } from "./assignments.ts";
import { lastMoment } from "./late.ts";
import { acrossSections, forSections } from "./schedules.ts";
import type { Terms } from "./terms.ts";
import { exceptionsOf, termsOf } from "./terms.ts";

type Practice = Awaited<ReturnType<typeof practiceDuring>>[number];

/**
 * Work that arrived too late was stored as practice. Once a later closing time covers it, it joins the assignment if it
 * would have been taken then: from an allowed address, and with an attempt to spare. `before` is the assignment as it was
 * until this change, if it is not new. With `only`, it looks at that student's work alone. Gives how many joined.
 */
export async function adoptPractice(
  tx: Db,
  actor: Author & Scope,
  whole: Assignment,
  before: Assignment | undefined,
  only?: string,
): Promise<number> {
  const all = await practiceDuring(tx, whole, only);
  if (all.length === 0) return 0;
  const students = new Map((await studentsOf(tx, actor)).map((student) => [student.id, student]));
  const exceptions = await exceptionsOf(tx, [whole]);
  let adopted = 0;
  for (const practice of all) {
    const { id, userId, problem } = practice;
    const student = students.get(userId);
    const terms = student && termsOf(whole, student, exceptions);
    if (
      !terms ||
      !isCovered(practice, terms) ||
      !mayJoin(practice, terms.assignment, before && forSections(before, student.sections))
    )
      continue;
    const { teamId = null } = terms;
    if (
      whole.maxAttempts !== null &&
      (await attemptsUsed(tx, { userId, teamId }, whole.id, problem)) >= whole.maxAttempts
    )
      continue;
    await tx.updateTable("submissions").set({ assignmentId: whole.id, teamId }).where("id", "=", id).execute();
    await logChange(tx, actor, "practice-counted", {
      subjects: await markedBy(tx, { userId, teamId }),
      assignment: whole.id,
      details: { problem, submission: id },
    });
    adopted++;
  }
  return adopted;
}

/** What was meant as practice never joins as late work, where it could only cost its author. */
function isCovered({ receivedAt, address, meantAsPractice }: Practice, { assignment, closesAt }: Terms): boolean {
  const { opensAt, addresses } = assignment;
  const isInTime =
    receivedAt >= opensAt && receivedAt <= (meantAsPractice ? closesAt : lastMoment(assignment, closesAt));
  return isInTime && !needsStart(assignment) && (addresses.length === 0 || isWithin(address, addresses));
}

/**
 * An exam takes only late work, and none that was meant as practice. Any other assignment takes all but what was meant
 * as practice before it had a deadline to miss. A problem's page tells the student as much.
 */
function mayJoin(practice: Practice, { exam, opensAt }: Assignment, before: Assignment | undefined): boolean {
  const { problem, receivedAt, meantAsPractice } = practice;
  const isLate = !!before && holds(before, problem) && opensAt <= before.closesAt && before.closesAt < receivedAt;
  return exam ? isLate && !meantAsPractice : isLate || !meantAsPractice;
}

function practiceDuring(tx: Db, assignment: Assignment, only: string | undefined) {
  const { opensAt } = acrossSections(assignment, []) ?? assignment;
  return tx
    .selectFrom("submissions")
    .select(["id", "userId", "problem", "address", "receivedAt", "meantAsPractice"])
    .where("assignmentId", "is", null)
    .where("courseId", "=", assignment.courseId)
    .where(
      "problem",
      "in",
      assignment.problems.map(({ problem }) => problem),
    )
    .where((row) => row.between("receivedAt", opensAt, lastMoment(assignment, assignment.endsAt)))
    .$if(only !== undefined, (query) => query.where("userId", "=", only ?? ""))
    .orderBy("receivedAt")
    .execute();
}
