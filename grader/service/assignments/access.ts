// Who may see a problem and submit to it, and when. Every page and route asks here.

import type { Problem } from "../../problem/problem.ts";
import type { Actor } from "../courses/permissions.ts";
import { can, isStaff } from "../courses/permissions.ts";
import { type Assignment, holds } from "./assignments.ts";
import type { AssignmentState } from "./states.ts";
import { lockingExam } from "./states.ts";

export interface ProblemAccess {
  mayRead: boolean;
  maySubmit: boolean;
  /** The assignment whose addresses, or whose start, keep the visitor from it. */
  barredBy?: AssignmentState;
  /** Where a submission would count now, the earliest to close first, and any that it is late for last. With none, a submission is practice. */
  running: AssignmentState[];
  /** The assignments that hold it and have closed for this visitor. */
  closed: AssignmentState[];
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
export function accessTo(problem: Problem, actor: Actor, assignmentStates: AssignmentState[]): ProblemAccess {
  const access = isStaff(actor)
    ? staffAccess(problem, actor, assignmentStates)
    : studentAccess(problem, assignmentStates);
  return actor.course.archived ? { ...access, maySubmit: false, running: [] } : access;
}

/** An assistant reads a problem once their students can, and goes on reading it after an exam has taken it back. */
function staffAccess(problem: Problem, actor: Actor, assignmentStates: AssignmentState[]): ProblemAccess {
  const hasOpened = assignmentStates.some(
    ({ assignment, phase }) => holds(assignment, problem.id) && phase !== "upcoming",
  );
  const mayRead = can(actor, "read-unopened") || hasOpened || studentAccess(problem, assignmentStates).mayRead;
  return { mayRead, maySubmit: mayRead, running: [], closed: [] };
}

function studentAccess(problem: Problem, assignmentStates: AssignmentState[]): ProblemAccess {
  const holding = assignmentStates.filter(
    ({ assignment, phase }) => holds(assignment, problem.id) && !(assignment.exam && phase === "upcoming"),
  );
  const running = holding
    .filter(({ phase }) => phase === "running")
    .sort((one, other) => Number(one.isLate) - Number(other.isLate));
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
