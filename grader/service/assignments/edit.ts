import { randomUUID } from "node:crypto";
import type { Db } from "../storage/database.ts";
import { flag, now, type Tables } from "../storage/tables.ts";
import { isNetwork } from "./addresses.ts";
import { adoptPractice } from "./adopt.ts";
import type { Assignment } from "./assignments.ts";
import { refuseCourse, requireAssignment } from "./find.ts";
import { checkZone, instantOf } from "./times.ts";

/** Its times are as they were typed. */
export type Settings = Omit<Assignment, "id" | "createdAt" | "endsAt" | "unfrozen" | "why"> & { why?: boolean };

type Row = Omit<Tables["assignments"], "id" | "createdAt" | "unfrozen" | "why">;

export function createAssignment(db: Db, settings: Settings): Promise<Assignment> {
  const why = flag(settings.why ?? settings.ranking === "none");
  const row = { ...rowOf(settings), id: randomUUID(), createdAt: now(), unfrozen: flag(false), why };
  return db.transaction().execute(async (tx) => {
    await tx.insertInto("assignments").values(row).execute();
    return setProblems(tx, row.id, settings.problems);
  });
}

export function editAssignment(db: Db, id: string, settings: Settings): Promise<Assignment> {
  const row = rowOf(settings);
  return db.transaction().execute(async (tx) => {
    const before = await requireAssignment(tx, id);
    // A ranking stays unfrozen only while its freeze is the same, since lifting one freeze does not lift the next.
    const unfrozen = flag(before.unfrozen && before.freezesAt === row.freezesAt && before.exam === settings.exam);
    await tx
      .updateTable("assignments")
      .set({ ...row, unfrozen, why: flag(settings.why ?? before.why) })
      .where("id", "=", id)
      .execute();
    return setProblems(tx, id, settings.problems);
  });
}

export async function setUnfrozen(db: Db, id: string, unfrozen: boolean): Promise<void> {
  await requireAssignment(db, id);
  await db
    .updateTable("assignments")
    .set({ unfrozen: flag(unfrozen) })
    .where("id", "=", id)
    .execute();
}

export function deleteAssignment(db: Db, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await requireAssignment(tx, id);
    const has = (table: "submissions" | "overrides"): Promise<unknown> =>
      tx.selectFrom(table).select("id").where("assignmentId", "=", id).limit(1).executeTakeFirst();
    if (await has("submissions")) throw refuseCourse("conflict", (say) => say.hasSubmissions);
    if (await has("overrides")) throw refuseCourse("conflict", (say) => say.hasOverrides);
    // Questions about it go too, or those on an unopened assignment would be shown to everyone.
    for (const table of ["questions", "extensions", "assignmentProblems"] as const)
      await tx.deleteFrom(table).where("assignmentId", "=", id).execute();
    await tx.deleteFrom("assignments").where("id", "=", id).execute();
  });
}

function rowOf({ problems, why, ...settings }: Settings): Row {
  const { timeZone, addresses, ranking } = settings;
  checkZone(timeZone);
  const opensAt = instantOf(settings.opensAt, timeZone, "first");
  const closesAt = instantOf(settings.closesAt, timeZone, "last");
  const freezesAt = settings.freezesAt === null ? null : instantOf(settings.freezesAt, timeZone, "first");
  if (closesAt <= opensAt) throw refuseCourse("invalid", (say) => say.closesFirst);
  if (freezesAt && ranking === "none") throw refuseCourse("invalid", (say) => say.freezeWithoutRanking);
  if (freezesAt && (freezesAt < opensAt || freezesAt > closesAt))
    throw refuseCourse("invalid", (say) => say.freezeOutside);
  const bad = addresses.find((address) => !isNetwork(address));
  if (bad !== undefined) throw refuseCourse("invalid", (say) => say.badAddress(bad));
  if (!problems.some(({ weight }) => weight > 0)) throw refuseCourse("invalid", (say) => say.nothingCounts);
  return { ...settings, opensAt, closesAt, freezesAt, exam: flag(settings.exam), addresses: JSON.stringify(addresses) };
}

async function setProblems(tx: Db, assignmentId: string, problems: Settings["problems"]): Promise<Assignment> {
  const served = await tx.selectFrom("problems").select("id").where("version", "is not", null).execute();
  const rows = problems.map(({ problem, weight }, position) => ({
    assignmentId,
    problem: problem.normalize(),
    position,
    weight,
  }));
  for (const { problem, position } of rows) {
    if (!served.some(({ id }) => id === problem)) throw refuseCourse("invalid", (say) => say.noProblem(problem));
    if (rows.findIndex((row) => row.problem === problem) < position)
      throw refuseCourse("invalid", (say) => say.twice(problem));
  }
  await tx.deleteFrom("assignmentProblems").where("assignmentId", "=", assignmentId).execute();
  await tx.insertInto("assignmentProblems").values(rows).execute();
  const assignment = await requireAssignment(tx, assignmentId);
  await adoptPractice(tx, assignment);
  return assignment;
}
