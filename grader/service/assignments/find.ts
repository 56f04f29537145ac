import type { Scope } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import { can, sectionsInReach } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Assignment } from "./assignments.ts";
import { assignmentsWhere } from "./assignments.ts";
import { refuseStaffInExam } from "./other-exams.ts";
import { refuseCourse } from "./refusals.ts";
import { acrossSections } from "./schedules.ts";
import type { Visitor } from "./states.ts";

export async function requireAssignment(db: Db, { course }: Scope, id: string): Promise<Assignment> {
  const [found] = await assignmentsWhere(db, (row) =>
    row.and({ id, courseId: course.id }).and("deletedAt", "is", null),
  );
  if (!found) throw notFound();
  return found;
}

/** The assignment as it is set, for staff. An assistant finds only one that has opened for a section of theirs. */
export async function openedAssignment(db: Db, visitor: Visitor, id: string): Promise<Assignment> {
  const assignment = await requireAssignment(db, visitor, id);
  const opensAt = acrossSections(assignment, sectionsInReach(visitor))?.opensAt;
  if (!can(visitor, "read-unopened") && !(opensAt && opensAt <= visitor.at)) throw notFound();
  return assignment;
}

/** While a review hides names, assistants see its work on the review's own pages alone. */
export function hidesNamesFrom(actor: Actor, { review, reviewReleased }: Assignment): boolean {
  return !!review?.anonymous && !reviewReleased && !can(actor, "set-marks");
}

/** As `openedAssignment`, for what shows students by name beside their work. */
export async function namedAssignment(db: Db, visitor: Visitor, id: string): Promise<Assignment> {
  await refuseStaffInExam(db, visitor);
  const assignment = await openedAssignment(db, visitor, id);
  if (hidesNamesFrom(visitor, assignment)) throw refuseCourse("forbidden", (say) => say.namesHidden);
  return assignment;
}
