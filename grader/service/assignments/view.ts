import { isStaff, type User } from "../accounts/users.ts";
import type { AssignmentState } from "./access.ts";
import type { Assignment } from "./assignments.ts";

type ForStaff = "addresses" | "endsAt";

export interface AssignmentView extends Omit<Assignment, ForStaff | "createdAt">, Partial<Pick<Assignment, ForStaff>> {
  phase: AssignmentState["phase"];
}

export const showsProblems = ({ phase, isElsewhere }: AssignmentState): boolean => phase !== "upcoming" && !isElsewhere;

/** A student gets their own closing time, and nothing of others' extensions or of problems that they cannot read yet. */
export function assignmentView(assignmentState: AssignmentState, user: User): AssignmentView {
  const { addresses, endsAt, createdAt, problems, ...shared } = assignmentState.assignment;
  const { phase, closesAt } = assignmentState;
  if (isStaff(user)) return { ...shared, phase, problems, addresses, endsAt };
  return { ...shared, phase, closesAt, problems: showsProblems(assignmentState) ? problems : [] };
}
