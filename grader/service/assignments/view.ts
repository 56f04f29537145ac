import { isStaff, type User } from "../accounts/users.ts";
import type { Standing } from "./access.ts";
import type { Assignment } from "./assignments.ts";

type ForStaff = "addresses" | "endsAt";

export interface AssignmentView extends Omit<Assignment, ForStaff | "createdAt">, Partial<Pick<Assignment, ForStaff>> {
  phase: Standing["phase"];
}

export const showsProblems = ({ phase, isElsewhere }: Standing): boolean => phase !== "upcoming" && !isElsewhere;

/** A student gets their own closing time, and nothing of others' extensions or of problems that they cannot read yet. */
export function assignmentView(standing: Standing, user: User): AssignmentView {
  const { addresses, endsAt, createdAt, problems, ...shared } = standing.assignment;
  const { phase, closesAt } = standing;
  if (isStaff(user)) return { ...shared, phase, problems, addresses, endsAt };
  return { ...shared, phase, closesAt, problems: showsProblems(standing) ? problems : [] };
}
