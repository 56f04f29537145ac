import { randomUUID } from "node:crypto";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import { isPassword } from "./passwords.ts";
import { USER_COLUMNS, type User, usernameOf } from "./users.ts";

const WINDOW_MS = 15 * 60_000;
/** Wrong passwords in one window. Right ones do not count, and a whole lab may share an address. */
const MOST_FAILURES = { userAtAddress: 10, user: 100, address: 1000 };

/** The user whose password this is. */
export async function checkLogin(db: Db, typed: string, password: string, address: string): Promise<User> {
  const username = usernameOf(typed);
  const attempt = await countAsFailure(db, username, address);
  const found = await db
    .selectFrom("users")
    .select([...USER_COLUMNS, "passwordHash"])
    .where((row) => row.and({ username, disabled: 0 }))
    .executeTakeFirst();
  const isRight = await isPassword(password, found?.passwordHash);
  if (!found || !isRight) throw refuse("unauthorised", (say) => say.wrongLogin);
  await db.deleteFrom("loginFailures").where("id", "=", attempt).execute();
  const { passwordHash, ...user } = found;
  return user;
}

// Before the password is checked, so that many guesses at once count too.
async function countAsFailure(db: Db, username: string, address: string): Promise<string> {
  const id = randomUUID();
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom("loginFailures").where("at", "<", fromNow(-WINDOW_MS)).execute();
    const recent = await tx
      .selectFrom("loginFailures")
      .select(["username", "address"])
      .where((row) => row.or({ username, address }))
      .execute();
    const ofUser = recent.filter((one) => one.username === username);
    const fromHere = (failures: typeof recent): number => failures.filter((one) => one.address === address).length;
    const { userAtAddress, user, address: atAddress } = MOST_FAILURES;
    if (fromHere(ofUser) >= userAtAddress || ofUser.length >= user || fromHere(recent) >= atAddress)
      throw refuse("too-many", (say) => say.tooManyLogins);
    await tx.insertInto("loginFailures").values({ id, username, address, at: now() }).execute();
  });
  return id;
}
