// One-time links. There is no default password, and no password is ever chosen by anyone but its owner.

import { logChange } from "../changes/log-change.ts";
import { refuseIfPasswordsOff } from "../providers/passwords-off.ts";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { hashQueue } from "./hash-queue.ts";
import { forgetFailures } from "./login.ts";
import { hashPassword } from "./passwords.ts";
import { holderOfToken, issueToken, isUnspent, newToken, revokeAll, spendToken } from "./tokens.ts";
import { addUser, type User } from "./users.ts";

/** Those who hold a link wait in one line, as an address does. */
const LINKS = "links";
/** The label of a link that an instructor made, and so may still hold. */
const BY_INSTRUCTOR = "instructor";

/** Where a link leads, and whether an administrator makes it. */
export interface LinkMaker {
  url: string;
  isAdmin: boolean;
}

/** The secret that makes the first administrator, while there is none. */
export async function setupToken(db: Db): Promise<string | undefined> {
  return (await hasAdmin(db)) ? undefined : (await issueToken(db, "setup", null)).token;
}

export async function makeFirstAdmin(db: Db, token: string, username: string, password: string): Promise<User> {
  if (!(await isUnspent(db, "setup", token))) throw refuse("forbidden", (say) => say.spentLink);
  const passwordHash = await hashQueue.run(LINKS, () => hashPassword(password));
  return db.transaction().execute(async (tx) => {
    await spendToken(tx, "setup", token);
    if (await hasAdmin(tx)) throw refuse("forbidden", (say) => say.spentLink);
    await tx.deleteFrom("tokens").where("kind", "=", "setup").execute();
    const user = await addUser(tx, { username, role: "admin", passwordHash });
    await logChange(tx, { user }, "admin-made", { subjects: [user.id] });
    return user;
  });
}

/** The secret is in the fragment, which reaches no log. */
const linkWith = (token: string, siteUrl: string): string => `${siteUrl}/invitation#${token}`;

export async function inviteLink(db: Db, userId: string, maker: LinkMaker): Promise<string> {
  return (await inviteLinks(db, [userId], maker))[0] as string;
}

/** A link for each of these users, in their order, in place of any earlier one. Two queries make them all, since two for each would hold up students. */
export async function inviteLinks(tx: Db, userIds: string[], { url, isAdmin }: LinkMaker): Promise<string[]> {
  if (userIds.length === 0) return [];
  const made = userIds.map((userId) => newToken("invite", userId, isAdmin ? "" : BY_INSTRUCTOR));
  await tx.deleteFrom("tokens").where("userId", "in", userIds).where("kind", "=", "invite").execute();
  await tx
    .insertInto("tokens")
    .values(made.map(({ row }) => row))
    .execute();
  return made.map(({ token }) => linkWith(token, url));
}

export async function revokeInstructorsLinks(tx: Db, userId: string): Promise<void> {
  await tx
    .deleteFrom("tokens")
    .where((row) => row.and({ userId, kind: "invite", label: BY_INSTRUCTOR }))
    .execute();
}

/**
 * Ends every way in that an instructor may hold. They could have made the account under another's username and set its
 * password, and a provider has now given it to that person.
 */
export async function shutOutInstructors(tx: Db, userId: string): Promise<void> {
  await revokeInstructorsLinks(tx, userId);
  const opened = tx.updateTable("users").where((row) => row.and({ id: userId, openedByInstructor: 1 }));
  if (await opened.set({ passwordHash: null, openedByInstructor: 0 }).returning("id").executeTakeFirst())
    await revokeAll(tx, userId, ["session", "api"]);
}

export async function acceptInvite(db: Db, token: string, password: string): Promise<User> {
  const user = (await holderOfToken(db, "invite", token))?.user;
  if (!user) throw refuse("forbidden", (say) => say.spentLink);
  await refuseIfPasswordsOff(db, user);
  const passwordHash = await hashQueue.run(LINKS, () => hashPassword(password));
  await db.transaction().execute(async (tx) => {
    const openedByInstructor = flag((await spendToken(tx, "invite", token)) === BY_INSTRUCTOR);
    await tx.updateTable("users").set({ openedByInstructor }).where("id", "=", user.id).execute();
    await setPasswordHash(tx, user, passwordHash);
  });
  return user;
}

/** Signs the user out everywhere. */
export async function setPasswordHash(db: Db, { id, username }: User, passwordHash: string): Promise<void> {
  await db.updateTable("users").set({ passwordHash }).where("id", "=", id).execute();
  await forgetFailures(db, username);
  await revokeAll(db, id, ["session", "invite"]);
}

export async function hasAdmin(db: Db): Promise<boolean> {
  const admins = db
    .selectFrom("users")
    .select("id")
    .where((row) => row.and({ admin: 1, disabled: 0 }));
  return (await admins.executeTakeFirst()) !== undefined;
}
