// Who may do what. Every route declares one of these actions, and nothing else compares roles.

import type { User } from "../accounts/users.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Role } from "../storage/tables.ts";
import { ROLES } from "../storage/tables.ts";
import type { Scope } from "./course.ts";
import { courseOf } from "./course.ts";

/** A user, as they stand in one course. */
export interface Actor extends Scope {
  user: User;
  /** Undefined if they are not a member. An administrator is `admin` in every course in which they are no student. */
  role: Role | undefined;
  sections: string[];
  /** Their other courses. */
  otherCourses: Membership[];
}

export interface Membership extends Scope {
  role: CourseRole;
  sections: string[];
}

/** The student, or the team, that an action is on. */
export interface Resource {
  sections: string[];
}

/** Each action with the least role that may do it. A role may do all that those before it in `ROLES` may. */
export const LEAST_ROLE = {
  "use-account": "student",
  "take-part": "student",
  "read-work": "assistant",
  answer: "assistant",
  review: "assistant",
  "read-unopened": "instructor",
  "run-assignments": "instructor",
  "set-marks": "instructor",
  "export-marks": "instructor",
  announce: "instructor",
  "manage-people": "instructor",
  "write-problems": "instructor",
  "read-log": "instructor",
  administer: "admin",
} as const satisfies Record<string, Role>;

export type Action = keyof typeof LEAST_ROLE;

export function can(actor: Actor, action: Action, resource?: Resource): boolean {
  if (action === "use-account") return true;
  if (action === "administer") return actor.user.admin === 1;
  if (!actor.role || ROLES.indexOf(actor.role) < ROLES.indexOf(LEAST_ROLE[action])) return false;
  return !resource || reaches(sectionsInReach(actor), resource.sections);
}

/** Whether they see the course as its staff do. Their own work then counts nowhere. */
export const isStaff = (actor: Actor): boolean => can(actor, "read-work");

/** The sections that an assistant is limited to. It is empty for an actor who may act on the whole course. */
export function sectionsInReach({ role, sections }: Pick<Actor, "role" | "sections">): string[] {
  return role === "assistant" ? sections : [];
}

/** Whether something for these sections is for a person in those. With none named, it is for everyone. */
export function reaches(audience: string[], sections: string[]): boolean {
  return audience.length === 0 || sections.some((section) => audience.includes(section));
}

/** An instructor enrols students and assistants. Only an administrator gives, or takes away, a higher role. */
export function mayGiveRole(actor: Actor, role: Role): boolean {
  return can(actor, "administer") || (can(actor, "manage-people") && (role === "student" || role === "assistant"));
}

/**
 * Whoever makes a link for an account can enter it. So an instructor acts only on the account of a student who is in no
 * other course.
 */
export function mayManageAccount(actor: Actor, account: { role: Role; isShared: boolean }): boolean {
  return can(actor, "administer") || (can(actor, "manage-people") && account.role === "student" && !account.isShared);
}

/** Undefined if there is no such course. */
export async function actorIn(db: Db, user: User, courseId: string): Promise<Actor | undefined> {
  const rows = await db
    .selectFrom("courses")
    .leftJoin("members", (join) => join.onRef("courseId", "=", "id").on("userId", "=", user.id).on("hasLeft", "=", 0))
    .select(["id", "title", "term", "scale", "archived", "role", "sections"])
    .where((row) => row.or([row("id", "=", courseId), row("role", "is not", null)]))
    .execute();
  const all = rows.map((row) => ({
    course: courseOf(row),
    role: row.role,
    sections: JSON.parse(row.sections ?? "[]"),
  }));
  const own = all.find(({ course }) => course.id === courseId);
  const otherCourses = all.filter((one): one is Membership => one !== own);
  return own && { ...own, user, role: roleOf(user, own.role), otherCourses };
}

export function roleOf({ admin }: Pick<User, "admin">, role: CourseRole | null): Role | undefined {
  return admin && role !== "student" ? "admin" : (role ?? undefined);
}

/** Rankings and grades go by a student's name, so nobody who is a student in any course may change their own. */
export function mayRenameSelf(actor: Actor): boolean {
  return can(actor, "administer") || [actor, ...actor.otherCourses].every(({ role }) => role !== "student");
}
