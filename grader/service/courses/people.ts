// The people of a course, as its lists show them.

import { folded } from "../../classroom/grades/names.ts";
import { findUser } from "../accounts/users.ts";
import { refuseCourse } from "../assignments/refusals.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Scope } from "./course.ts";
import type { Actor, Resource } from "./permissions.ts";
import { can, sectionsInReach } from "./permissions.ts";

export interface Member {
  id: string;
  username: string;
  name: string;
  email: string | null;
  role: CourseRole;
  sections: string[];
  /** They have left the course, or their account is disabled. They are still listed where they have work. */
  isGone: boolean;
}

/** An actor, and the one section that they asked to see, if any. */
export interface Viewer extends Actor {
  section?: string;
}

export const byName = new Intl.Collator("pt", { numeric: true });

/** Everyone who is or was in the course, by name; or only those with these ids. */
export async function membersOf(db: Db, { course }: Scope, ids?: string[]): Promise<Member[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("users", "users.id", "members.userId")
    .select(["id", "username", "name", "email", "role", "sections", "hasLeft", "disabled"])
    .where("courseId", "=", course.id)
    .$if(ids !== undefined, (query) => query.where("userId", "in", ["", ...(ids ?? [])]))
    .orderBy("username")
    .execute();
  return rows
    .map(({ id, username, name, email, role, sections, hasLeft, disabled }) => ({
      ...{ id, username, name, email, role },
      sections: JSON.parse(sections),
      isGone: hasLeft + disabled > 0,
    }))
    .sort((one, other) => byName.compare(one.name, other.name));
}

export async function studentsOf(db: Db, scope: Scope, ids?: string[]): Promise<Member[]> {
  return (await membersOf(db, scope, ids)).filter(({ role }) => role === "student");
}

export async function requireStudent(db: Db, scope: Scope, username: string): Promise<Member> {
  const user = await findUser(db, username);
  const [student] = user ? await studentsOf(db, scope, [user.id]) : [];
  if (!student) throw refuseCourse("invalid", (say) => say.noStudent(username));
  return student;
}

/** Whether the viewer's lists have this person: they are within the viewer's reach, and in the section asked for. */
export function isInView(viewer: Viewer, person: Resource): boolean {
  const { section } = viewer;
  return can(viewer, "read-work", person) && (section === undefined || person.sections.includes(section));
}

/** The ids of the people in view, or undefined if that is everyone. It is never empty, which SQL would refuse. */
export async function idsInView(db: Db, viewer: Viewer): Promise<string[] | undefined> {
  if (viewer.section === undefined && sectionsInReach(viewer).length === 0) return undefined;
  const students = await studentsOf(db, viewer);
  return ["", ...students.filter((one) => isInView(viewer, one)).map(({ id }) => id)];
}

/** Keeps the rows of the people in view. */
export async function inView<Row extends { userId: string }>(
  db: Db,
  viewer: Viewer,
  rows: Row[],
): Promise<Omit<Row, "userId">[]> {
  const ids = await idsInView(db, viewer);
  const shown = new Set(ids);
  return rows.filter(({ userId }) => !ids || shown.has(userId)).map(({ userId, ...row }) => row);
}

/** The sections that someone is in, in natural order. A section is no more than that name. */
export async function sectionsOf(db: Db, { course }: Scope): Promise<string[]> {
  const rows = await db
    .selectFrom("members")
    .select("sections")
    .distinct()
    .where((row) => row.and({ courseId: course.id, hasLeft: 0 }))
    .execute();
  return [...new Set<string>(rows.flatMap(({ sections }) => JSON.parse(sections)))].sort(byName.compare);
}

/** Gives a function that spells sections as the course does, so that `pl1` does not become one beside `PL1`. */
export async function sectionSpeller(db: Db, scope: Scope): Promise<(typed: string[]) => string[]> {
  const named = await db
    .selectFrom("assignments")
    .select(["sections", "schedules"])
    .where("courseId", "=", scope.course.id)
    .execute();
  const ofAssignments: string[] = named.flatMap(({ sections, schedules }) => [
    ...JSON.parse(sections),
    ...JSON.parse(schedules).map(({ section }: { section: string }) => section),
  ]);
  const known = new Map([...ofAssignments, ...(await sectionsOf(db, scope))].map((name) => [folded(name), name]));
  const spelt = (typed: string): string => {
    const name = known.get(folded(typed)) ?? typed.normalize().trim().replace(/\s+/g, " ");
    known.set(folded(name), name);
    return name;
  };
  return (typed) => [...new Set(typed.map(spelt))].filter(Boolean).sort(byName.compare);
}
