import { folded } from "../../classroom/grades/names.ts";
import type { User } from "../accounts/users.ts";
import { findUser, usernameOf } from "../accounts/users.ts";
import { notFound } from "../refusal.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

export interface Person extends Pick<Tables["users"], "id" | "username" | "name" | "email"> {
  isAdmin: boolean;
  disabled: boolean;
  /** The issuers of the providers through which they sign in. */
  issuers: string[];
  courses: { id: string; title: string; role: CourseRole; hasLeft: boolean }[];
}

const MOST_FOUND = 50;

/** The first accounts of the whole server whose username, name or email holds the text, in any case and with any accents. */
export async function findPeople(db: Db, text: string): Promise<Person[]> {
  const plain = (typed: string): string => folded(typed).normalize("NFD").replace(/\p{M}/gu, "");
  const wanted = plain(text);
  const users = await db
    .selectFrom("users")
    .select(["id", "username", "name", "email", "admin", "disabled"])
    .orderBy("username")
    .execute();
  const found = users
    .filter(({ username, name, email }) => plain(`${username} ${name} ${email ?? ""}`).includes(wanted))
    .sort((one, other) => Number(other.username === usernameOf(text)) - Number(one.username === usernameOf(text)))
    .slice(0, MOST_FOUND);
  const memberships = await db
    .selectFrom("members")
    .innerJoin("courses", "courses.id", "members.courseId")
    .select(["userId", "id", "title", "role", "hasLeft"])
    .where("userId", "in", ["", ...found.map(({ id }) => id)])
    .orderBy("id")
    .execute();
  const identities = await db
    .selectFrom("identities")
    .select(["userId", "issuer"])
    .where("userId", "in", ["", ...found.map(({ id }) => id)])
    .orderBy("issuer")
    .execute();
  return found.map(({ admin, disabled, ...user }) => ({
    ...user,
    isAdmin: admin === 1,
    disabled: disabled === 1,
    issuers: identities.filter(({ userId }) => userId === user.id).map(({ issuer }) => issuer),
    courses: memberships
      .filter(({ userId }) => userId === user.id)
      .map(({ id, title, role, hasLeft }) => ({ id, title, role, hasLeft: hasLeft === 1 })),
  }));
}

export async function requireUser(db: Db, username: string): Promise<User> {
  const user = await findUser(db, username);
  if (!user) throw notFound();
  return user;
}
