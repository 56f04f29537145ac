// The log of who changed a mark, a role or what they depend on. An entry is written in its change's own transaction.

import { randomUUID } from "node:crypto";
import type { changeLog } from "../../messages/change-log.ts";
import type { User } from "../accounts/users.ts";
import type { Course } from "../courses/course.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";

export type ChangeKind = keyof (typeof changeLog)["en"]["kinds"];

/** A value that was replaced is `{ from, to }`. */
export type Details = Record<string, unknown>;

/** With no user the change was made by Juiz or at its terminal, and with no course it is the server's own. */
export interface Author {
  user?: Pick<User, "id">;
  course?: Pick<Course, "id">;
}

interface Change {
  /** The ids of those whose mark or role it is. Each gets an entry. */
  subjects?: string[];
  assignment?: string | null;
  details?: Details;
}

const AT_A_TIME = 500;
/** It keeps in order the entries that this process writes within one millisecond. */
let serial = 0;

export async function logChange(tx: Db, author: Author, kind: ChangeKind, change: Change = {}): Promise<void> {
  const { subjects = [null], assignment: assignmentId = null, details = {} } = change;
  const entry = {
    courseId: author.course?.id ?? null,
    authorId: author.user?.id ?? null,
    at: now(),
    kind,
    assignmentId,
  };
  const rows = subjects.map((subjectId) => ({
    ...entry,
    id: `${String(serial++).padStart(12, "0")}-${randomUUID()}`,
    subjectId,
    details: JSON.stringify(details),
  }));
  for (let start = 0; start < rows.length; start += AT_A_TIME)
    await tx
      .insertInto("changes")
      .values(rows.slice(start, start + AT_A_TIME))
      .execute();
}

/** The keys of `after` whose values differ from those in `before`. */
export function differences<Values extends object>(before: Values, after: Partial<Values>): Details {
  const changed = Object.entries(after).flatMap(([key, to]) => {
    const from = before[key as keyof Values];
    return to === undefined || JSON.stringify(from) === JSON.stringify(to) ? [] : [[key, { from, to }]];
  });
  return Object.fromEntries(changed);
}
