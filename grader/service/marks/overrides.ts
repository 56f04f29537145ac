// Overrides of a problem's mark, of an assignment's grade and of the term's. Rows are only added, and the latest holds.

import { randomUUID } from "node:crypto";
import type { Reasons } from "../../classroom/grades/mark.ts";
import { lockUser } from "../accounts/users.ts";
import { holds } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import { refuseCourse } from "../assignments/refusals.ts";
import { requireTerms } from "../assignments/terms.ts";
import { logChange } from "../changes/log-change.ts";
import type { Viewer } from "../courses/people.ts";
import { inView, requireStudent } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { teamMemberIds } from "../teams/membership.ts";
import type { OverrideEvent } from "./mark.ts";

export interface NewOverride extends Omit<OverrideEvent, "at"> {
  username: string;
  problem: string;
  /** It is for every member of the student's team. */
  team?: boolean;
}

export interface NewGradeOverride extends Reasons {
  username: string;
  /** Null lifts the one before. */
  grade: number | null;
}

interface Logged {
  name: string;
  note: string;
  /** The instructor's username. */
  author: string;
  at: string;
}

export type LoggedOverride = Omit<NewOverride, "team"> & Logged;
export type LoggedGradeOverride = NewGradeOverride & Logged;

export function overrideMark(
  db: Db,
  actor: Actor,
  assignmentId: string,
  given: NewOverride,
  id: string,
): Promise<LoggedOverride> {
  const { score, reason, note = "" } = given;
  const problem = given.problem.normalize();
  return db.transaction().execute(async (tx) => {
    const assignment = await requireAssignment(tx, actor, assignmentId);
    if (!holds(assignment, problem)) throw refuseCourse("invalid", (say) => say.notInAssignment(problem));
    const { student, teamId } = await requireTerms(tx, actor, assignment, given.username);
    const subjects = given.team && teamId ? await teamMemberIds(tx, teamId) : [student.id];
    const at = await nextMoment(tx, "overrides", subjects);
    const row = { assignmentId, problem, score, reason, note, authorId: actor.user.id, at };
    const rows = subjects.map((userId) => ({ ...row, userId, id: userId === student.id ? id : randomUUID() }));
    await tx.insertInto("overrides").values(rows).execute();
    await logChange(tx, actor, "mark-overridden", {
      subjects,
      assignment: assignmentId,
      details: { problem, score, reason, note },
    });
    return {
      username: student.username,
      name: student.name,
      problem,
      score,
      reason,
      note,
      author: actor.user.username,
      at,
    };
  });
}

/** With no assignment, it is the term's grade. */
export function overrideGrade(
  db: Db,
  actor: Actor,
  assignmentId: string | null,
  given: NewGradeOverride,
  id: string,
): Promise<LoggedGradeOverride> {
  const { grade, reason, note = "" } = given;
  return db.transaction().execute(async (tx) => {
    const assignment = assignmentId === null ? undefined : await requireAssignment(tx, actor, assignmentId);
    const { scale } = assignment ?? actor.course;
    if (grade !== null && grade > scale) throw refuseCourse("invalid", (say) => say.aboveScale(grade, scale));
    const student = assignment
      ? (await requireTerms(tx, actor, assignment, given.username)).student
      : await requireStudent(tx, actor, given.username);
    const at = await nextMoment(tx, "gradeOverrides", [student.id]);
    const whose = { courseId: actor.course.id, assignmentId, userId: student.id };
    await tx
      .insertInto("gradeOverrides")
      .values({ id, ...whose, grade, reason, note, authorId: actor.user.id, at })
      .execute();
    await logChange(tx, actor, "grade-overridden", {
      subjects: [student.id],
      assignment: assignmentId,
      details: { grade, reason, note },
    });
    return { username: student.username, name: student.name, grade, reason, note, author: actor.user.username, at };
  });
}

/** The latest holds, so a new one must sort last even within a millisecond, or after the clock was put back. */
async function nextMoment(tx: Db, table: "overrides" | "gradeOverrides", userIds: string[]): Promise<string> {
  for (const userId of userIds.toSorted()) await lockUser(tx, userId);
  const { latest } = await tx
    .selectFrom(table)
    .select(({ fn }) => fn.max<string | null>("at").as("latest"))
    .where("userId", "in", userIds)
    .executeTakeFirstOrThrow();
  return new Date(Math.max(Date.now(), latest ? Date.parse(latest) + 1 : 0)).toISOString();
}

/** The newest first, or the one with the id `only`. */
export async function overrideLog(
  db: Db,
  viewer: Viewer,
  assignmentId: string,
  only?: string,
): Promise<LoggedOverride[]> {
  await requireAssignment(db, viewer, assignmentId);
  const rows = await db
    .selectFrom("overrides")
    .innerJoin("users as student", "student.id", "overrides.userId")
    .innerJoin("users as teacher", "teacher.id", "overrides.authorId")
    .select([
      "userId",
      "student.username",
      "student.name",
      "problem",
      "score",
      "reason",
      "note",
      "teacher.username as author",
      "at",
    ])
    .where("assignmentId", "=", assignmentId)
    .$if(only !== undefined, (query) => query.where("overrides.id", "=", only ?? ""))
    .orderBy("at", "desc")
    .execute();
  return inView(db, viewer, rows);
}

/** As `overrideLog`, for an assignment's grades or with null for the term's. */
export async function gradeOverrideLog(
  db: Db,
  viewer: Viewer,
  assignmentId: string | null,
  only?: string,
): Promise<LoggedGradeOverride[]> {
  if (assignmentId !== null) await requireAssignment(db, viewer, assignmentId);
  const rows = await db
    .selectFrom("gradeOverrides")
    .innerJoin("users as student", "student.id", "gradeOverrides.userId")
    .innerJoin("users as teacher", "teacher.id", "gradeOverrides.authorId")
    .select([
      "userId",
      "student.username",
      "student.name",
      "grade",
      "reason",
      "note",
      "teacher.username as author",
      "at",
    ])
    .where("courseId", "=", viewer.course.id)
    .where("assignmentId", assignmentId === null ? "is" : "=", assignmentId)
    .$if(only !== undefined, (query) => query.where("gradeOverrides.id", "=", only ?? ""))
    .orderBy("at", "desc")
    .execute();
  return inView(db, viewer, rows);
}
