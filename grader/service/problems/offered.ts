// Which problems a course has: its own, and those of the server's folder that are offered to it.

import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import { findCourse, refuseDepartment } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";

export interface OfferedProblem extends Pick<Tables["problems"], "id" | "version" | "fault" | "removed"> {
  /** It was written on the site, in this course. */
  isOwn: boolean;
}

/**
 * By id; or the one with the id `only`. A problem that is given to another course stays with this one if an assignment
 * here holds it, so that an archived term and its copies keep theirs.
 */
export async function offeredProblems(db: Db, { course }: Scope, only?: string): Promise<OfferedProblem[]> {
  const held = db
    .selectFrom("assignmentProblems")
    .innerJoin("assignments", "assignments.id", "assignmentId")
    .select("problem")
    .where("assignments.courseId", "=", course.id);
  const rows = await db
    .selectFrom("problems")
    .leftJoin("courseProblems as own", (join) =>
      join.onRef("own.id", "=", "problems.id").on("own.courseId", "=", course.id),
    )
    .select([
      "problems.id",
      "problems.version",
      "fault",
      "problems.removed",
      "own.version as ownVersion",
      "own.removed as ownRemoved",
    ])
    .where((row) =>
      row.or([
        row("own.id", "is not", null),
        row("problems.courseId", "is", null),
        row("problems.courseId", "=", course.id),
        row("problems.id", "in", held),
      ]),
    )
    .$if(only !== undefined, (query) => query.where("problems.id", "=", only?.normalize() ?? ""))
    .orderBy("problems.id")
    .execute();
  return rows.flatMap(({ ownVersion, ownRemoved, ...row }): OfferedProblem[] => {
    if (ownVersion !== null)
      return [{ id: row.id, version: ownVersion, fault: null, removed: ownRemoved ?? 0, isOwn: true }];
    // A row with neither a version nor a fault only holds the id of another course's own problem.
    return row.version === null && row.fault === null ? [] : [{ ...row, isOwn: false }];
  });
}

/** The problems of the server's folder, each with the one course that it is given to, if any. */
export function folderProblems(db: Db): Promise<{ id: string; course: string | null }[]> {
  return db
    .selectFrom("problems")
    .select(["id", "courseId as course"])
    .where("removed", "=", 0)
    .orderBy("id")
    .execute();
}

/** Gives a problem of the server's folder to one course alone, or with null offers it to all again. */
export function giveProblem(db: Db, { user }: Actor, id: string, courseId: string | null): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const before = (await folderProblems(tx)).find((one) => one.id === id.normalize());
    if (!before) throw notFound();
    if (before.course === courseId) return;
    if (courseId !== null && !(await findCourse(tx, courseId)))
      throw refuseDepartment("invalid", (say) => say.noCourse(courseId));
    const others = courseId === null ? [] : (await coursesUsing(tx, before.id)).filter((one) => one !== courseId);
    if (others.length > 0) throw refuseDepartment("conflict", (say) => say.problemInUse(before.id, others.join(", ")));
    await tx.updateTable("problems").set({ courseId, changedAt: now() }).where("id", "=", before.id).execute();
    await logChange(tx, { user }, "problem-given", {
      details: { problem: before.id, course: { from: before.course, to: courseId } },
    });
  });
}

/** The courses, not archived, with an assignment that holds the folder's problem. */
async function coursesUsing(tx: Db, problem: string): Promise<string[]> {
  const withOwn = tx.selectFrom("courseProblems").select("courseId").where("id", "=", problem);
  const rows = await tx
    .selectFrom("assignmentProblems")
    .innerJoin("assignments", "assignments.id", "assignmentId")
    .innerJoin("courses", "courses.id", "assignments.courseId")
    .select("courses.id")
    .distinct()
    .where((row) => row.and({ problem, archived: 0 }))
    .where("deletedAt", "is", null)
    .where("courses.id", "not in", withOwn)
    .execute();
  return rows.map(({ id }) => id);
}
