// What staff do to accounts. An instructor acts on students alone.
import { setImmediate as pause } from "node:timers/promises";
import { accounts } from "../../messages/accounts.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag, type Role } from "../storage/tables.ts";
import { hasAdmin, inviteLink, inviteLinks } from "./links.ts";
import { revokeAll } from "./tokens.ts";
import { addUser, hasRole, type NewUser, USER_COLUMNS, type User } from "./users.ts";

const refuse = refuser(accounts);

const LINKS_AT_A_TIME = 100;

export interface Account extends User {
  email: string | null;
  disabled: boolean;
  hasPassword: boolean;
}

export interface Invitation {
  username: string;
  name: string;
  email: string | null;
  link: string;
}

export interface AccountChange {
  name?: string;
  role?: Role;
  disabled?: boolean;
}

export function mayManage(actor: User, role: Role): boolean {
  return hasRole(actor, role === "student" ? "instructor" : "admin");
}

/** By username. */
export async function listAccounts(db: Db, id?: string): Promise<Account[]> {
  const all = db.selectFrom("users").select([...USER_COLUMNS, "email", "disabled", "passwordHash"]);
  const rows = await (id === undefined ? all : all.where("id", "=", id)).orderBy("username").execute();
  return rows.map(({ passwordHash, disabled, ...row }) => ({
    ...row,
    disabled: disabled === 1,
    hasPassword: passwordHash !== null,
  }));
}

export async function addAccount(db: Db, actor: User, given: NewUser, url: string): Promise<User & { link: string }> {
  if (!mayManage(actor, given.role)) throw refuse("forbidden", (say) => say.adminsOnly);
  return db.transaction().execute(async (tx) => {
    const user = await addUser(tx, given);
    return { ...user, link: await inviteLink(tx, user.id, url) };
  });
}

export function changeAccountOf(db: Db, actor: User, id: string, change: AccountChange): Promise<Account> {
  return db.transaction().execute(async (tx) => {
    // Locks their rows, or two administrators could remove each other at once.
    await tx.updateTable("users").set({ role: "admin" }).where("role", "=", "admin").execute();
    const before = await managed(tx, actor, id);
    const { name = before.name, role = before.role, disabled = before.disabled } = change;
    if (!mayManage(actor, role)) throw refuse("forbidden", (say) => say.adminsOnly);
    await tx
      .updateTable("users")
      .set({ name, role, disabled: flag(disabled) })
      .where("id", "=", id)
      .execute();
    if (before.role === "admin" && !(await hasAdmin(tx))) throw refuse("conflict", (say) => say.lastAdmin);
    // Disabling or promoting an account revokes its tokens, so that a link made for a student cannot open an
    // administrator's account.
    if (disabled || !hasRole(before, role)) await revokeAll(tx, id, ["session", "api", "invite"]);
    return { ...before, name, role, disabled };
  });
}

export function newLink(db: Db, actor: User, id: string, url: string): Promise<string> {
  return db.transaction().execute(async (tx) => {
    if ((await managed(tx, actor, id)).disabled) throw refuse("conflict", (say) => say.isDisabled);
    return inviteLink(tx, id, url);
  });
}

/** For every student who has set no password yet. Their earlier links stop working. */
export async function newLinks(db: Db, url: string): Promise<Invitation[]> {
  const invitations: Invitation[] = [];
  for (let after = ""; ; await pause()) {
    const some = await db.transaction().execute((tx) => inviteSome(tx, after, url));
    if (some.length === 0) return invitations;
    invitations.push(...some);
    after = some.at(-1)?.username ?? "";
  }
}

/** Only the next few by username, so that other requests get in between. */
async function inviteSome(tx: Db, after: string, url: string): Promise<Invitation[]> {
  const students = await tx
    .selectFrom("users")
    .select(["id", "username", "name", "email"])
    .where((row) => row.and({ role: "student", disabled: 0 }))
    .where("passwordHash", "is", null)
    .where("username", ">", after)
    .orderBy("username")
    .limit(LINKS_AT_A_TIME)
    .execute();
  const links = await inviteLinks(
    tx,
    students.map(({ id }) => id),
    url,
  );
  return students.map(({ id, ...student }, index) => ({ ...student, link: links[index] ?? "" }));
}

export async function revokeTokensOf(db: Db, actor: User, id: string): Promise<void> {
  await managed(db, actor, id);
  await revokeAll(db, id, ["session", "api", "invite"]);
}

async function managed(db: Db, actor: User, id: string): Promise<Account> {
  const [account] = await listAccounts(db, id);
  if (!account) throw notFound();
  if (!mayManage(actor, account.role)) throw refuse("forbidden", (say) => say.adminsOnly);
  return account;
}
