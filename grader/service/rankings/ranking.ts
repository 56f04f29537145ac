import { showsProblems } from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import type { Scope } from "../courses/course.ts";
import { can, isStaff } from "../courses/permissions.ts";
import { type Entrant, entrantsOf } from "../marks/entrants.ts";
import { notFound, refuse } from "../refusal.ts";
import { refuseBarred } from "../sittings/barred.ts";
import type { Db } from "../storage/database.ts";
import { frozenSince, type Ranked, rank } from "./rank.ts";

export interface Ranking {
  title: string;
  kind: "icpc" | "ioi";
  timeZone: string;
  /** For students: `frozen` stops at `freezesAt`, and an exam's is `withheld`. Instructors always get the live rows. */
  state: "live" | "frozen" | "withheld";
  freezesAt: string | null;
  unfrozen: boolean;
  problems: string[];
  rows: (Omit<Ranked<never>, "who"> & { name: string; you: boolean })[];
}

const LARGE_CLASS = 50;
const SHARED_MS = 5000;
/** By the assignment's id and settings. */
const shared = new Map<string, Entrant[]>();

export async function readRanking(db: Db, visitor: Visitor, id: string): Promise<Ranking> {
  const { user, at, address, section } = visitor;
  const assignmentState = (await assignmentStatesOf(db, visitor)).find(({ assignment }) => assignment.id === id);
  if (!assignmentState || (assignmentState.phase === "upcoming" && !can(visitor, "read-unopened"))) throw notFound();
  const { assignment } = assignmentState;
  const { title, ranking: kind, timeZone, freezesAt, unfrozen, exam } = assignment;
  if (kind === "none") throw notFound();
  if (assignmentState.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(address));
  if (assignmentState.awaits && !exam) throw refuseBarred(assignmentState, visitor);
  const since = frozenSince(assignment, at);
  const state = since === undefined ? "live" : exam ? "withheld" : "frozen";
  const isLive = can(visitor, "run-assignments");
  const whole = await requireAssignment(db, visitor, id);
  const forStudents = async (): Promise<Entrant[]> => (state === "withheld" ? [] : recentEntrants(db, visitor, whole));
  const isSecret = state === "withheld" && !isStaff(visitor) && !showsProblems(assignmentState);
  const entrants = await (isLive ? entrantsOf(db, visitor, whole) : forStudents());
  const shown = entrants.filter(({ sections }) => section === undefined || sections.includes(section));
  const rows = rank(shown, whole, isLive ? undefined : since).map(({ who, ...row }) => ({
    name: who.name,
    you: who.members.some((member) => member.id === user.id),
    ...row,
  }));
  return {
    title,
    kind,
    timeZone,
    state,
    freezesAt,
    unfrozen,
    problems: isSecret ? [] : assignment.problems.map((one) => one.problem),
    rows,
  };
}

/** A large class shares one reading for a few seconds. The freeze is applied afterwards, so it is never late. */
async function recentEntrants(db: Db, scope: Scope, assignment: Assignment): Promise<Entrant[]> {
  const key = JSON.stringify(assignment);
  const entrants = shared.get(key) ?? (await entrantsOf(db, scope, assignment));
  if (entrants.length >= LARGE_CLASS && !shared.has(key)) {
    shared.set(key, entrants);
    setTimeout(() => shared.delete(key), SHARED_MS).unref();
  }
  return entrants;
}
