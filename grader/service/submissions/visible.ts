// Which submissions a visitor may know of. Every list and every page of one starts from this query.

import { type Expression, expressionBuilder, type SqlBool, sql } from "kysely";
import { examsUnderWay, runningExam } from "../assignments/access.ts";
import { hidesNamesFrom } from "../assignments/find.ts";
import { problemsInOtherExams } from "../assignments/other-exams.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf, lockingExam } from "../assignments/states.ts";
import type { Scope } from "../courses/course.ts";
import { idsInView } from "../courses/people.ts";
import { can, isStaff } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";

type Query = ReturnType<typeof courseSubmissions>;

function courseSubmissions(db: Db, { course }: Scope) {
  return db
    .selectFrom("submissions")
    .innerJoin("users", "users.id", "submissions.userId")
    .innerJoin("jobs", "jobs.id", "submissions.jobId")
    .select(["submissions.id", "problem", "submissions.filename", "receivedAt", "verdict", "score"])
    .select(["username", "name", "assignmentId as assignment", "status"])
    .where("submissions.courseId", "=", course.id);
}

/** The query comes wrapped, because Kysely refuses to have one awaited. */
export async function visibleSubmissions(db: Db, visitor: Visitor): Promise<{ query: Query }> {
  const states = await assignmentStatesOf(db, visitor);
  const withheld = (await problemsInOtherExams(db, visitor)).filter(
    (problem) => isStaff(visitor) || !runningExam(problem, states),
  );
  let query = courseSubmissions(db, visitor);
  if (withheld.length > 0) query = query.where("problem", "not in", withheld);
  if (!isStaff(visitor)) return { query: ofStudent(db, query, visitor, states) };
  const ids = await idsInView(db, visitor);
  if (visitor.section !== undefined && !can(visitor, "read-work", { sections: [visitor.section] }))
    return { query: query.where(sql.lit(false)) };
  if (ids) query = query.where(inSections(db, visitor, ids));
  if (can(visitor, "read-unopened")) return { query };
  const allowed = states.filter(
    ({ assignment, phase }) => phase !== "upcoming" && !hidesNamesFrom(visitor, assignment),
  );
  const assignmentIds = ["", ...allowed.map(({ assignment }) => assignment.id)];
  return {
    query: query.where((row) => row.or([row("assignmentId", "is", null), row("assignmentId", "in", assignmentIds)])),
  };
}

/** A team is in every section that one of its members is in. An assistant also sees what they submitted themselves. */
export function inSections(db: Db, { user, section }: Visitor, ids: string[]): Expression<SqlBool> {
  const teams = db.selectFrom("teamMembers").select("teamId").where("userId", "in", ids);
  const authors = section === undefined ? [...ids, user.id] : ids;
  const row = expressionBuilder<Tables, "submissions">();
  return row.or([row("submissions.userId", "in", authors), row("submissions.teamId", "in", teams)]);
}

/**
 * During an exam, what a student wrote for its problems before it is hidden. So is all practice up to their closing time,
 * which an exam that was opened late, or opened again, may have. Under lockdown, only the exam's own are left.
 */
function ofStudent(db: Db, query: Query, { user, at }: Visitor, states: AssignmentState[]): Query {
  const teams = states.flatMap(({ teamId, phase }) => (teamId && phase !== "upcoming" ? teamId : []));
  const mine = db.selectFrom("submissions").select("id").where("userId", "=", user.id);
  const ours = db.selectFrom("submissions").select("id").where("teamId", "in", teams);
  // With "or" in place of a union, the database would go through the whole course.
  let own =
    teams.length > 0 ? query.where("submissions.id", "in", mine.unionAll(ours)) : query.where("userId", "=", user.id);
  const locking = lockingExam(states);
  if (locking) return own.where("assignmentId", "=", locking.assignment.id);
  // A teammate's work would tell what the problems are to a student who has yet to start.
  for (const { assignment } of states.filter(({ teamId, awaits, startedAt }) => teamId && awaits && !startedAt))
    own = own.where((row) => row.or([row("assignmentId", "is", null), row("assignmentId", "!=", assignment.id)]));
  for (const { assignment, closesAt } of examsUnderWay(states, at)) {
    const problems = assignment.problems.map(({ problem }) => problem);
    own = own.where((row) =>
      row.or([
        row("problem", "not in", problems),
        row("assignmentId", "=", assignment.id),
        row("assignmentId", "is not", null).and("receivedAt", ">=", assignment.opensAt),
        row("receivedAt", ">", closesAt),
      ]),
    );
  }
  return own;
}
