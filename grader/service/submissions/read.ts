import type { Result } from "../../judge/result/result.ts";
import { forStudent } from "../../judge/wording/for-student.ts";
import { worded } from "../../judge/wording/wording.ts";
import type { Lang } from "../../messages/lang.ts";
import { isStaff } from "../accounts/users.ts";
import {
  type AssignmentState,
  assignmentStatesOf,
  examsUnderWay,
  isUnderExam,
  lockingExam,
  predatesExam,
  staysSecret,
  type Visitor,
} from "../assignments/access.ts";
import { holds } from "../assignments/assignments.ts";
import type { TextFile } from "../drafts/draft.ts";
import { notFound, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { Status, Tables } from "../storage/tables.ts";
import { asTextFiles } from "./work.ts";

type Row = Tables["submissions"];

/** What the id of a job for `why` starts with. Such a job is read only through its submission, under its own rules. */
export const WHY_JOB = "why-";

export interface SubmissionSummary
  extends Pick<Row, "id" | "problem" | "filename" | "receivedAt" | "verdict" | "score"> {
  username: string;
  name: string;
  assignment: string | null;
  status: Status;
}

export interface SubmissionView extends SubmissionSummary {
  /** The entry's text. */
  source: string;
  /** Every file, the entry first. */
  files: TextFile[];
  /** While it is being judged again, the earlier one. */
  result: Result | null;
}

export interface SubmissionFilter {
  username?: string;
  problem?: string;
  assignment?: string;
  verdict?: NonNullable<Row["verdict"]>;
  /** The id of the last one on the page before. */
  after?: string;
  limit?: number;
}

/** The newest first. A student gets only their own. */
export async function listSubmissions(
  db: Db,
  visitor: Visitor,
  filter: SubmissionFilter = {},
): Promise<SubmissionSummary[]> {
  const { username, problem, assignment, verdict, after, limit = 100 } = filter;
  let query = visible(db, visitor, await assignmentStatesOf(db, visitor));
  if (username !== undefined) query = query.where("username", "=", username);
  if (problem !== undefined) query = query.where("problem", "=", problem);
  if (assignment !== undefined) query = query.where("assignmentId", "=", assignment);
  if (verdict !== undefined) query = query.where("verdict", "=", verdict);
  if (after !== undefined) {
    const last = db.selectFrom("submissions").select(["receivedAt", "id"]).where("id", "=", after);
    query = query.where((row) =>
      row(row.refTuple("receivedAt", "submissions.id"), "<", last.$asTuple("receivedAt", "id")),
    );
  }
  return query.orderBy("receivedAt", "desc").orderBy("submissions.id", "desc").limit(limit).execute();
}

export async function readSubmission(db: Db, visitor: Visitor, id: string, lang: Lang): Promise<SubmissionView> {
  const assignmentStates = await assignmentStatesOf(db, visitor);
  const query = visible(db, visitor, assignmentStates).select([
    "submissions.source",
    "submissions.others",
    "submissions.result",
  ]);
  const found = await query.where("submissions.id", "=", id).executeTakeFirst();
  if (!found) throw notFound();
  const own = assignmentStates.find(({ assignment }) => assignment.id === found.assignment);
  if (own?.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  const isExam = isUnderExam(found.problem, assignmentStates, visitor.at) || (!!own && staysSecret(own.assignment));
  const { others, ...row } = found;
  const files = asTextFiles(fromStored(found));
  return { ...row, source: files[0]?.source ?? "", files, result: shownResult(found.result, visitor, lang, isExam) };
}

/** A run of the examples, which only its owner sees. An exam keeps it back as it does a submission. */
export async function readRun(db: Db, visitor: Visitor, id: string, lang: Lang) {
  const run = await db
    .selectFrom("jobs")
    .innerJoin("problemVersions", "problemVersions.hash", "jobs.version")
    .select(["id", "status", "result", "problem", "queuedAt"])
    .where((row) => row.and({ id, owner: visitor.user.id }))
    .where("submissionId", "is", null)
    .executeTakeFirst();
  if (!run || id.startsWith(WHY_JOB)) throw notFound();
  const assignmentStates = isStaff(visitor.user) ? [] : await assignmentStatesOf(db, visitor);
  if (predatesExam(run.problem, run.queuedAt, assignmentStates, visitor.at)) throw notFound();
  if (assignmentStates.some(({ assignment, isElsewhere }) => isElsewhere && holds(assignment, run.problem)))
    throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  return { id, status: run.status, result: shownResult(run.result, visitor, lang, false) };
}

/**
 * During an exam, what a student wrote for its problems before it is hidden. So is all practice up to their closing time,
 * which an exam that was opened late, or opened again, may have. Under lockdown, only the exam's own are left.
 */
function visible(db: Db, { user, at }: Visitor, assignmentStates: AssignmentState[]) {
  const all = db
    .selectFrom("submissions")
    .innerJoin("users", "users.id", "submissions.userId")
    .innerJoin("jobs", "jobs.id", "submissions.jobId")
    .select(["submissions.id", "problem", "submissions.filename", "receivedAt", "verdict", "score"])
    .select(["username", "name", "assignmentId as assignment", "status"]);
  if (isStaff(user)) return all;
  let own = all.where("userId", "=", user.id);
  const locking = lockingExam(assignmentStates);
  if (locking) return own.where("assignmentId", "=", locking.assignment.id);
  for (const { assignment, closesAt } of examsUnderWay(assignmentStates, at)) {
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

/** A stored result as this visitor may see it. */
export function shownResult(stored: string | null, { user }: Visitor, lang: Lang, isExam: boolean): Result | null {
  if (stored === null) return null;
  const result: Result = JSON.parse(stored);
  if (isStaff(user)) return worded({ ...result, exam: undefined }, lang);
  // The detail of the judge's failure is removed, because it may quote a hidden case or the reference.
  const finding = result.finding.kind === "judge-fault" ? { ...result.finding, detail: "" } : result.finding;
  return forStudent(worded({ ...result, finding, ...(isExam && { exam: true }) }, lang), lang);
}
