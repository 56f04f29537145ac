import type { Db } from "../storage/database.ts";

/** Whose attempts a submission spends: the team's, or with none the student's own. */
export interface Owner {
  userId: string;
  teamId: string | null;
}

export async function teamMemberIds(db: Db, teamId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("teamMembers")
    .select("userId")
    .where("teamId", "=", teamId)
    .orderBy("userId")
    .execute();
  return rows.map(({ userId }) => userId);
}

/** The ids of those whose marks a submission of this owner's makes. */
export async function markedBy(db: Db, { userId, teamId }: Owner): Promise<string[]> {
  return teamId ? teamMemberIds(db, teamId) : [userId];
}

/**
 * The student's team, if they have one. It is locked, so that two members cannot spend its last attempt at once, and
 * nobody leaves it while its first submission is being stored.
 */
export async function lockTeamOf(tx: Db, assignmentId: string, userId: string): Promise<string | null> {
  const own = tx
    .selectFrom("teamMembers")
    .select("teamId")
    .where((row) => row.and({ assignmentId, userId }));
  const locked = tx
    .updateTable("teams")
    .set({ name: (row) => row.ref("name") })
    .where("id", "in", own);
  return (await locked.returning("id").executeTakeFirst())?.id ?? null;
}

/** Counts the attempts that have been spent. One that the judge failed on is free. */
export async function attemptsUsed(
  db: Db,
  { userId, teamId }: Owner,
  assignmentId: string,
  problem: string,
): Promise<number> {
  const all = db.selectFrom("submissions").select(["verdict", "assignmentId", "problem", "teamId"]);
  const made = await (teamId ? all.where("teamId", "=", teamId) : all.where("userId", "=", userId)).execute();
  return made.filter(
    (one) =>
      one.assignmentId === assignmentId &&
      one.problem === problem &&
      one.teamId === teamId &&
      one.verdict !== "requires-reevaluation",
  ).length;
}
