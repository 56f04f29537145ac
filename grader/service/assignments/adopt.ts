import type { Db } from "../storage/database.ts";
import { attemptsUsed } from "../submissions/submit.ts";
import { isWithin } from "./addresses.ts";
import { type Assignment, closingTime } from "./assignments.ts";

/**
 * Work that arrived too late was stored as practice. Once a later closing time covers it, it joins the assignment if it
 * would have been taken then: from an allowed address, and with an attempt to spare. Gives how many joined.
 */
export async function adoptPractice(tx: Db, assignment: Assignment): Promise<number> {
  const { id: assignmentId, opensAt, endsAt, addresses, maxAttempts } = assignment;
  const problems = assignment.problems.map(({ problem }) => problem);
  const practice = await tx
    .selectFrom("submissions")
    .innerJoin("users", "users.id", "submissions.userId")
    .leftJoin("extensions", (join) =>
      join.onRef("extensions.userId", "=", "users.id").on("extensions.assignmentId", "=", assignmentId),
    )
    .select(["submissions.id", "submissions.userId", "problem", "address", "receivedAt", "extensions.closesAt"])
    .where("submissions.assignmentId", "is", null)
    .where("role", "=", "student")
    .where("problem", "in", problems)
    .where((row) => row.between("receivedAt", opensAt, endsAt))
    .orderBy("receivedAt")
    .execute();
  let adopted = 0;
  for (const { id, userId, problem, address, receivedAt, closesAt } of practice) {
    if (receivedAt > closingTime(assignment, closesAt ?? undefined)) continue;
    if (addresses.length > 0 && !isWithin(address, addresses)) continue;
    if (maxAttempts !== null && (await attemptsUsed(tx, userId, assignmentId, problem)) >= maxAttempts) continue;
    await tx.updateTable("submissions").set({ assignmentId }).where("id", "=", id).execute();
    adopted++;
  }
  return adopted;
}
