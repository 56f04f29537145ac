// Who may see a problem and submit to it, and when. Every page and route asks here.
import type { Problem } from "../../problem/problem.ts";
import { isStaff, type User } from "../accounts/users.ts";
import type { Db } from "../storage/database.ts";
import { isWithin } from "./addresses.ts";
import { type Assignment, allAssignments, closingTime, holds } from "./assignments.ts";

/** Who asks, from where, and when the request had arrived whole. */
export interface Visitor {
  user: User;
  address: string;
  at: string;
}

/** An assignment as it stands for one visitor. */
export interface AssignmentState {
  assignment: Assignment;
  /** With their extension. */
  closesAt: string;
  phase: "upcoming" | "running" | "closed";
  /** It is under way for someone, and only for other addresses. */
  isElsewhere: boolean;
}

export interface ProblemAccess {
  mayRead: boolean;
  maySubmit: boolean;
  /** It would be readable from an exam's own addresses. */
  isElsewhere: boolean;
  /** Where a submission would count now, the earliest to close first. With none, a submission is practice. */
  running: AssignmentState[];
  /** The assignments that hold it and have closed for this visitor. */
  closed: AssignmentState[];
}

export async function assignmentStatesOf(db: Db, { user, address, at }: Visitor): Promise<AssignmentState[]> {
  const extensions = await db.selectFrom("extensions").selectAll().where("userId", "=", user.id).execute();
  return (await allAssignments(db)).map((assignment) => {
    const { id, opensAt, endsAt, addresses } = assignment;
    const closesAt = closingTime(assignment, extensions.find((one) => one.assignmentId === id)?.closesAt);
    const isGuarded = addresses.length > 0 && at >= opensAt && at <= endsAt && !isStaff(user);
    const phase = at < opensAt ? "upcoming" : at <= closesAt ? "running" : "closed";
    return { assignment, closesAt, phase, isElsewhere: isGuarded && !isWithin(address, addresses) };
  });
}

/**
 * An assignment outranks a problem's own `visibility`: until one opens its problems are hidden, even the open ones, and
 * while it runs every submission to them counts in it.
 */
export function accessTo(problem: Problem, user: User, assignmentStates: AssignmentState[]): ProblemAccess {
  if (isStaff(user)) return { mayRead: true, maySubmit: true, isElsewhere: false, running: [], closed: [] };
  const holding = assignmentStates.filter(({ assignment }) => holds(assignment, problem.id));
  const running = holding.filter(({ phase }) => phase === "running");
  const isElsewhere = holding.some((assignmentState) => assignmentState.isElsewhere);
  const isAwaited = running.length === 0 && holding.some(({ phase }) => phase === "upcoming");
  const mayRead = !isElsewhere && !isAwaited && (holding.length > 0 || problem.visibility !== "hidden");
  const maySubmit = mayRead && (running.length > 0 || problem.visibility === "open");
  return { mayRead, maySubmit, isElsewhere, running, closed: holding.filter(({ phase }) => phase === "closed") };
}

/** The exams that have opened, and are not over for everyone. */
export function examsUnderWay(assignmentStates: AssignmentState[], at: string): Assignment[] {
  return assignmentStates
    .map(({ assignment }) => assignment)
    .filter(({ exam, opensAt, endsAt }) => exam && at >= opensAt && at <= endsAt);
}

/** While an exam is under way, what a student wrote about its problems before it opened is kept from them. */
export function predatesExam(
  problem: string | null,
  writtenAt: string,
  assignmentStates: AssignmentState[],
  at: string,
): boolean {
  return examsUnderWay(assignmentStates, at).some((exam) => writtenAt < exam.opensAt && holds(exam, problem));
}

/** The exam under way that holds this problem, so that its students see verdicts only. */
export function examHolding(problem: string, assignmentStates: AssignmentState[], at: string): Assignment | undefined {
  return examsUnderWay(assignmentStates, at).find((exam) => holds(exam, problem));
}
