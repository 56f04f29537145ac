import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

/** An assignment, or a contest when it has a ranking. */
export interface Assignment extends Omit<Tables["assignments"], "addresses" | "exam" | "unfrozen" | "why"> {
  addresses: string[];
  exam: boolean;
  unfrozen: boolean;
  why: boolean;
  /** In order. */
  problems: { problem: string; weight: number }[];
  /** When it closes for the last student, extensions included. */
  endsAt: string;
}

/** The earliest to close comes first. */
export async function allAssignments(db: Db): Promise<Assignment[]> {
  const rows = await db.selectFrom("assignments").selectAll().orderBy("closesAt").orderBy("id").execute();
  const problems = await db.selectFrom("assignmentProblems").selectAll().orderBy("position").execute();
  const latest = await db
    .selectFrom("extensions")
    .select(({ fn }) => ["assignmentId", fn.max("closesAt").as("closesAt")])
    .groupBy("assignmentId")
    .execute();
  return rows.map((row) => ({
    ...row,
    addresses: JSON.parse(row.addresses),
    exam: row.exam === 1,
    unfrozen: row.unfrozen === 1,
    why: row.why === 1,
    problems: problems.filter((one) => one.assignmentId === row.id).map(({ problem, weight }) => ({ problem, weight })),
    endsAt: closingTime(row, latest.find((one) => one.assignmentId === row.id)?.closesAt),
  }));
}

export function holds({ problems }: Pick<Assignment, "problems">, problem: string | null): boolean {
  return problems.some((one) => one.problem === problem);
}

/** An extension never shortens: the closing time may have been moved past it. */
export function closingTime({ closesAt }: { closesAt: string }, extension = closesAt): string {
  return extension > closesAt ? extension : closesAt;
}
