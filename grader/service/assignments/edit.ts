import type { Db } from "../storage/database.ts";
import { flag, now, type Tables } from "../storage/tables.ts";
import { isNetwork } from "./addresses.ts";
import { adoptPractice } from "./adopt.ts";
import type { Assignment } from "./assignments.ts";
import { refuseCourse, refuseExam, requireAssignment } from "./find.ts";
import { checkZone, instantOf } from "./times.ts";

/** The settings that an edit may leave out, and then leaves as they were. */
type Optional = Pick<Assignment, "why" | "lockdown" | "password" | "minutes" | "publishes">;
type Unset = "id" | "createdAt" | "unfrozen" | "revision";

/** Its times are as they were typed. */
export interface Settings extends Omit<Assignment, Unset | "endsAt" | keyof Optional>, Partial<Optional> {
  /** The one that an edit was made from. The edit is refused if the assignment has had another since. */
  revision?: number;
}

type Row = Omit<Tables["assignments"], Unset>;

export function createAssignment(db: Db, settings: Settings, id: string): Promise<Assignment> {
  const defaults = {
    why: settings.ranking === "none",
    lockdown: false,
    password: null,
    minutes: null,
    publishes: true,
  };
  const row = { ...rowOf(settings, defaults), id, createdAt: now(), unfrozen: flag(false), revision: 1 };
  return db.transaction().execute(async (tx) => {
    await tx.insertInto("assignments").values(row).execute();
    return setProblems(tx, id, settings.problems, undefined);
  });
}

export function editAssignment(db: Db, id: string, settings: Settings): Promise<Assignment> {
  return db.transaction().execute(async (tx) => {
    // The revision goes up first, which makes any other edit wait for this one.
    const edit = tx.updateTable("assignments").where("id", "=", id);
    await edit.set({ revision: (row) => row("revision", "+", 1) }).execute();
    const before = await requireAssignment(tx, id);
    if (settings.revision !== undefined && settings.revision !== before.revision - 1)
      throw refuseExam("conflict", (say) => say.staleSettings);
    const row = rowOf(settings, before);
    // A ranking stays unfrozen only while its freeze is the same, since lifting one freeze does not lift the next.
    const unfrozen = flag(before.unfrozen && before.freezesAt === row.freezesAt && before.exam === settings.exam);
    await edit.set({ ...row, unfrozen }).execute();
    return setProblems(tx, id, settings.problems, before);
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
    // Its drafts are kept as practice, because they are students' work.
    await tx.updateTable("drafts").set({ assignmentId: null }).where("assignmentId", "=", id).execute();
    // Questions about it go too, or those on an unopened assignment would be shown to everyone.
    for (const table of ["questions", "extensions", "sittings", "accessEvents", "assignmentProblems"] as const)
      await tx.deleteFrom(table).where("assignmentId", "=", id).execute();
    await tx.deleteFrom("assignments").where("id", "=", id).execute();
  });
}

function rowOf({ problems, revision, ...settings }: Settings, otherwise: Optional): Row {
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
  const stored = { opensAt, closesAt, freezesAt, exam: flag(settings.exam), addresses: JSON.stringify(addresses) };
  return { ...settings, ...stored, ...optionalColumns(settings, otherwise) };
}

function optionalColumns(
  settings: Partial<Optional> & { exam: boolean },
  otherwise: Optional,
): Pick<Row, keyof Optional> {
  const {
    exam,
    lockdown = exam && otherwise.lockdown,
    why = otherwise.why,
    publishes = otherwise.publishes,
  } = settings;
  const { password = otherwise.password, minutes = otherwise.minutes } = settings;
  if (lockdown && !exam) throw refuseExam("invalid", (say) => say.lockdownWithoutExam);
  return { why: flag(why), lockdown: flag(lockdown), publishes: flag(publishes), password, minutes };
}

async function setProblems(
  tx: Db,
  assignmentId: string,
  problems: Settings["problems"],
  before: Assignment | undefined,
): Promise<Assignment> {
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
  await adoptPractice(tx, assignment, before);
  return assignment;
}
