// Refuses a student whom an exam keeps out of its problems, or out of everything else.

import { recordAccessOnce } from "../accounts/access-events.ts";
import { refuseExam } from "../assignments/refusals.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { lockedBy } from "../assignments/states.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";

/** Who may use a route while they sit an exam under lockdown: the `session` that has the exam, or `any` of theirs. */
export type InLockdown = "session" | "any";

/** Says why the visitor cannot have this assignment's problems now. */
export function refuseBarred(
  { assignment: { title }, isElsewhere, awaits }: AssignmentState,
  visitor: Visitor,
): Refusal {
  if (isElsewhere) return refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  return refuseExam("forbidden", (say) => say.barred[awaits ?? "start"](title));
}

/** A route is closed during lockdown unless it says otherwise, so that a new one cannot be forgotten. In another course, only those for `any` session are open. */
export async function enforceLockdown(db: Db, visitor: Visitor, allowed: InLockdown | undefined): Promise<void> {
  const exam = await lockedBy(db, visitor);
  if (!exam) return;
  const { user, address, session } = visitor;
  if (exam.awaits === "release" || exam.isElsewhere)
    await recordAccessOnce(db, { userId: user.id, assignmentId: exam.assignment.id, kind: "turned-away", address });
  if (!session) throw refuseExam("forbidden", (say) => say.noTokens(exam.assignment.title));
  if (allowed === "any") return;
  if (exam.awaits || exam.isElsewhere) throw refuseBarred(exam, visitor);
  if (!allowed || exam.assignment.courseId !== visitor.course.id)
    throw refuseExam("forbidden", (say) => say.lockedDown(exam.assignment.title));
}
