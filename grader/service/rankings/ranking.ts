import { isStaff } from "../accounts/users.ts";
import { assignmentStatesOf, showsProblems, type Visitor } from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { type Entrant, entrantsOf } from "../marks/entrants.ts";
import { notFound, refuse } from "../refusal.ts";
import { refuseBarred } from "../sittings/barred.ts";
import type { Db } from "../storage/database.ts";
import { frozenSince, type Ranked, rank } from "./rank.ts";

export interface Ranking {
  title: string;
  kind: "icpc" | "ioi";
  timeZone: string;
  /** For students: `frozen` stops at `freezesAt`, and an exam's is `withheld`. Staff always get the live rows. */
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
  const { user, at, address } = visitor;
  const assignmentState = (await assignmentStatesOf(db, visitor)).find(({ assignment }) => assignment.id === id);
  if (!assignmentState || (assignmentState.phase === "upcoming" && !isStaff(user))) throw notFound();
  const { assignment } = assignmentState;
  const { title, ranking: kind, timeZone, freezesAt, unfrozen, exam } = assignment;
  if (kind === "none") throw notFound();
  if (assignmentState.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(address));
  if (assignmentState.awaits && !exam) throw refuseBarred(assignmentState, visitor);
  const since = frozenSince(assignment, at);
  const state = since === undefined ? "live" : exam ? "withheld" : "frozen";
  const forStudents = async (): Promise<Entrant[]> => (state === "withheld" ? [] : recentEntrants(db, assignment));
  const isSecret = state === "withheld" && !isStaff(user) && !showsProblems(assignmentState);
  const entrants = await (isStaff(user) ? entrantsOf(db, assignment) : forStudents());
  const rows = rank(entrants, assignment, isStaff(user) ? undefined : since).map(({ who, ...row }) => ({
    name: who.name,
    you: who.id === user.id,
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
async function recentEntrants(db: Db, assignment: Assignment): Promise<Entrant[]> {
  const key = JSON.stringify(assignment);
  const entrants = shared.get(key) ?? (await entrantsOf(db, assignment));
  if (entrants.length >= LARGE_CLASS && !shared.has(key)) {
    shared.set(key, entrants);
    setTimeout(() => shared.delete(key), SHARED_MS).unref();
  }
  return entrants;
}
