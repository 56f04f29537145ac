import { group } from "../../classroom/group.ts";
import type { Assignment, ReviewRule } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { studentsOf } from "../courses/people.ts";
import { can } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { reviewedAssignment } from "./rubric.ts";

/** A submission that a grader may review. */
export interface Target {
  id: string;
  problem: string;
  assignment: Assignment & { review: ReviewRule };
  /** The ids of those whom it marks. */
  marked: string[];
}

/** To an assistant, one outside their sections looks like one that does not exist. */
export async function reviewTarget(db: Db, visitor: Visitor, id: string): Promise<Target> {
  const row = await db
    .selectFrom("submissions")
    .select("assignmentId")
    .where((one) => one.and({ id, courseId: visitor.course.id }))
    .executeTakeFirst();
  if (!row?.assignmentId) throw notFound();
  return (await targetsIn(db, visitor, await reviewedAssignment(db, visitor, row.assignmentId), [id]))[0] as Target;
}

/** The submission, and others for the same problem and assignment. If any is out of reach, all are refused. */
export async function reviewTargets(db: Db, visitor: Visitor, id: string, others: string[]): Promise<Target[]> {
  const first = await reviewTarget(db, visitor, id);
  const rest = await targetsIn(
    db,
    visitor,
    first.assignment,
    [...new Set(others)].filter((other) => other !== id),
  );
  if (rest.some(({ problem }) => problem !== first.problem)) throw notFound();
  return [first, ...rest];
}

async function targetsIn(db: Db, visitor: Visitor, assignment: Target["assignment"], ids: string[]): Promise<Target[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom("submissions")
    .leftJoin("teamMembers", "teamMembers.teamId", "submissions.teamId")
    .select(["id", "problem", "submissions.assignmentId", "submissions.userId", "teamMembers.userId as teammate"])
    .where("id", "in", ids)
    .execute();
  const students = await studentsOf(
    db,
    visitor,
    rows.map(({ userId, teammate }) => teammate ?? userId),
  );
  const inReach = new Set(students.filter((one) => can(visitor, "review", one)).map(({ id }) => id));
  const byId = group(rows.filter((row) => row.assignmentId === assignment.id).map((row) => [row.id, row] as const));
  return ids.map((id) => {
    const own = byId.get(id) ?? [];
    const marked = own.map(({ userId, teammate }) => teammate ?? userId);
    if (!own[0] || !marked.some((one) => inReach.has(one))) throw notFound();
    return { id, problem: own[0].problem, assignment, marked };
  });
}
