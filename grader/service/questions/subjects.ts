import type { Problem } from "../../problem/problem.ts";
import { accessTo, showsProblems } from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { withholding } from "../assignments/other-exams.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { can, isStaff } from "../courses/permissions.ts";
import type { Service } from "../service.ts";

export interface About {
  problem?: string | null;
  assignment?: string | null;
}

interface Subjects {
  assignmentStates: AssignmentState[];
  problems: Problem[];
  assignments: Assignment[];
}

/** What a visitor may ask about, or read about. */
export async function subjectsOf({ db, registry }: Service, visitor: Visitor): Promise<Subjects> {
  const assignmentStates = await assignmentStatesOf(db, visitor);
  // Whoever sat an exam keeps its answers, though its problems may stay secret.
  const open = assignmentStates.filter(
    (one) =>
      can(visitor, "read-unopened") ||
      (isStaff(visitor) && one.phase !== "upcoming") ||
      showsProblems(one) ||
      (one.phase === "closed" && one.startedAt && !one.isElsewhere),
  );
  const problems = (await registry.all(visitor)).map(({ problem }) => problem);
  const isWithheld = await withholding(db, visitor);
  return {
    assignmentStates,
    problems: problems.filter(
      (problem) => !isWithheld(problem, assignmentStates) && accessTo(problem, visitor, assignmentStates).mayRead,
    ),
    assignments: open.map(({ assignment }) => assignment),
  };
}

export function isAbout({ problems, assignments }: Subjects, { problem, assignment }: About): boolean {
  const isAmong = (all: { id: string }[], id?: string | null): boolean => !id || all.some((one) => one.id === id);
  return isAmong(problems, problem) && isAmong(assignments, assignment);
}
