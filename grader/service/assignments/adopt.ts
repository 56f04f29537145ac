import type { Db } from "../storage/database.ts";
import { attemptsUsed } from "../submissions/submit.ts";
import { isWithin } from "./addresses.ts";
import { type Assignment, closingTime, holds, needsStart } from "./assignments.ts";

type Practice = Awaited<ReturnType<typeof practiceDuring>>[number];

/**
 * Work that arrived too late was stored as practice. Once a later closing time covers it, it joins the assignment if it
 * would have been taken then: from an allowed address, and with an attempt to spare. `before` is the assignment as it was
 * until this change, if it is not new. Gives how many joined.
 */
export async function adoptPractice(tx: Db, assignment: Assignment, before: Assignment | undefined): Promise<number> {
  const { id: assignmentId, addresses, maxAttempts } = assignment;
  if (needsStart(assignment)) return 0;
  let adopted = 0;
  for (const practice of await practiceDuring(tx, assignment)) {
    const { id, userId, problem, address, receivedAt } = practice;
    if (receivedAt > closingTime(assignment, practice) || !mayJoin(practice, assignment, before)) continue;
    if (addresses.length > 0 && !isWithin(address, addresses)) continue;
    if (maxAttempts !== null && (await attemptsUsed(tx, userId, assignmentId, problem)) >= maxAttempts) continue;
    await tx.updateTable("submissions").set({ assignmentId }).where("id", "=", id).execute();
    adopted++;
  }
  return adopted;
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

function practiceDuring(tx: Db, { id, opensAt, endsAt, problems }: Assignment) {
  const ids = problems.map(({ problem }) => problem);
  return tx
    .selectFrom("submissions")
    .innerJoin("users", "users.id", "submissions.userId")
    .leftJoin("extensions", (join) =>
      join.onRef("extensions.userId", "=", "users.id").on("extensions.assignmentId", "=", id),
    )
    .leftJoin("sittings", (join) => join.onRef("sittings.userId", "=", "users.id").on("sittings.assignmentId", "=", id))
    .select(["submissions.id", "submissions.userId", "problem", "submissions.address", "receivedAt", "meantAsPractice"])
    .select(["extensions.closesAt as extension", "extraMinutes"])
    .where("submissions.assignmentId", "is", null)
    .where("role", "=", "student")
    .where("problem", "in", ids)
    .where((row) => row.between("receivedAt", opensAt, endsAt))
    .orderBy("receivedAt")
    .execute();
}
