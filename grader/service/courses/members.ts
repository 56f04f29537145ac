// Enrolling people, and changing their role or their sections.

import type { Account } from "../accounts/accounts.ts";
import { listAccounts } from "../accounts/accounts.ts";
import { revokeInstructorsLinks } from "../accounts/links.ts";
import type { User } from "../accounts/users.ts";
import { findUser, lockUser } from "../accounts/users.ts";
import type { Author } from "../changes/log-change.ts";
import { differences, logChange } from "../changes/log-change.ts";
import { notFound } from "../refusal.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Scope } from "./course.ts";
import { courseRoleOf, refuseDepartment } from "./course.ts";
import type { Member, Viewer } from "./people.ts";
import { isInView, sectionSpeller } from "./people.ts";
import type { Actor } from "./permissions.ts";
import { can, mayGiveRole } from "./permissions.ts";
import { keepWorkOnMove } from "./section-move.ts";

export interface Enrolment {
  role: CourseRole;
  /** Left out, they stay as they were. */
  sections?: string[];
}

export interface MemberView extends Pick<Member, "username" | "name" | "email" | "role" | "sections"> {
  /** The first of their sections. */
  section: string | null;
}

export async function listMembers(db: Db, viewer: Viewer): Promise<MemberView[]> {
  return (await listAccounts(db, viewer)).filter((one) => isInView(viewer, one)).map(memberView);
}

function memberView({ username, name, email, role, sections }: Account): MemberView {
  return { username, name, email, role: courseRoleOf(role), sections, section: sections[0] ?? null };
}

/** Enrols a user who has an account, or changes their place in the course. */
export function putMember(db: Db, actor: Actor, username: string, { role, sections }: Enrolment): Promise<MemberView> {
  return db.transaction().execute(async (tx) => {
    const user = await findUser(tx, username);
    if (!user) throw refuseDepartment("not-found", (say) => say.noAccount(username));
    const [before] = await listAccounts(tx, actor, user.id);
    const roles = [role, before?.role ?? (user.admin ? "admin" : role)] as const;
    if (!roles.every((one) => mayGiveRole(actor, one)))
      throw refuseDepartment("forbidden", (say) => say.adminsGiveRole);
    if (role === "student" && !(await mayEnrolAsStudent(tx, actor, user, before)))
      throw refuseDepartment("forbidden", (say) => say.teachesElsewhere);
    await enrol(tx, actor, user.id, { role, sections: sections && (await sectionSpeller(tx, actor))(sections) });
    return memberView((await listAccounts(tx, actor, user.id))[0] as Account);
  });
}

/** A student's exam here can close the staff's pages of their other courses, which no instructor may do to another. */
export async function mayEnrolAsStudent(tx: Db, actor: Actor, { id }: User, before?: Account): Promise<boolean> {
  return can(actor, "administer") || before?.role === "student" || !(await isInstructor(tx, id));
}

/** In any course. */
export async function isInstructor(db: Db, userId: string): Promise<boolean> {
  const teaching = db
    .selectFrom("members")
    .select("courseId")
    .where((row) => row.and({ userId, role: "instructor", hasLeft: 0 }));
  return (await teaching.executeTakeFirst()) !== undefined;
}

/** They lose their access and keep their work, which is all there again if they are enrolled again. */
export function removeMember(db: Db, actor: Actor, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const user = await findUser(tx, username);
    const [member] = user ? await listAccounts(tx, actor, user.id) : [];
    if (!member) throw notFound();
    if (!mayGiveRole(actor, member.role)) throw refuseDepartment("forbidden", (say) => say.adminsGiveRole);
    await unenrol(tx, actor, member.id);
  });
}

/** It checks no permission. */
export async function unenrol(tx: Db, author: Author & Scope, userId: string): Promise<void> {
  const own = tx.updateTable("members").where((row) => row.and({ courseId: author.course.id, userId, hasLeft: 0 }));
  const details = await own.set({ hasLeft: 1 }).returning("role").executeTakeFirst();
  if (details) await logChange(tx, author, "member-removed", { subjects: [userId], details });
}

/** It checks no permission, and takes the sections as they are spelt. Gives whether anything changed. */
export async function enrol(tx: Db, author: Author & Scope, userId: string, enrolment: Enrolment): Promise<boolean> {
  await lockUser(tx, userId);
  const whose = { courseId: author.course.id, userId };
  const before = await tx
    .selectFrom("members")
    .selectAll()
    .where((row) => row.and(whose))
    .executeTakeFirst();
  const former: string[] = JSON.parse(before?.sections ?? "[]");
  const { role, sections = former } = enrolment;
  const was = before && !before.hasLeft ? { role: before.role, sections: former } : undefined;
  const details = was ? differences(was, { role, sections }) : { role, sections };
  if (Object.keys(details).length === 0) return false;
  const row = { role, sections: JSON.stringify(sections), hasLeft: 0 } as const;
  await tx
    .insertInto("members")
    .values({ ...whose, ...row })
    .onConflict((conflict) => conflict.columns(["courseId", "userId"]).doUpdateSet(row))
    .execute();
  if (before?.role === "student" && before.sections !== row.sections)
    await keepWorkOnMove(tx, author, userId, former, sections);
  // An instructor may still hold a link that they made for a student, and it must not open the account of staff.
  if (role !== "student" && role !== was?.role) await revokeInstructorsLinks(tx, userId);
  await logChange(tx, author, was ? "member-changed" : "member-added", { subjects: [userId], details });
  return true;
}
