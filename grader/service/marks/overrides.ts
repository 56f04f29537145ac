import { lockUser, type User } from "../accounts/users.ts";
import { holds } from "../assignments/assignments.ts";
import { refuseCourse, requireAssignment, requireStudent } from "../assignments/find.ts";
import type { Db } from "../storage/database.ts";
import type { OverrideEvent } from "./mark.ts";

export interface NewOverride extends Omit<OverrideEvent, "at"> {
  username: string;
  problem: string;
}

export interface LoggedOverride extends NewOverride, OverrideEvent {
  name: string;
  /** The instructor's username. */
  author: string;
}

export function overrideMark(
  db: Db,
  author: User,
  assignmentId: string,
  given: NewOverride,
  id: string,
): Promise<LoggedOverride> {
  const { score, reason } = given;
  const problem = given.problem.normalize();
  return db.transaction().execute(async (tx) => {
    if (!holds(await requireAssignment(tx, assignmentId), problem))
      throw refuseCourse("invalid", (say) => say.notInAssignment(problem));
    const { id: userId, username, name } = await requireStudent(tx, given.username);
    await lockUser(tx, userId);
    const { latest } = await tx
      .selectFrom("overrides")
      .select(({ fn }) => fn.max<string | null>("at").as("latest"))
      .where((row) => row.and({ assignmentId, userId, problem }))
      .executeTakeFirstOrThrow();
    // The latest holds, so this one must sort last even within a millisecond, or after the clock was put back.
    const at = new Date(Math.max(Date.now(), latest ? Date.parse(latest) + 1 : 0)).toISOString();
    await tx
      .insertInto("overrides")
      .values({ id, assignmentId, userId, problem, score, reason, authorId: author.id, at })
      .execute();
    return { username, name, problem, score, reason, author: author.username, at };
  });
}

/** The newest first, or the one with the id `only`. */
export async function overrideLog(db: Db, assignmentId: string, only?: string): Promise<LoggedOverride[]> {
  await requireAssignment(db, assignmentId);
  return db
    .selectFrom("overrides")
    .innerJoin("users as student", "student.id", "overrides.userId")
    .innerJoin("users as teacher", "teacher.id", "overrides.authorId")
    .select(["student.username", "student.name", "problem", "score", "reason", "teacher.username as author", "at"])
    .where("assignmentId", "=", assignmentId)
    .$if(only !== undefined, (query) => query.where("overrides.id", "=", only ?? ""))
    .orderBy("at", "desc")
    .execute();
}
