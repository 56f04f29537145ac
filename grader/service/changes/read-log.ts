import { usernameOf } from "../accounts/users.ts";
import type { Viewer } from "../courses/people.ts";
import { idsInView } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { ChangeKind, Details } from "./log-change.ts";

export interface LoggedChange {
  id: string;
  at: string;
  kind: ChangeKind;
  /** A username. Null if Juiz made the change, or someone at the server's terminal. */
  author: string | null;
  /** Whose mark or role it is. */
  username: string | null;
  name: string | null;
  assignment: string | null;
  assignmentTitle: string | null;
  details: Details;
}

export interface LogFilter {
  username?: string;
  assignment?: string;
  kind?: string;
  /** The id of the last one on the page before. */
  after?: string;
  limit?: number;
}

/** The course's log, the newest first. */
export async function readLog(db: Db, viewer: Viewer, filter: LogFilter): Promise<LoggedChange[]> {
  const ids = await idsInView(db, viewer);
  const ofCourse = entries(db, filter).where("changes.courseId", "=", viewer.course.id);
  return parsed(await (ids ? ofCourse.where("subjectId", "in", ids) : ofCourse).execute());
}

/** What administrators did outside any one course. */
export async function readServerLog(db: Db, filter: LogFilter): Promise<LoggedChange[]> {
  return parsed(await entries(db, filter).where("changes.courseId", "is", null).execute());
}

function entries(db: Db, { username, assignment, kind, after, limit = 100 }: LogFilter) {
  let query = db
    .selectFrom("changes")
    .leftJoin("users as author", "author.id", "changes.authorId")
    .leftJoin("users as subject", "subject.id", "changes.subjectId")
    .leftJoin("assignments", "assignments.id", "changes.assignmentId")
    .select(["changes.id", "at", "kind", "author.username as author", "subject.username", "subject.name", "details"])
    .select(["assignmentId as assignment", "assignments.title as assignmentTitle"]);
  if (username !== undefined) query = query.where("subject.username", "=", usernameOf(username));
  if (assignment !== undefined) query = query.where("assignmentId", "=", assignment);
  if (kind !== undefined) query = query.where("kind", "=", kind);
  if (after !== undefined) {
    const last = db.selectFrom("changes").select(["at", "id"]).where("id", "=", after);
    query = query.where((row) => row(row.refTuple("at", "changes.id"), "<", last.$asTuple("at", "id")));
  }
  return query.orderBy("at", "desc").orderBy("changes.id", "desc").limit(limit);
}

function parsed(rows: (Omit<LoggedChange, "kind" | "details"> & { kind: string; details: string })[]): LoggedChange[] {
  return rows.map((row) => ({ ...row, kind: row.kind as ChangeKind, details: JSON.parse(row.details) }));
}
