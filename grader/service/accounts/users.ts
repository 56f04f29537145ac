import { randomUUID } from "node:crypto";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { now, ROLES, type Role, type Tables } from "../storage/tables.ts";

export const USER_COLUMNS = ["users.id", "users.username", "users.name", "users.role", "users.lang"] as const;

export type User = Pick<Tables["users"], "id" | "username" | "name" | "role" | "lang">;

export interface NewUser {
  username: string;
  role: Role;
  name?: string;
  email?: string;
  passwordHash?: string;
}

/** Whatever its case and however its accents were typed, a name is one user. */
export function usernameOf(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

export const isUsername = (username: string): boolean => /^\P{C}{1,100}$/u.test(username);

export function hasRole({ role }: Pick<User, "role">, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

export const isStaff = (user: Pick<User, "role">): boolean => hasRole(user, "instructor");

export async function addUser(db: Db, { role, email, passwordHash, ...given }: NewUser): Promise<User> {
  const username = usernameOf(given.username);
  if (!isUsername(username)) throw refuse("invalid", (say) => say.badUsername);
  const user = { id: randomUUID(), username, name: given.name || given.username.trim(), role, lang: null };
  const added = await db
    .insertInto("users")
    .values({ ...user, email: email ?? null, passwordHash: passwordHash ?? null, disabled: 0, createdAt: now() })
    .onConflict((conflict) => conflict.column("username").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!added) throw refuse("conflict", (say) => say.usernameTaken(username));
  return user;
}

export function findUser(db: Db, username: string): Promise<User | undefined> {
  return db.selectFrom("users").select(USER_COLUMNS).where("username", "=", usernameOf(username)).executeTakeFirst();
}

/** Makes this user's other transactions wait, so that a count of their rows holds until this one ends. */
export async function lockUser(tx: Db, id: string): Promise<void> {
  await tx
    .updateTable("users")
    .set({ disabled: (row) => row.ref("disabled") })
    .where("id", "=", id)
    .execute();
}
