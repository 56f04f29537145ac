// The accounts of a course's members, as its staff see them.

import type { Scope } from "../courses/course.ts";
import { roleOf } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import type { Role } from "../storage/tables.ts";
import type { User } from "./users.ts";
import { USER_COLUMNS } from "./users.ts";

export interface Account extends Omit<User, "admin"> {
  /** In this course. */
  role: Role;
  sections: string[];
  email: string | null;
  disabled: boolean;
  hasPassword: boolean;
  /** It signs in through a platform or a provider. */
  isLinked: boolean;
  /** It is in another course too, or it is an administrator's. */
  isShared: boolean;
}

/** By username. Those who have left the course are not among them. */
export async function listAccounts(db: Db, { course }: Scope, id?: string): Promise<Account[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("users", "users.id", "members.userId")
    .select([...USER_COLUMNS, "role", "sections", "email", "disabled", "passwordHash"])
    .select(({ selectFrom }) =>
      selectFrom("members as own")
        .select(({ fn }) => fn.countAll().as("count"))
        .whereRef("own.userId", "=", "users.id")
        .as("courses"),
    )
    .select(({ selectFrom }) =>
      selectFrom("identities").select("issuer").whereRef("identities.userId", "=", "users.id").limit(1).as("issuer"),
    )
    .where((row) => row.and({ courseId: course.id, hasLeft: 0, ...(id !== undefined && { userId: id }) }))
    .orderBy("username")
    .execute();
  return rows.map(({ passwordHash, disabled, admin, courses, sections, issuer, ...row }) => ({
    ...row,
    role: roleOf({ admin }, row.role) ?? row.role,
    sections: JSON.parse(sections),
    disabled: disabled === 1,
    hasPassword: passwordHash !== null,
    isLinked: issuer !== null,
    isShared: Number(courses) > 1 || admin === 1,
  }));
}
