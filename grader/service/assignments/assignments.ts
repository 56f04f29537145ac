import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Scope } from "../courses/course.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import type { LateRule } from "./late.ts";

type Switch = "exam" | "unfrozen" | "why" | "lockdown" | "publishes" | "reviewReleased";
type Nested = "addresses" | "sections" | "schedules" | "late" | "review";

/** An assignment, or a contest when it has a ranking. */
export interface Assignment extends Omit<Tables["assignments"], Nested | Switch>, Record<Switch, boolean> {
  addresses: string[];
  sections: string[];
  schedules: Schedule[];
  late: LateRule | null;
  review: ReviewRule | null;
  /** In order. */
  problems: { problem: string; weight: number }[];
  /** When it closes for the last student, with sections, extensions and extra time. Late work is not counted. */
  endsAt: string;
}

/** What differs for one section. Where it has null or no address, the assignment's own setting holds. */
export interface Schedule {
  section: string;
  opensAt: string | null;
  closesAt: string | null;
  room: string | null;
  addresses: string[];
  password: string | null;
}

export interface ReviewRule {
  /** The percentage of each mark that comes from the review. The rest is the judge's. */
  weight: number;
  /** The manual mark before any rubric item: 100 to take points off, or 0 to add them. */
  startsFrom: number;
  /** Graders see no names. */
  anonymous: boolean;
}

/** What makes one student's closing time differ from the others'. */
export interface OwnTimes {
  extension?: string | null;
  extraMinutes?: number | null;
  startedAt?: string | null;
}

type Timing = Pick<Assignment, "opensAt" | "closesAt" | "minutes">;

/** The course's assignments. The earliest to close comes first. */
export function allAssignments(db: Db, { course }: Scope): Promise<Assignment[]> {
  return assignmentsWhere(db, (row) => row("courseId", "=", course.id).and("deletedAt", "is", null));
}

export async function assignmentsWhere(
  db: Db,
  fits: (row: ExpressionBuilder<Tables, "assignments">) => Expression<SqlBool>,
): Promise<Assignment[]> {
  const rows = await db.selectFrom("assignments").selectAll().where(fits).orderBy("closesAt").orderBy("id").execute();
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const problems = await db
    .selectFrom("assignmentProblems")
    .selectAll()
    .where("assignmentId", "in", ids)
    .orderBy("position")
    .execute();
  const exceptions = await laterTimes(db, ids);
  return rows.map((row) => {
    const isOwn = ({ assignmentId }: { assignmentId: string }): boolean => assignmentId === row.id;
    const settings = settingsOf(row);
    const last = {
      ...row,
      closesAt: settings.schedules.reduce((time, one) => later(time, one.closesAt ?? ""), row.closesAt),
    };
    return {
      ...settings,
      problems: problems.filter(isOwn).map(({ problem, weight }) => ({ problem, weight })),
      endsAt: exceptions.filter(isOwn).reduce((latest, one) => later(latest, closingTime(last, one)), last.closesAt),
    };
  });
}

function settingsOf(row: Tables["assignments"]): Omit<Assignment, "problems" | "endsAt"> {
  return {
    ...row,
    addresses: JSON.parse(row.addresses),
    sections: JSON.parse(row.sections),
    schedules: JSON.parse(row.schedules),
    late: JSON.parse(row.late ?? "null"),
    review: JSON.parse(row.review ?? "null"),
    exam: row.exam === 1,
    unfrozen: row.unfrozen === 1,
    why: row.why === 1,
    lockdown: row.lockdown === 1,
    publishes: row.publishes === 1,
    reviewReleased: row.reviewReleased === 1,
  };
}

/** For each assignment, its latest extension, and the latest among those who have each amount of extra time. */
function laterTimes(db: Db, ids: string[]): Promise<(OwnTimes & { assignmentId: string })[]> {
  const extended = db
    .selectFrom("extensions")
    .select(({ fn, lit }) => ["assignmentId", fn.max("closesAt").as("extension"), lit<number>(0).as("extraMinutes")])
    .where("assignmentId", "in", ids)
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
    .where("sittings.assignmentId", "in", ids)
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

export const earlier = (one: string, other: string): string => (one < other ? one : other);
export const later = (one: string, other: string): string => (one > other ? one : other);
const plusMinutes = (time: string, minutes: number): string =>
  new Date(Date.parse(time) + minutes * 60_000).toISOString();
