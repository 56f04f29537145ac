import { randomUUID } from "node:crypto";
import { courseRoleOf, DEFAULT_COURSE } from "../courses/course.ts";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { now, type Role, type Tables } from "../storage/tables.ts";

export const USER_COLUMNS = ["users.id", "users.username", "users.name", "users.admin", "users.lang"] as const;

export type User = Pick<Tables["users"], "id" | "username" | "name" | "admin" | "lang">;

export interface NewUser {
  username: string;
  role: Role;
  /** The course that they are enrolled in, with that role. An administrator is an instructor there. */
  course?: string;
  sections?: string[];
  name?: string;
  email?: string;
  passwordHash?: string;
}

/** Whatever its case and however its accents were typed, a name is one user. */
export function usernameOf(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

export const isUsername = (username: string): boolean => /^\P{C}{1,100}$/u.test(username);

export async function addUser(db: Db, given: NewUser): Promise<User> {
  const { role, course: courseId = DEFAULT_COURSE, sections = [] } = given;
  const user = await addBareUser(db, given, role === "admin");
  const member = { courseId, userId: user.id, role: courseRoleOf(role), sections: JSON.stringify(sections) };
  await db
    .insertInto("members")
    .values({ ...member, hasLeft: 0 })
    .execute();
  return user;
}

/** An account that is in no course. */
export async function addBareUser(db: Db, given: Omit<NewUser, "role">, isAdmin = false): Promise<User> {
  const { email = null, passwordHash = null } = given;
  const username = usernameOf(given.username);
  if (!isUsername(username)) throw refuse("invalid", (say) => say.badUsername);
  const name = given.name || given.username.trim();
  const user = { id: randomUUID(), username, name, admin: flag(isAdmin), lang: null };
  const added = await db
    .insertInto("users")
    .values({ ...user, email, passwordHash, disabled: 0, createdAt: now() })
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
