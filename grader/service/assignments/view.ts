import { isStaff, type User } from "../accounts/users.ts";
import { type AssignmentState, type Awaited, showsProblems } from "./access.ts";
import type { Assignment } from "./assignments.ts";

type ForStaff = "addresses" | "endsAt" | "password";

export interface AssignmentView extends Omit<Assignment, ForStaff | "createdAt">, Partial<Pick<Assignment, ForStaff>> {
  phase: AssignmentState["phase"];
  hasPassword: boolean;
  awaits: Awaited | null;
  startedAt: string | null;
}

/** A student gets their own closing time, and nothing of others' extensions or of problems that they cannot read yet. */
export function assignmentView(assignmentState: AssignmentState, user: User): AssignmentView {
  const { addresses, endsAt, createdAt, problems, password, ...settings } = assignmentState.assignment;
  const { phase, closesAt, awaits = null, startedAt = null } = assignmentState;
  const shared = { ...settings, phase, hasPassword: password !== null, awaits, startedAt };
  if (isStaff(user)) return { ...shared, problems, addresses, endsAt, password };
  return { ...shared, closesAt, problems: showsProblems(assignmentState) ? problems : [] };
}
