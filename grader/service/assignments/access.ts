// Who may see a problem and submit to it, and when. Every page and route asks here.

import type { Selectable } from "kysely";
import type { Problem } from "../../problem/problem.ts";
import { isStaff, type User } from "../accounts/users.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { isWithin } from "./addresses.ts";
import { type Assignment, allAssignments, closingTime, holds, needsStart, startOf } from "./assignments.ts";

/** Who asks, from where, and when the request had arrived whole. One stands for one request. */
export interface Visitor {
  user: User;
  address: string;
  at: string;
  /** The id of the browser's session. A request with an API token has none. */
  session?: string;
}

export type Sitting = Selectable<Tables["sittings"]>;

/**
 * What keeps a student from an assignment's problems: they have yet to `start` or resume it, another session has it until
 * staff `release` that, or their time is over while `others` still sit it.
 */
export type Awaited = "start" | "release" | "others";

/** An assignment as it stands for one visitor. */
export interface AssignmentState {
  assignment: Assignment;
  /** With their extension, their timer and their extra time. */
  closesAt: string;
  phase: "upcoming" | "running" | "closed";
  /** It is under way for someone, and only for other addresses. */
  isElsewhere: boolean;
  awaits?: Awaited;
  startedAt?: string;
  sitting?: Sitting;
}

export interface ProblemAccess {
  mayRead: boolean;
  maySubmit: boolean;
  /** The assignment whose addresses, or whose start, keep the visitor from it. */
  barredBy?: AssignmentState;
  /** Where a submission would count now, the earliest to close first. With none, a submission is practice. */
  running: AssignmentState[];
  /** The assignments that hold it and have closed for this visitor. */
  closed: AssignmentState[];
}

const statesByVisitor = new WeakMap<Visitor, Promise<AssignmentState[]>>();

/**
 * They are read once for each request. A student who sits an exam under lockdown gets that exam alone, so whatever is
 * worked out from these leaves out the rest.
 */
export function assignmentStatesOf(db: Db, visitor: Visitor): Promise<AssignmentState[]> {
  const states = statesByVisitor.get(visitor) ?? readStates(db, visitor);
  statesByVisitor.set(visitor, states);
  return states;
}

async function readStates(db: Db, visitor: Visitor): Promise<AssignmentState[]> {
  const extensions = await db.selectFrom("extensions").selectAll().where("userId", "=", visitor.user.id).execute();
  const sittings = await db.selectFrom("sittings").selectAll().where("userId", "=", visitor.user.id).execute();
  const states = (await allAssignments(db)).map((assignment) => {
    const isOwn = ({ assignmentId }: { assignmentId: string }): boolean => assignmentId === assignment.id;
    return stateOf(assignment, visitor, extensions.find(isOwn)?.closesAt, sittings.find(isOwn));
  });
  const locking = lockingExam(states);
  return locking ? [locking] : states;
}

function stateOf(assignment: Assignment, visitor: Visitor, extension?: string, sitting?: Sitting): AssignmentState {
  const { opensAt, endsAt, addresses } = assignment;
  const { user, address, at } = visitor;
  const closesAt = closingTime(assignment, { extension, ...sitting });
  const phase = at < opensAt ? "upcoming" : at <= closesAt ? "running" : "closed";
  if (isStaff(user)) return { assignment, closesAt, phase, isElsewhere: false };
  const isElsewhere = addresses.length > 0 && at >= opensAt && at <= endsAt && !isWithin(address, addresses);
  const state = { assignment, closesAt, phase, isElsewhere, startedAt: startOf(assignment, sitting), sitting } as const;
  return { ...state, awaits: awaitedIn(state, visitor) };
}

function awaitedIn({ assignment, phase, startedAt, sitting }: AssignmentState, visitor: Visitor): Awaited | undefined {
  if (!needsStart(assignment) || phase === "upcoming") return undefined;
  if (phase === "closed") return visitor.at <= assignment.endsAt ? "others" : undefined;
  if (!startedAt) return "start";
  if (!assignment.lockdown || sitting?.session === visitor.session) return undefined;
  return sitting?.session ? "release" : "start";
}

/** The exam under lockdown that the student has started and still has time in, whichever session they ask from. */
export function lockingExam(assignmentStates: AssignmentState[]): AssignmentState | undefined {
  return assignmentStates.find(
    ({ assignment, phase, startedAt }) => assignment.lockdown && phase === "running" && startedAt,
  );
}

/** An exam that has closed keeps its problems and its feedback to itself, unless the instructor chose otherwise. */
export function staysSecret({ exam, publishes }: Assignment): boolean {
  return exam && !publishes;
}

export function showsProblems({ assignment, phase, isElsewhere, awaits }: AssignmentState): boolean {
  return !isElsewhere && !awaits && (phase === "running" || (phase === "closed" && !staysSecret(assignment)));
}

/**
 * An assignment outranks a problem's own `visibility`: until one opens its problems are hidden, even the open ones, and
 * while it runs every submission to them counts in it. An exam changes nothing until it opens, since a problem that
 * vanished would tell students what the exam holds.
 */
export function accessTo(problem: Problem, user: User, assignmentStates: AssignmentState[]): ProblemAccess {
  if (isStaff(user)) return { mayRead: true, maySubmit: true, running: [], closed: [] };
  const holding = assignmentStates.filter(
    ({ assignment, phase }) => holds(assignment, problem.id) && !(assignment.exam && phase === "upcoming"),
  );
  const running = holding.filter(({ phase }) => phase === "running");
  const barredBy = holding.find(({ isElsewhere, awaits }) => isElsewhere || awaits);
  const isYetToOpen = running.length === 0 && holding.some(({ phase }) => phase === "upcoming");
  const isPublic = problem.visibility !== "hidden" && !lockingExam(assignmentStates);
  const mayRead = !barredBy && !isYetToOpen && (isPublic || holding.some(showsProblems));
  const maySubmit = mayRead && (running.length > 0 || problem.visibility === "open");
  return { mayRead, maySubmit, barredBy, running, closed: holding.filter(({ phase }) => phase === "closed") };
}

/** The exams that have opened, and are not over for everyone. */
export function examsUnderWay(assignmentStates: AssignmentState[], at: string): AssignmentState[] {
  return assignmentStates.filter(({ assignment: { exam, opensAt, endsAt } }) => exam && at >= opensAt && at <= endsAt);
}

/**
 * While an exam is under way, what a student wrote about its problems before it opened is kept from them. Under lockdown,
 * so is all that they wrote before they started.
 */
export function predatesExam(
  problem: string | null,
  writtenAt: string,
  assignmentStates: AssignmentState[],
  at: string,
): boolean {
  if (writtenAt < (lockingExam(assignmentStates)?.startedAt ?? "")) return true;
  return examsUnderWay(assignmentStates, at).some(
    ({ assignment }) => writtenAt < assignment.opensAt && holds(assignment, problem),
  );
}

/** Whether an exam under way holds this problem, so that its students see verdicts only. */
export function isUnderExam(problem: string, assignmentStates: AssignmentState[], at: string): boolean {
  return examsUnderWay(assignmentStates, at).some(({ assignment }) => holds(assignment, problem));
}

/** The exam that holds this problem and is open for this student. */
export function runningExam(problem: string, assignmentStates: AssignmentState[]): Assignment | undefined {
  const running = assignmentStates.filter(({ phase }) => phase === "running").map(({ assignment }) => assignment);
  return running.find((assignment) => assignment.exam && holds(assignment, problem));
}
