import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

type Switch = "exam" | "unfrozen" | "why" | "lockdown" | "publishes";

/** An assignment, or a contest when it has a ranking. */
export interface Assignment extends Omit<Tables["assignments"], "addresses" | Switch>, Record<Switch, boolean> {
  addresses: string[];
  /** In order. */
  problems: { problem: string; weight: number }[];
  /** When it closes for the last student, extensions and extra time included. */
  endsAt: string;
}

/** What makes one student's closing time differ from the others'. */
export interface OwnTimes {
  extension?: string | null;
  extraMinutes?: number | null;
  startedAt?: string | null;
}

type Timing = Pick<Assignment, "opensAt" | "closesAt" | "minutes">;

/** The earliest to close comes first. */
export async function allAssignments(db: Db): Promise<Assignment[]> {
  const rows = await db.selectFrom("assignments").selectAll().orderBy("closesAt").orderBy("id").execute();
  const problems = await db.selectFrom("assignmentProblems").selectAll().orderBy("position").execute();
  const exceptions = await laterTimes(db);
  return rows.map((row) => ({
    ...row,
    addresses: JSON.parse(row.addresses),
    exam: row.exam === 1,
    unfrozen: row.unfrozen === 1,
    why: row.why === 1,
    lockdown: row.lockdown === 1,
    publishes: row.publishes === 1,
    problems: problems.filter((one) => one.assignmentId === row.id).map(({ problem, weight }) => ({ problem, weight })),
    endsAt: exceptions
      .filter((one) => one.assignmentId === row.id)
      .reduce((latest, one) => later(latest, closingTime(row, one)), row.closesAt),
  }));
}

/** For each assignment, its latest extension, and the latest among those who have each amount of extra time. */
function laterTimes(db: Db): Promise<(OwnTimes & { assignmentId: string })[]> {
  const extended = db
    .selectFrom("extensions")
    .select(({ fn, lit }) => ["assignmentId", fn.max("closesAt").as("extension"), lit<number>(0).as("extraMinutes")])
    .groupBy("assignmentId");
  const withExtraTime = db
    .selectFrom("sittings")
    .leftJoin("extensions", (join) =>
      join
        .onRef("extensions.assignmentId", "=", "sittings.assignmentId")
        .onRef("extensions.userId", "=", "sittings.userId"),
    )
    .select(({ fn }) => ["sittings.assignmentId", fn.max("closesAt").as("extension"), "extraMinutes"])
    .where("extraMinutes", ">", (row) => row.lit(0))
    .groupBy(["sittings.assignmentId", "extraMinutes"]);
  return withExtraTime.unionAll(extended).execute();
}

export function holds({ problems }: Pick<Assignment, "problems">, problem: string | null): boolean {
  return problems.some((one) => one.problem === problem);
}

/** Whether a student gets its problems only after pressing Start. */
export function needsStart({ lockdown, password, minutes }: Assignment): boolean {
  return lockdown || password !== null || minutes !== null;
}

/** Whether it has an invigilator's page. */
export function isWatched(assignment: Assignment): boolean {
  return assignment.exam || needsStart(assignment);
}

/** A start from before the opening is void, so an exam that is moved to a later day starts afresh for everyone. */
export function startOf({ opensAt }: Timing, { startedAt }: OwnTimes = {}): string | undefined {
  return startedAt && startedAt >= opensAt ? startedAt : undefined;
}

/**
 * When a student's timer runs out, or the assignment closes for them if that is sooner, plus their extra time. An
 * extension never shortens, since the closing time may have been moved past it.
 */
export function closingTime(assignment: Timing, own: OwnTimes = {}): string {
  const closesAt = later(assignment.closesAt, own.extension ?? "");
  const startedAt = startOf(assignment, own);
  const timerEndsAt = startedAt && assignment.minutes !== null ? plusMinutes(startedAt, assignment.minutes) : closesAt;
  const sooner = earlier(timerEndsAt, closesAt);
  return own.extraMinutes ? plusMinutes(sooner, own.extraMinutes) : sooner;
}

const earlier = (one: string, other: string): string => (one < other ? one : other);
const later = (one: string, other: string): string => (one > other ? one : other);
const plusMinutes = (time: string, minutes: number): string =>
  new Date(Date.parse(time) + minutes * 60_000).toISOString();
