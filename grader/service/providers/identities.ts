// Which account is whose, when a provider says who someone is.

import { sha256 } from "../../support/text.ts";
import { shutOutInstructors } from "../accounts/links.ts";
import { revokeAll } from "../accounts/tokens.ts";
import type { User } from "../accounts/users.ts";
import { addBareUser, findUser, isUsername, lockUser, USER_COLUMNS, usernameOf } from "../accounts/users.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { requireUser } from "../people/search.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import type { LinkRule, Provider } from "./provider.ts";
import { LINK_RULES, refuseSignIn } from "./provider.ts";

export interface Claimed {
  /** The provider's own id for them, which never changes. */
  subject: string;
  /** From the field that the administrator chose. Nothing else ever links an existing account. */
  username?: string;
  name?: string;
  email?: string;
}

/** The account that has this identity. Failing that it links one by the provider's rule, or else makes one if it may. */
export async function accountFor(tx: Db, provider: Provider, claimed: Claimed, mayMake: boolean): Promise<User> {
  const known = await knownAccount(tx, provider, claimed);
  if (known) return known;
  const existing = claimed.username ? await findUser(tx, claimed.username) : undefined;
  if (existing) await refuseUnlinkable(tx, provider, existing);
  if (!existing && !mayMake) throw refuseSignIn("forbidden", (say) => say.noAccount(claimed.username ?? ""));
  const user = existing ?? (await addBareUser(tx, { ...claimed, username: newUsername(provider, claimed) }));
  await tx
    .insertInto("identities")
    .values({ issuer: provider.issuer, subject: claimed.subject, userId: user.id, madeAccount: flag(!existing) })
    .execute();
  await logChange(tx, {}, "identity-linked", { subjects: [user.id], details: { name: provider.name } });
  return user;
}

/** The provider that made an account keeps its name and its email in step. */
async function knownAccount(tx: Db, { issuer }: Provider, claimed: Claimed): Promise<User | undefined> {
  const found = await tx
    .selectFrom("identities")
    .innerJoin("users", "users.id", "userId")
    .select([...USER_COLUMNS, "email", "madeAccount"])
    .where((row) => row.and({ issuer, subject: claimed.subject }))
    .executeTakeFirst();
  if (!found) return undefined;
  const { email: formerEmail, madeAccount, ...user } = found;
  const { name = user.name, email = formerEmail } = madeAccount ? claimed : {};
  if (name !== user.name || email !== formerEmail)
    await tx.updateTable("users").set({ name, email }).where("id", "=", user.id).execute();
  return { ...user, name };
}

async function refuseUnlinkable(tx: Db, { issuer, links }: Provider, user: User): Promise<void> {
  await lockUser(tx, user.id);
  const linked = tx
    .selectFrom("identities")
    .select("subject")
    .where((row) => row.and({ issuer, userId: user.id }));
  if (await linked.executeTakeFirst()) throw refuseSignIn("forbidden", (say) => say.linkedToAnother(user.username));
  const needed: LinkRule = user.admin ? "everyone" : (await isStaffAnywhere(tx, user.id)) ? "staff" : "students";
  if (LINK_RULES.indexOf(links) < LINK_RULES.indexOf(needed))
    throw refuseSignIn("forbidden", (say) => say.mayNotLink(user.username));
}

async function isStaffAnywhere(db: Db, userId: string): Promise<boolean> {
  const roles = db.selectFrom("members").select("role").where("userId", "=", userId).where("role", "<>", "student");
  return (await roles.executeTakeFirst()) !== undefined;
}

/** Without the chosen field, the name is one that no roster and no other provider will ever give. */
function newUsername({ issuer }: Provider, { username, subject }: Claimed): string {
  return username && isUsername(usernameOf(username)) ? username : `~${sha256(`${issuer} ${subject}`).slice(0, 12)}`;
}

/** For a person who is signing in now, and not just in a roster. */
export async function admit(db: Db, { id }: User): Promise<void> {
  const { disabled } = await db.selectFrom("users").select("disabled").where("id", "=", id).executeTakeFirstOrThrow();
  if (disabled) throw refuseSignIn("forbidden", (say) => say.isDisabled);
  await db.transaction().execute((tx) => shutOutInstructors(tx, id));
}

/** For a person who has a new account at their provider. Their next sign-in is linked by its rule again. */
export function unlinkIdentities(db: Db, { user: author }: Actor, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { id } = await requireUser(tx, username);
    for (const table of ["identities", "ltiMembers", "ltiScores"] as const)
      await tx.deleteFrom(table).where("userId", "=", id).execute();
    await revokeAll(tx, id, ["session", "api"]);
    await logChange(tx, { user: author }, "identities-unlinked", { subjects: [id] });
  });
}

/** A provider's text as a field of ours: on one line, not too long, and absent if it is blank. */
export function tidyClaim(value: unknown): string | undefined {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return [...text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim()].slice(0, 200).join("") || undefined;
}
