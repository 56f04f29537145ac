// How a platform's word on someone's role changes their place in the connected course.

import { listAccounts } from "../accounts/accounts.ts";
import type { User } from "../accounts/users.ts";
import type { Course, Scope } from "../courses/course.ts";
import { enrol, unenrol } from "../courses/members.ts";
import { isStaffAnywhere } from "../providers/identities.ts";
import type { Platform } from "../providers/provider.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Role, Tables } from "../storage/tables.ts";
import { ROLES } from "../storage/tables.ts";

export interface Connection {
  context: Tables["ltiContexts"];
  course: Course;
  platform: Platform;
}

const rankOf = (role: Role | undefined): number => (role ? ROLES.indexOf(role) : -1);

export async function rosterRoleOf(db: Db, { context }: Connection, userId: string): Promise<CourseRole | undefined> {
  const own = db
    .selectFrom("ltiMembers")
    .select("rosterRole")
    .where((row) => row.and({ contextId: context.id, userId }));
  return (await own.executeTakeFirst())?.rosterRole ?? undefined;
}

/** A launch never lowers a role, since an instructor may be looking at their course as a student. */
export async function enrolLaunched(tx: Db, connection: Connection, user: User, role: CourseRole): Promise<void> {
  await tx
    .insertInto("ltiMembers")
    .values({ contextId: connection.context.id, userId: user.id, rosterRole: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await raise(tx, connection, user, role);
}

/** The roster lowers a role only when its own word changes, so a role that an instructor gave here stays. */
export async function enrolListed(tx: Db, connection: Connection, user: User, rosterRole: CourseRole): Promise<void> {
  const before = await rosterRoleOf(tx, connection, user.id);
  if (before !== rosterRole)
    await tx
      .insertInto("ltiMembers")
      .values({ contextId: connection.context.id, userId: user.id, rosterRole })
      .onConflict((conflict) => conflict.columns(["contextId", "userId"]).doUpdateSet({ rosterRole }))
      .execute();
  if (rankOf(rosterRole) < rankOf(before))
    await enrol(tx, { course: connection.course }, user.id, { role: rosterRole });
  else await raise(tx, connection, user, rosterRole);
}

async function raise(tx: Db, { course }: Scope, user: User, role: CourseRole): Promise<void> {
  const [member] = await listAccounts(tx, { course }, user.id);
  if (rankOf(member?.role) >= rankOf(role)) return;
  if (role !== "student") await secureNewStaff(tx, user);
  await enrol(tx, { course }, user.id, { role });
}

/** An instructor may have made a student's account and set its password, and that must not open the account of staff. */
export async function secureNewStaff(tx: Db, user: User, session = ""): Promise<void> {
  if (user.admin || (await isStaffAnywhere(tx, user.id))) return;
  await tx.updateTable("users").set({ passwordHash: null }).where("id", "=", user.id).execute();
  await tx.deleteFrom("tokens").where("userId", "=", user.id).where("id", "<>", session).execute();
}

/** They keep their work. They stay in the course if another of its connected courses still has them. */
export async function unenrolUnlisted(tx: Db, { context, course }: Connection, userId: string): Promise<void> {
  await tx
    .deleteFrom("ltiMembers")
    .where((row) => row.and({ contextId: context.id, userId }))
    .execute();
  const elsewhere = tx
    .selectFrom("ltiMembers")
    .innerJoin("ltiContexts", "ltiContexts.id", "contextId")
    .select("userId")
    .where((row) => row.and({ courseId: course.id, userId }));
  if (!(await elsewhere.executeTakeFirst())) await unenrol(tx, { course }, userId);
}
