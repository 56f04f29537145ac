// What users do to their own accounts.

import { accounts } from "../../messages/accounts.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Visitor } from "../assignments/states.ts";
import type { Actor } from "../courses/permissions.ts";
import { mayRenameSelf } from "../courses/permissions.ts";
import { notFound, Refusal, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { hashQueue } from "./hash-queue.ts";
import { setPasswordHash } from "./links.ts";
import { checkLogin } from "./login.ts";
import { hashPassword } from "./passwords.ts";
import { issueToken } from "./tokens.ts";
import { lockUser, type User } from "./users.ts";

const refuse = refuser(accounts);

export const MOST_TOKENS = 20;

export async function changeAccount(
  db: Db,
  actor: Actor,
  change: { name?: string; lang?: Lang | null },
): Promise<User> {
  const { user } = actor;
  const { name = user.name, lang = user.lang } = change;
  if (name !== user.name && !mayRenameSelf(actor)) throw refuse("forbidden", (say) => say.nameIsFixed);
  await db.updateTable("users").set({ name, lang }).where("id", "=", user.id).execute();
  return { ...user, name, lang };
}

/** A wrong current password counts as a failed sign-in, so an unattended browser gives no free guesses. */
export async function changePassword(db: Db, visitor: Visitor, current: string, password: string): Promise<void> {
  const { user, address } = visitor;
  await checkLogin(db, user.username, current, address).catch((error) => {
    const isWrong = error instanceof Refusal && error.kind === "unauthorised";
    throw isWrong ? refuse("forbidden", (say) => say.wrongCurrent) : error;
  });
  const hash = await hashQueue.run(address, () => hashPassword(password));
  await db.transaction().execute((tx) => setPasswordHash(tx, user, hash));
}

export function apiTokens(db: Db, user: User): Promise<{ id: string; label: string; createdAt: string }[]> {
  return db
    .selectFrom("tokens")
    .select(["id", "label", "createdAt"])
    .where((row) => row.and({ userId: user.id, kind: "api" }))
    .orderBy("createdAt")
    .execute();
}

export function addApiToken(db: Db, user: User, label: string): Promise<{ id: string; token: string }> {
  return db.transaction().execute(async (tx) => {
    await lockUser(tx, user.id);
    if ((await apiTokens(tx, user)).length >= MOST_TOKENS)
      throw refuse("conflict", (say) => say.tooManyTokens(MOST_TOKENS));
    return issueToken(tx, "api", user.id, label);
  });
}

export async function revokeApiToken(db: Db, user: User, id: string): Promise<void> {
  const own = db.deleteFrom("tokens").where((row) => row.and({ id, userId: user.id, kind: "api" }));
  if (!(await own.returning("id").executeTakeFirst())) throw notFound();
}
