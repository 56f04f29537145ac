// How a platform's word on someone's role changes their place in the connected course.

import { listAccounts } from "../accounts/accounts.ts";
import { shutOutInstructors } from "../accounts/links.ts";
import type { User } from "../accounts/users.ts";
import type { Scope } from "../courses/course.ts";
import { enrol, isInstructor, unenrol } from "../courses/members.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Role, Tables } from "../storage/tables.ts";
import { now, ROLES } from "../storage/tables.ts";
import type { Connection } from "./connections.ts";
import { refusePlatform } from "./connections.ts";

const rankOf = (role: Role | null | undefined): number => (role ? ROLES.indexOf(role) : -1);

type Word = Pick<Tables["ltiMembers"], "rosterRole" | "launchRole">;

/** What this platform's course has said of them so far. */
export function wordOn(db: Db, { context }: Connection, userId: string): Promise<Word | undefined> {
  return db
    .selectFrom("ltiMembers")
    .select(["rosterRole", "launchRole"])
    .where((row) => row.and({ contextId: context.id, userId }))
    .executeTakeFirst();
}

/** A launch lowers only a role that a launch gave, since an instructor may be looking at their course as a student. */
export async function enrolLaunched(tx: Db, connection: Connection, user: User, role: CourseRole): Promise<void> {
  const before = await wordOn(tx, connection, user.id);
  const { rosterRole = null, launchRole = null } = before ?? {};
  const isLowered = rosterRole !== null && rankOf(role) < rankOf(launchRole);
  if (isLowered) await enrol(tx, { course: connection.course }, user.id, { role });
  const isChanged = isLowered || (await raise(tx, connection, user, role));
  await note(tx, connection, user, before, { rosterRole, launchRole: isChanged ? role : launchRole });
}

/**
 * The roster lowers a role only when its own word changes, so one that an instructor gave here stays. It cannot gainsay a
 * launch's assistant, whom Moodle lists as a student.
 */
export async function enrolListed(tx: Db, connection: Connection, user: User, rosterRole: CourseRole): Promise<void> {
  const before = await wordOn(tx, connection, user.id);
  if (!before && rosterRole === "student") await refuseOthersInstructor(tx, connection, user);
  const isLowered =
    rankOf(rosterRole) < rankOf(before?.launchRole === "instructor" ? "instructor" : before?.rosterRole);
  if (isLowered) await enrol(tx, { course: connection.course }, user.id, { role: rosterRole });
  else await raise(tx, connection, user, rosterRole);
  const staysAssistant = before?.launchRole === "assistant" && rosterRole === "student" && !isLowered;
  await note(tx, connection, user, before, { rosterRole, launchRole: staysAssistant ? "assistant" : null });
}

/** As in `mayEnrolAsStudent`: no teacher may make another their student unasked. */
async function refuseOthersInstructor(tx: Db, scope: Scope, user: User): Promise<void> {
  if ((await listAccounts(tx, scope, user.id)).length === 0 && (user.admin || (await isInstructor(tx, user.id))))
    throw refusePlatform("forbidden", (say) => say.teachesElsewhere);
}

/** Someone who is new, or back, has their marks sent again, since a platform may drop those of people who leave. */
async function note(
  tx: Db,
  { context }: Connection,
  { id: userId }: User,
  before: Word | undefined,
  word: Word,
): Promise<void> {
  if (before?.rosterRole === word.rosterRole && before.launchRole === word.launchRole) return;
  await tx
    .insertInto("ltiMembers")
    .values({ contextId: context.id, userId, ...word })
    .onConflict((conflict) => conflict.columns(["contextId", "userId"]).doUpdateSet(word))
    .execute();
  if (before) return;
  await tx
    .updateTable("ltiScores")
    .set({ state: "waiting", dueAt: now() })
    .where("linkId", "in", tx.selectFrom("ltiLinks").select("id").where("contextId", "=", context.id))
    .where("userId", "=", userId)
    .where("state", "<>", "withheld")
    .execute();
}

/** Gives whether their role was lower. */
async function raise(tx: Db, { course }: Scope, user: User, role: CourseRole): Promise<boolean> {
  const [member] = await listAccounts(tx, { course }, user.id);
  if (rankOf(member?.role) >= rankOf(role)) return false;
  if (role !== "student") await shutOutInstructors(tx, user.id);
  return enrol(tx, { course }, user.id, { role });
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
