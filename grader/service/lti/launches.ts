// What a launch does once its token has been found good: an account, a place in the course, and somewhere to land.

import { sha256 } from "../../support/text.ts";
import type { User } from "../accounts/users.ts";
import { USER_COLUMNS } from "../accounts/users.ts";
import { coursePath } from "../courses/course.ts";
import { actorIn, can, isStaff } from "../courses/permissions.ts";
import { accountFor, admit } from "../providers/identities.ts";
import type { Proof } from "../providers/proof.ts";
import type { Platform } from "../providers/provider.ts";
import { enabledPlatforms, refuseSignIn } from "../providers/provider.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import type { Launch } from "./claims.ts";
import type { Connection } from "./connections.ts";
import { contextIdOf, findConnection, noteServices, refusePlatform } from "./connections.ts";
import { enrolLaunched, wordOn } from "./enrolment.ts";
import { linkedAssignment, noteLaunchedLink } from "./links.ts";
import { fetchRoster } from "./roster.ts";

/** An instructor has this long to connect a course or to choose an assignment. */
const USABLE_MS = 3_600_000;

export interface StoredLaunch extends Launch {
  id: string;
  platform: Platform;
  connection?: Connection;
}

/** It is a hash of the nonce, because it goes in an address. */
const launchIdOf = ({ nonce }: Proof): string => sha256(`launch ${nonce}`).slice(0, 32);

export async function acceptLaunch(db: Db, platform: Platform, launch: Launch, proof: Proof): Promise<void> {
  const id = launchIdOf(proof);
  await spendNonce(db, platform, id);
  const connection = await findConnection(db, contextIdOf(platform, launch));
  const { role, person, deepLink } = launch;
  if (!role) throw refusePlatform("forbidden", (say) => say.noRole);
  if (role !== "instructor" && deepLink) throw refusePlatform("forbidden", (say) => say.instructorsChoose);
  if (role !== "instructor" && !connection) throw refusePlatform("forbidden", (say) => say.notConnected);
  const findAccount = () => db.transaction().execute((tx) => accountFor(tx, platform, person, true));
  // The roster may be making the same account at this moment, and the second try then finds it.
  const user = await findAccount().catch(findAccount);
  await admit(db, user);
  if (connection && !connection.course.archived) await takePart(db, connection, launch, user, role);
  await db
    .updateTable("launches")
    .set({ userId: user.id, message: JSON.stringify(launch) })
    .where("id", "=", id)
    .execute();
}

async function spendNonce(db: Db, platform: Platform, id: string): Promise<void> {
  const added = await db
    .insertInto("launches")
    .values({ id, providerId: platform.id, userId: null, message: null, entered: 0, at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!added) throw refuseSignIn("unauthorised", (say) => say.replayed);
}

async function takePart(
  db: Db,
  connection: Connection,
  launch: Launch,
  user: User,
  claimed: CourseRole,
): Promise<void> {
  await noteServices(db, connection.context.id, launch);
  const role = claimed === "instructor" ? await teachersRole(db, connection, launch, user) : claimed;
  await db.transaction().execute(async (tx) => {
    await enrolLaunched(tx, connection, user, role);
    await noteLaunchedLink(tx, connection, launch);
  });
}

/** A teacher whom the roster does not confirm is an assistant. Someone who may add links needs no confirming. */
async function teachersRole(db: Db, connection: Connection, launch: Launch, user: User): Promise<CourseRole> {
  const known = launch.deepLink ? undefined : (await wordOn(db, connection, user.id))?.rosterRole;
  const rosterUrl = launch.context.rosterUrl ?? connection.context.rosterUrl ?? undefined;
  const isConfirmed = known
    ? known === "instructor"
    : await isListedInstructor(db, connection.platform, launch, rosterUrl);
  return isConfirmed ? "instructor" : "assistant";
}

/** Moodle launches a non-editing teacher as an instructor, and lists them in the roster as a learner. */
export async function isListedInstructor(
  db: Db,
  platform: Platform,
  launch: Launch,
  rosterUrl = launch.context.rosterUrl,
): Promise<boolean> {
  if (launch.deepLink || !rosterUrl) return true;
  const roster = await fetchRoster(db, platform, rosterUrl).catch(() => []);
  return roster.some(({ person, role }) => person.subject === launch.person.subject && role === "instructor");
}

/** Gives the launch's user to the browser that began it, once. */
export async function enterLaunch(db: Db, proof: Proof): Promise<{ id: string; user: User }> {
  const id = launchIdOf(proof);
  const own = db
    .updateTable("launches")
    .set({ entered: 1 })
    .where((row) => row.and({ id, entered: 0 }));
  const entered = await own.where("at", ">", fromNow(-USABLE_MS)).returning("userId").executeTakeFirst();
  if (!entered?.userId) throw refuseSignIn("unauthorised", (say) => say.replayed);
  return {
    id,
    user: await db.selectFrom("users").select(USER_COLUMNS).where("id", "=", entered.userId).executeTakeFirstOrThrow(),
  };
}

export async function requireLaunch(db: Db, user: User, id: string): Promise<StoredLaunch> {
  const row = await db
    .selectFrom("launches")
    .select(["providerId", "message"])
    .where((one) => one.and({ id, userId: user.id }))
    .where("at", ">", fromNow(-USABLE_MS))
    .executeTakeFirst();
  const platform = (await enabledPlatforms(db)).find((one) => one.id === row?.providerId);
  if (!row?.message || !platform) throw refusePlatform("not-found", (say) => say.oldLaunch);
  const launch: Launch = JSON.parse(row.message);
  return { ...launch, id, platform, connection: await findConnection(db, contextIdOf(platform, launch)) };
}

/** A path of this site, made from nothing that the platform wrote. */
export async function landingOf(
  db: Db,
  user: User,
  { id, connection, deepLink, assignment }: StoredLaunch,
): Promise<string> {
  if (!connection || deepLink) return `/launches/${id}`;
  const home = coursePath(connection.course.id);
  const linked = assignment && (await linkedAssignment(db, connection, assignment));
  const actor = await actorIn(db, user, connection.course.id);
  // An assistant is shown the list, since this assignment may not be theirs to open yet.
  if (actor && isStaff(actor))
    return linked && can(actor, "read-unopened") ? `${home}/manage/assignments/${linked}` : `${home}/manage`;
  return (home || "/") + (linked ? `#${linked}` : "");
}
