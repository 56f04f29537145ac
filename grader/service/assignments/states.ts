// How each assignment stands for the user who asks.

import type { Viewer } from "../courses/people.ts";
import { can, isStaff, sectionsInReach } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { isWithin } from "./addresses.ts";
import type { Assignment } from "./assignments.ts";
import { assignmentsWhere, later, needsStart, startOf } from "./assignments.ts";
import { lastMoment } from "./late.ts";
import { acrossSections } from "./schedules.ts";
import type { Sitting, Terms } from "./terms.ts";
import { exceptionsOf, termsOf } from "./terms.ts";

/** Who asks, from where, and when the request had arrived whole. One stands for one request. */
export interface Visitor extends Viewer {
  address: string;
  at: string;
  /** The id of the browser's session. A request with an API token has none. */
  session?: string;
}

/**
 * What keeps a student from an assignment's problems: they have yet to `start` or resume it, another session has it until
 * staff `release` that, or their time is over while `others` still sit it.
 */
export type Barrier = "start" | "release" | "others";

/** An assignment as it stands for one visitor. */
export interface AssignmentState {
  /** With the times, the room and the addresses of their section. */
  assignment: Assignment;
  /** With their extension, their timer and their extra time. */
  closesAt: string;
  /** Where late work is taken, this is after `closesAt`. It is `running` until then. */
  takesWorkUntil: string;
  phase: "upcoming" | "running" | "closed";
  /** It is past `closesAt`, and still takes late work. */
  isLate: boolean;
  /** It is under way for someone, and only for other addresses. */
  isElsewhere: boolean;
  awaits?: Barrier;
  startedAt?: string;
  sitting?: Sitting;
  teamId?: string;
}

interface States {
  own: AssignmentState[];
  /** The exams that the visitor has as a student of other courses, and that are not over for everyone. */
  otherExams: AssignmentState[];
}

const statesByVisitor = new WeakMap<Visitor, Promise<States>>();

/** They are read once for each request. */
function statesOf(db: Db, visitor: Visitor): Promise<States> {
  const states = statesByVisitor.get(visitor) ?? readStates(db, visitor);
  statesByVisitor.set(visitor, states);
  return states;
}

/**
 * Those of this course that are for the visitor. A student who sits an exam under lockdown gets that exam alone, and none
 * in any other course, so whatever is worked out from these leaves out the rest.
 */
export async function assignmentStatesOf(db: Db, visitor: Visitor): Promise<AssignmentState[]> {
  const { own } = await statesOf(db, visitor);
  const locking = await lockedBy(db, visitor);
  return locking ? own.filter((state) => state === locking) : own;
}

export async function otherExamsOf(db: Db, visitor: Visitor): Promise<AssignmentState[]> {
  return (await statesOf(db, visitor)).otherExams;
}

/** The exam, in any course, whose lockdown the visitor is under. */
export async function lockedBy(db: Db, visitor: Visitor): Promise<AssignmentState | undefined> {
  const { own, otherExams } = await statesOf(db, visitor);
  return lockingExam(own) ?? lockingExam(otherExams);
}

async function readStates(db: Db, visitor: Visitor): Promise<States> {
  const { course, role, otherCourses, at } = visitor;
  const studiedIn = otherCourses.filter((one) => one.role === "student");
  const assignments = await assignmentsWhere(db, (row) =>
    row
      .or([
        row("courseId", "=", role ? course.id : ""),
        row("courseId", "in", ["", ...studiedIn.map((one) => one.course.id)]).and("exam", "=", 1),
      ])
      .and("deletedAt", "is", null),
  );
  const own = assignments.filter(({ courseId }) => courseId === course.id);
  const others = assignments.filter(({ courseId, endsAt }) => courseId !== course.id && at <= endsAt);
  const exceptions = await exceptionsOf(db, isStaff(visitor) ? others : [...own, ...others], [visitor.user.id]);
  const asStudent = (assignment: Assignment): AssignmentState[] => {
    const { sections } = studiedIn.find((one) => one.course.id === assignment.courseId) ?? visitor;
    const terms = termsOf(assignment, { id: visitor.user.id, sections }, exceptions);
    return terms ? [studentState(terms, visitor)] : [];
  };
  const states = own.flatMap((assignment) =>
    isStaff(visitor) ? staffState(assignment, visitor) : asStudent(assignment),
  );
  return {
    own: states.sort((one, other) => Date.parse(one.assignment.closesAt) - Date.parse(other.assignment.closesAt)),
    otherExams: others.flatMap(asStudent),
  };
}

export function phaseAt(at: string, opensAt: string, until: string): AssignmentState["phase"] {
  return at < opensAt ? "upcoming" : at <= until ? "running" : "closed";
}

/** An instructor has every assignment as it is set. An assistant has those of their sections, with those sections' times. */
function staffState(whole: Assignment, visitor: Visitor): AssignmentState[] {
  const spanned = acrossSections(whole, sectionsInReach(visitor));
  if (!spanned) return [];
  const assignment = can(visitor, "read-unopened") ? whole : spanned;
  const { opensAt, closesAt } = spanned;
  return [
    {
      assignment,
      closesAt,
      takesWorkUntil: closesAt,
      phase: phaseAt(visitor.at, opensAt, closesAt),
      isLate: false,
      isElsewhere: false,
    },
  ];
}

function studentState({ assignment, closesAt, sitting, teamId }: Terms, visitor: Visitor): AssignmentState {
  const { opensAt, endsAt, addresses } = assignment;
  const { address, at } = visitor;
  const takesWorkUntil = lastMoment(assignment, closesAt);
  const isUnderWay = at >= opensAt && at <= later(endsAt, takesWorkUntil);
  const state = {
    ...{ assignment, closesAt, takesWorkUntil, sitting, teamId },
    phase: phaseAt(at, opensAt, takesWorkUntil),
    isLate: at > closesAt && at <= takesWorkUntil,
    isElsewhere: addresses.length > 0 && isUnderWay && !isWithin(address, addresses),
    startedAt: startOf(assignment, sitting),
  };
  return { ...state, awaits: awaitedIn(state, visitor) };
}

function awaitedIn({ assignment, phase, startedAt, sitting }: AssignmentState, visitor: Visitor): Barrier | undefined {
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
