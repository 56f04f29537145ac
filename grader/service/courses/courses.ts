// Making, listing, changing and archiving courses.

import { FULL_SCORE } from "../../classroom/grades/mark.ts";
import type { User } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments, isWatched } from "../assignments/assignments.ts";
import { acrossSections } from "../assignments/schedules.ts";
import type { Details } from "../changes/log-change.ts";
import { differences, logChange } from "../changes/log-change.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import type { Role } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";
import type { Course } from "./course.ts";
import { courseOf, refuseDepartment } from "./course.ts";
import { byName } from "./people.ts";
import type { Actor } from "./permissions.ts";
import { can, roleOf } from "./permissions.ts";

export type CourseSettings = Partial<Omit<Course, "id">>;

export interface NewCourse extends Pick<Course, "id" | "title"> {
  term?: string;
  scale?: number;
}

export interface OwnCourse extends Course {
  role: Role;
  sections: string[];
}

/** It stands in every address of the course, so it needs no escaping there. */
const COURSE_ID = /^[A-Za-z\d][\w.-]{0,59}$/;

/** The user's courses, or for an administrator all of them. The latest term comes first. */
export async function listCourses(db: Db, actor: Actor): Promise<OwnCourse[]> {
  const rows = await db
    .selectFrom("courses")
    .leftJoin("members", (join) =>
      join.onRef("courseId", "=", "id").on("userId", "=", actor.user.id).on("hasLeft", "=", 0),
    )
    .select(["id", "title", "term", "scale", "archived", "role", "sections"])
    .execute();
  return rows
    .flatMap((row) => {
      const role = roleOf(actor.user, row.role);
      return role ? { ...courseOf(row), role, sections: JSON.parse(row.sections ?? "[]") } : [];
    })
    .sort((one, other) => byName.compare(other.term, one.term) || byName.compare(one.title, other.title));
}

export function createCourse(db: Db, { user }: Actor, given: NewCourse): Promise<Course> {
  return db.transaction().execute((tx) => addCourse(tx, user, given));
}

export async function addCourse(tx: Db, user: User, given: NewCourse, details: Details = {}): Promise<Course> {
  const { id, title, term = "", scale = FULL_SCORE } = given;
  if (!COURSE_ID.test(id)) throw refuseDepartment("invalid", (say) => say.badId);
  const row = { id, title, term, scale, archived: flag(false) };
  const added = await tx
    .insertInto("courses")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!added) throw refuseDepartment("conflict", (say) => say.idTaken(id));
  await logChange(tx, { user, course: row }, "course-made", { details: { title, term, ...details } });
  return courseOf(row);
}

/** The term and the archive are the administrator's. An archived course takes no other change. */
export function changeCourse(db: Db, actor: Actor, change: CourseSettings): Promise<Course> {
  const { course } = actor;
  const changed = differences(course, change);
  if (("term" in changed || "archived" in changed) && !can(actor, "administer"))
    throw refuseDepartment("forbidden", (say) => say.adminsArchive);
  if (course.archived && change.archived !== false && Object.keys(changed).length > 0)
    throw refuseDepartment("conflict", (say) => say.isArchived);
  return db.transaction().execute((tx) => update(tx, actor.user, course, change));
}

/** Archives every course of a term, or brings them all back. Gives their ids. */
export function archiveTerm(db: Db, { user }: Actor, term: string, archived: boolean): Promise<string[]> {
  return db.transaction().execute(async (tx) => {
    const rows = await tx.selectFrom("courses").selectAll().where("term", "=", term).orderBy("id").execute();
    if (rows.length === 0) throw notFound();
    for (const row of rows) await update(tx, user, courseOf(row), { archived });
    return rows.map(({ id }) => id);
  });
}

async function update(tx: Db, user: User, course: Course, change: CourseSettings): Promise<Course> {
  const { title = course.title, term = course.term, scale = course.scale, archived = course.archived } = change;
  if (archived && !course.archived) await refuseIfUnderWay(tx, course);
  await tx
    .updateTable("courses")
    .set({ title, term, scale, archived: flag(archived) })
    .where("id", "=", course.id)
    .execute();
  const details = differences(course, change);
  if (Object.keys(details).length > 0) await logChange(tx, { user, course }, "course-changed", { details });
  return { id: course.id, title, term, scale, archived };
}

/** Archiving stops all submissions, which must not happen in the middle of an exam. */
async function refuseIfUnderWay(tx: Db, course: Course): Promise<void> {
  const underWay = await examUnderWay(tx, course);
  if (underWay) throw refuseDepartment("conflict", (say) => say.examUnderWay(underWay.title, course.title));
}

export async function examUnderWay(db: Db, course: Course): Promise<Assignment | undefined> {
  const exams = (await allAssignments(db, { course })).filter(isWatched);
  return exams.find((one) => (acrossSections(one, []) ?? one).opensAt <= now() && now() <= one.endsAt);
}
