import { department } from "../../messages/department.ts";
import { refuser } from "../refusal.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Role, Tables } from "../storage/tables.ts";

export interface Course extends Omit<Tables["courses"], "archived"> {
  /** It can be read, and not changed. */
  archived: boolean;
}

/** What every query about assignments, problems, work or people is limited to. */
export interface Scope {
  course: Course;
}

/** The course of the routes that name none. */
export const DEFAULT_COURSE = "default";

export const refuseDepartment = refuser(department);

export const courseOf = ({ id, title, term, scale, archived }: Tables["courses"]): Course => ({
  id,
  title,
  term,
  scale,
  archived: archived === 1,
});

export const courseRoleOf = (role: Role): CourseRole => (role === "admin" ? "instructor" : role);

export async function findCourse(db: Db, id: string): Promise<Course | undefined> {
  const row = await db.selectFrom("courses").selectAll().where("id", "=", id).executeTakeFirst();
  return row && courseOf(row);
}

export function courseLabel({ title, term }: Pick<Course, "title" | "term">): string {
  return [title, term].filter(Boolean).join(" · ");
}

/** What comes before the path of one of the course's pages, and after `/api/v1` in one of its routes. */
export function coursePath(id: string): string {
  return id === DEFAULT_COURSE ? "" : `/courses/${id}`;
}
