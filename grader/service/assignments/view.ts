import type { Actor } from "../courses/permissions.ts";
import { can, isStaff } from "../courses/permissions.ts";
import { showsProblems } from "./access.ts";
import type { Assignment } from "./assignments.ts";
import type { AssignmentState, Barrier } from "./states.ts";

type ForInstructors = "addresses" | "endsAt" | "password" | "schedules";
type Untold = "createdAt" | "deletedAt" | "origin" | "courseId";

export interface AssignmentView
  extends Omit<Assignment, ForInstructors | Untold>,
    Partial<Pick<Assignment, ForInstructors>> {
  phase: AssignmentState["phase"];
  hasPassword: boolean;
  awaits: Barrier | null;
  startedAt: string | null;
}

/** A student gets their own times and room, and nothing of others' or of problems that they cannot read yet. */
export function assignmentView(assignmentState: AssignmentState, actor: Actor): AssignmentView {
  const { addresses, endsAt, schedules, password, problems, createdAt, deletedAt, origin, courseId, ...settings } =
    assignmentState.assignment;
  const { phase, closesAt, awaits = null, startedAt = null } = assignmentState;
  const shared = { ...settings, phase, hasPassword: password !== null, awaits, startedAt };
  if (can(actor, "read-unopened")) return { ...shared, problems, addresses, endsAt, password, schedules };
  const isShown = isStaff(actor) ? phase !== "upcoming" : showsProblems(assignmentState);
  return { ...shared, closesAt, problems: isShown ? problems : [] };
}
