import { type Assignment, closingTime } from "../assignments/assignments.ts";
import type { Db } from "../storage/database.ts";
import type { ProblemHistory } from "./mark.ts";

export interface Entrant {
  username: string;
  name: string;
  email: string | null;
  id: string;
  /** With their extension, their timer and their extra time. */
  closesAt: string;
  /** One for each problem of the assignment, in its order. */
  histories: ProblemHistory[];
}

export const byName = new Intl.Collator("pt", { numeric: true });

/**
 * The students by name, or the one asked for, each with the work that arrived by their closing time as it is now. Pages
 * poll this, so it reads no source and no result.
 */
export async function entrantsOf(db: Db, assignment: Assignment, only?: string): Promise<Entrant[]> {
  const { id: assignmentId, problems } = assignment;
  const mine = only === undefined ? { assignmentId } : { assignmentId, userId: only };
  const students = await db
    .selectFrom("users")
    .leftJoin("extensions", (join) =>
      join.onRef("extensions.userId", "=", "id").on("extensions.assignmentId", "=", assignmentId),
    )
    .leftJoin("sittings", (join) =>
      join.onRef("sittings.userId", "=", "id").on("sittings.assignmentId", "=", assignmentId),
    )
    .select(["id", "username", "name", "email", "disabled", "closesAt as extension", "extraMinutes", "startedAt"])
    .where((row) => row.and({ role: "student", ...(only !== undefined && { id: only }) }))
    .orderBy("username")
    .execute();
  const attempts = await db
    .selectFrom("submissions")
    .select(["id", "userId", "problem", "receivedAt", "verdict", "score"])
    .where((row) => row.and(mine))
    .orderBy("receivedAt")
    .orderBy("id")
    .execute();
  const overrides = await db
    .selectFrom("overrides")
    .select(["userId", "problem", "score", "reason", "at"])
    .where((row) => row.and(mine))
    .orderBy("at")
    .execute();
  const all = students.map((student) => ({
    ...student,
    closesAt: closingTime(assignment, student),
    histories: problems.map((): ProblemHistory => ({ attempts: [], overrides: [] })),
  }));
  const byId = new Map(all.map((entrant) => [entrant.id, entrant]));
  const column = new Map(problems.map(({ problem }, index) => [problem, index]));
  for (const attempt of attempts) {
    const entrant = byId.get(attempt.userId);
    if (entrant && attempt.receivedAt <= entrant.closesAt)
      entrant.histories[column.get(attempt.problem) ?? -1]?.attempts.push(attempt);
  }
  for (const override of overrides)
    byId.get(override.userId)?.histories[column.get(override.problem) ?? -1]?.overrides.push(override);
  // A disabled account stays in the list if it has work, so that disabling it takes nothing out of the grades.
  return all
    .filter(({ disabled, histories }) => !disabled || histories.some((one) => one.attempts[0] ?? one.overrides[0]))
    .sort((a, b) => byName.compare(a.name, b.name));
}
