// What staff do to the accounts of a course's members.

import { setImmediate as pause } from "node:timers/promises";
import { accounts } from "../../messages/accounts.ts";
import type { Author } from "../changes/log-change.ts";
import { differences, logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import { courseRoleOf } from "../courses/course.ts";
import { enrol } from "../courses/members.ts";
import type { Viewer } from "../courses/people.ts";
import { isInView, sectionSpeller } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { can, mayGiveRole, mayManageAccount } from "../courses/permissions.ts";
import { rescueAdmin } from "../providers/passwords-off.ts";
import { refuseSignIn } from "../providers/provider.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import type { Role } from "../storage/tables.ts";
import { ROLES } from "../storage/tables.ts";
import type { Account } from "./accounts.ts";
import { listAccounts } from "./accounts.ts";
import type { LinkMaker } from "./links.ts";
import { hasAdmin, inviteLink, inviteLinks } from "./links.ts";
import { revokeAll } from "./tokens.ts";
import type { NewUser, User } from "./users.ts";
import { addUser, lockUser } from "./users.ts";

const refuse = refuser(accounts);

const LINKS_AT_A_TIME = 100;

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

export const linkMaker = (actor: Actor, url: string): LinkMaker => ({ url, isAdmin: can(actor, "administer") });

export async function addAccount(
  db: Db,
  actor: Actor,
  given: NewUser,
  url: string,
): Promise<Account & { link: string }> {
  if (!mayGiveRole(actor, given.role)) throw refuse("forbidden", (say) => say.adminsOnly);
  return db.transaction().execute(async (tx) => {
    const sections = (await sectionSpeller(tx, actor))(given.sections ?? []);
    const { id } = await addMember(tx, actor, { ...given, sections });
    const [account] = await listAccounts(tx, actor, id);
    return { ...(account as Account), link: await inviteLink(tx, id, linkMaker(actor, url)) };
  });
}

/** Makes an account in the author's course, and logs it. */
export async function addMember(tx: Db, author: Author & Scope, given: NewUser): Promise<User> {
  const { role, sections = [] } = given;
  const user = await addUser(tx, { ...given, course: author.course.id });
  await logChange(tx, author, "member-added", { subjects: [user.id], details: { role, sections } });
  if (user.admin) await logChange(tx, { user: author.user }, "admin-made", { subjects: [user.id] });
  return user;
}

export function changeAccountOf(db: Db, actor: Actor, id: string, change: AccountChange): Promise<Account> {
  return db.transaction().execute(async (tx) => {
    // Locks their rows, or two administrators could remove each other at once.
    await tx.updateTable("users").set({ admin: 1 }).where("admin", "=", 1).execute();
    const before = await managed(tx, actor, id);
    const { name = before.name, role = before.role, disabled = before.disabled } = change;
    if (!mayGiveRole(actor, role)) throw refuse("forbidden", (say) => say.adminsOnly);
    if ((disabled || role !== "admin") && (await rescueAdmin(tx))?.id === id)
      throw refuseSignIn("conflict", (say) => say.isRescueAdmin);
    const hadAdmin = await hasAdmin(tx);
    await tx
      .updateTable("users")
      .set({ name, disabled: flag(disabled) })
      .where("id", "=", id)
      .execute();
    if (role !== before.role) await changeRole(tx, actor, before, role);
    if (hadAdmin && !(await hasAdmin(tx))) throw refuse("conflict", (say) => say.lastAdmin);
    // Disabling or promoting an account revokes its tokens, so that a link made for a student cannot open an
    // administrator's account.
    if (disabled || ROLES.indexOf(role) > ROLES.indexOf(before.role))
      await revokeAll(tx, id, ["session", "api", "invite"]);
    const details = differences(before, { name, disabled });
    if (Object.keys(details).length > 0) await logChange(tx, actor, "account-changed", { subjects: [id], details });
    return { ...before, name, role, disabled };
  });
}

async function changeRole(tx: Db, actor: Actor, { id, role: former }: Account, role: Role): Promise<void> {
  await enrol(tx, actor, id, { role: courseRoleOf(role) });
  if (role !== "admin" && former !== "admin") return;
  await tx
    .updateTable("users")
    .set({ admin: flag(role === "admin") })
    .where("id", "=", id)
    .execute();
  await logChange(tx, { user: actor.user }, role === "admin" ? "admin-made" : "admin-removed", { subjects: [id] });
}

export function newLink(db: Db, actor: Actor, id: string, url: string): Promise<string> {
  return db.transaction().execute(async (tx) => {
    await lockUser(tx, id);
    const { disabled, isLinked } = await managed(tx, actor, id);
    if (disabled) throw refuse("conflict", (say) => say.isDisabled);
    if (isLinked && !can(actor, "administer")) throw refuseSignIn("forbidden", (say) => say.isLinked);
    await logChange(tx, actor, "link-made", { subjects: [id] });
    return inviteLink(tx, id, linkMaker(actor, url));
  });
}

/**
 * For every student in view who has no way in yet, and whose account the viewer may act on. Their earlier links
 * stop working. A few are made at a time, so that other requests get in between.
 */
export async function newLinks(db: Db, viewer: Viewer, url: string): Promise<Invitation[]> {
  const students = (await listAccounts(db, viewer)).filter(
    (one) =>
      one.role === "student" &&
      !one.disabled &&
      !one.hasPassword &&
      !one.isLinked &&
      isInView(viewer, one) &&
      mayManageAccount(viewer, one),
  );
  const invitations: Invitation[] = [];
  for (let start = 0; start < students.length; start += LINKS_AT_A_TIME) {
    await pause();
    const some = students.slice(start, start + LINKS_AT_A_TIME);
    const subjects = some.map(({ id }) => id);
    const links = await db.transaction().execute(async (tx) => {
      await logChange(tx, viewer, "link-made", { subjects });
      return inviteLinks(tx, subjects, linkMaker(viewer, url));
    });
    invitations.push(
      ...some.map(({ username, name, email }, index) => ({ username, name, email, link: links[index] ?? "" })),
    );
  }
  return invitations;
}

export async function revokeTokensOf(db: Db, actor: Actor, id: string): Promise<void> {
  await managed(db, actor, id);
  await revokeAll(db, id, ["session", "api", "invite"]);
}

async function managed(db: Db, actor: Actor, id: string): Promise<Account> {
  const [account] = await listAccounts(db, actor, id);
  if (!account) throw notFound();
  if (mayManageAccount(actor, account)) return account;
  throw refuse("forbidden", (say) => (account.role === "student" ? say.sharedAccount : say.adminsOnly));
}
