// Passwords can be turned off for everyone but one administrator, who can get in when the provider is down.

import type { User } from "../accounts/users.ts";
import { lockUser, USER_COLUMNS } from "../accounts/users.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { allProviders, refuseSignIn } from "./provider.ts";

const SETTING = "rescue-administrator";

/** There is none while passwords are on. */
export function rescueAdmin(db: Db): Promise<User | undefined> {
  const id = db.selectFrom("serverSettings").select("value").where("name", "=", SETTING);
  return db.selectFrom("users").select(USER_COLUMNS).where("id", "in", id).executeTakeFirst();
}

/** Call it only once the password or the link has been found right, so that it does not give away who that is. */
export async function refuseIfPasswordsOff(db: Db, { id }: User): Promise<void> {
  if (!(await mayUsePassword(db, id))) throw refuseSignIn("forbidden", (say) => say.passwordsAreOff);
}

export async function usesPassword(db: Db, { id }: User): Promise<boolean> {
  return (await hasPassword(db, id)) && (await mayUsePassword(db, id));
}

async function mayUsePassword(db: Db, id: string): Promise<boolean> {
  return ((await rescueAdmin(db))?.id ?? id) === id;
}

async function hasPassword(db: Db, id: string): Promise<boolean> {
  return !!(await db.selectFrom("users").select("passwordHash").where("id", "=", id).executeTakeFirst())?.passwordHash;
}

/** The caller becomes the rescue administrator, so nobody can shut themselves out. */
export function turnPasswords(db: Db, { user }: Actor, on: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockUser(tx, user.id);
    await tx.deleteFrom("serverSettings").where("name", "=", SETTING).execute();
    await logChange(tx, { user }, on ? "passwords-on" : "passwords-off");
    if (on) return;
    if (!(await hasPassword(tx, user.id))) throw refuseSignIn("conflict", (say) => say.rescueNeedsPassword);
    if (!(await allProviders(tx)).some(({ enabled }) => enabled))
      throw refuseSignIn("conflict", (say) => say.noOtherWayIn);
    await tx.insertInto("serverSettings").values({ name: SETTING, value: user.id }).execute();
  });
}
