import { randomUUID } from "node:crypto";
import { sha256 } from "../../support/text.ts";
import { refuseIfPasswordsOff } from "../providers/passwords-off.ts";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import { hashQueue } from "./hash-queue.ts";
import { isPassword } from "./passwords.ts";
import { USER_COLUMNS, type User, usernameOf } from "./users.ts";

const WINDOW_MS = 15 * 60_000;
/** Wrong passwords in one window. Right ones do not count. */
export const MOST_FAILURES = { userAtAddress: 10, user: 100, address: 300 };
/** An address over its limit is not shut out, or one student could shut out a lab: each name keeps these tries. */
const LAST_TRIES = 2;

/** The user whose password this is. */
export function checkLogin(db: Db, typed: string, password: string, address: string): Promise<User> {
  const username = usernameOf(typed);
  return hashQueue.run(address, async () => {
    // The name is kept as a hash, because people do type their password where the name goes.
    const attempt = await countAsFailure(db, sha256(username), address);
    const found = await db
      .selectFrom("users")
      .select([...USER_COLUMNS, "passwordHash"])
      .where((row) => row.and({ username, disabled: 0 }))
      .executeTakeFirst();
    const isRight = await isPassword(password, found?.passwordHash);
    if (!found || !isRight) throw refuse("unauthorised", (say) => say.wrongLogin);
    await db.deleteFrom("loginFailures").where("id", "=", attempt).execute();
    const { passwordHash, ...user } = found;
    await refuseIfPasswordsOff(db, user);
    return user;
  });
}

export async function forgetFailures(db: Db, username: string): Promise<void> {
  await db.deleteFrom("loginFailures").where("nameHash", "=", sha256(username)).execute();
}

/** Counts an attempt as failed before its password is checked, so that many guesses at once count too. */
async function countAsFailure(db: Db, nameHash: string, address: string): Promise<string> {
  const id = randomUUID();
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom("loginFailures").where("at", "<", fromNow(-WINDOW_MS)).execute();
    const count = async (match: { nameHash?: string; address?: string }): Promise<number> => {
      const all = tx.selectFrom("loginFailures").select(({ fn }) => fn.countAll().as("count"));
      return Number((await all.where((row) => row.and(match)).executeTakeFirstOrThrow()).count);
    };
    const tries = (await count({ address })) >= MOST_FAILURES.address ? LAST_TRIES : MOST_FAILURES.userAtAddress;
    if ((await count({ nameHash, address })) >= tries || (await count({ nameHash })) >= MOST_FAILURES.user)
      throw refuse("too-many", (say) => say.tooManyLogins);
    await tx.insertInto("loginFailures").values({ id, nameHash, address, at: now() }).execute();
  });
  return id;
}
