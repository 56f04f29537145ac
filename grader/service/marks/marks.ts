import { weighted } from "../../classroom/grades/compute.ts";
import type { Marking } from "../../classroom/grades/grade.ts";
import { assignmentStatesOf, type Visitor } from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Db } from "../storage/database.ts";
import { type Entrant, entrantsOf } from "./entrants.ts";
import { type AssignmentMark, markOf } from "./mark.ts";

export interface StudentMarks extends Pick<Entrant, "username" | "name" | "email" | "closesAt"> {
  /** On the assignment's scale. Null while a mark that has weight is pending. */
  grade: number | null;
  /** By problem; absent when nothing was handed in and nothing overrides that. */
  marks: Record<string, AssignmentMark>;
}

export function markingOf({ title, scale, problems }: Assignment): Marking {
  const weights = Object.fromEntries(problems.map(({ problem, weight }) => [problem, weight]));
  return { title, scale, decimals: 2, weights };
}

/** The whole class, or the student with the id `only`. */
export async function classMarks(db: Db, assignment: Assignment, only?: string): Promise<StudentMarks[]> {
  const marking = markingOf(assignment);
  return (await entrantsOf(db, assignment, only)).map(({ username, name, email, closesAt, histories }) => {
    const marks = assignment.problems.flatMap(({ problem }, index): [string, AssignmentMark][] => {
      const history = histories[index];
      const mark = history && markOf(history, assignment.counts);
      return mark ? [[problem, mark]] : [];
    });
    return { username, name, email, closesAt, grade: weighted(marks, marking), marks: Object.fromEntries(marks) };
  });
}

/** By the id of each assignment that has opened, and is not only for other addresses. Staff have none. */
export async function ownMarks(db: Db, visitor: Visitor): Promise<Map<string, StudentMarks>> {
  const found = new Map<string, StudentMarks>();
  const states = await assignmentStatesOf(db, visitor);
  for (const { assignment } of states.filter(({ phase, isElsewhere }) => phase !== "upcoming" && !isElsewhere))
    for (const own of await classMarks(db, assignment, visitor.user.id)) found.set(assignment.id, withoutReasons(own));
  return found;
}

/** As on a feedback page, why a mark was overridden is for staff alone. */
function withoutReasons(own: StudentMarks): StudentMarks {
  const marks = Object.entries(own.marks).map(([id, mark]) => [
    id,
    { ...mark, override: mark.override && { reason: "" } },
  ]);
  return { ...own, marks: Object.fromEntries(marks) };
}
