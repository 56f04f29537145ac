import type { Result } from "../../judge/result/result.ts";
import type { ExampleVerdict } from "../../judge/run/case-run.ts";
import { forStudent } from "../../judge/wording/for-student.ts";
import { worded } from "../../judge/wording/wording.ts";
import type { Lang } from "../../messages/lang.ts";
import { findUser } from "../accounts/users.ts";
import { isUnderExam, predatesExam, runningExam, staysSecret } from "../assignments/access.ts";
import { holds } from "../assignments/assignments.ts";
import { problemsInOtherExams } from "../assignments/other-exams.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { CHECK_JOB } from "../authoring/check.ts";
import { isStaff } from "../courses/permissions.ts";
import type { TextFile } from "../drafts/draft.ts";
import { examplesIn } from "../queue/examples-so-far.ts";
import { notFound, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { Status, Tables } from "../storage/tables.ts";
import { visibleSubmissions } from "./visible.ts";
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
  /** While it is being judged, the examples that have run. */
  examplesSoFar: ExampleVerdict[];
}

export interface SubmissionFilter {
  username?: string;
  team?: string;
  problem?: string;
  assignment?: string;
  verdict?: NonNullable<Row["verdict"]>;
  /** The id of the last one on the page before. */
  after?: string;
  limit?: number;
}

/** The newest first. A student gets their own and their teams', and an assistant those of their sections. */
export async function listSubmissions(
  db: Db,
  visitor: Visitor,
  filter: SubmissionFilter = {},
): Promise<SubmissionSummary[]> {
  const { username, team, problem, assignment, verdict, after, limit = 100 } = filter;
  let query = (await visibleSubmissions(db, visitor)).query;
  if (username !== undefined) query = query.where("userId", "=", (await findUser(db, username))?.id ?? "");
  if (team !== undefined) query = query.where("teamId", "=", team);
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
  const query = (await visibleSubmissions(db, visitor)).query.select([
    "submissions.source",
    "submissions.others",
    "submissions.result",
    "jobs.examplesSoFar",
  ]);
  const found = await query.where("submissions.id", "=", id).executeTakeFirst();
  if (!found) throw notFound();
  const own = assignmentStates.find(({ assignment }) => assignment.id === found.assignment);
  if (own?.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  const isSecret = own
    ? staysSecret(own.assignment)
    : found.assignment !== null && (await isOfExam(db, found.assignment));
  const isExam = isSecret || isUnderExam(found.problem, assignmentStates, visitor.at);
  const { others, ...row } = found;
  const files = asTextFiles(fromStored(found));
  const result = shownResult(found.result, visitor, lang, isExam);
  return { ...row, source: files[0]?.source ?? "", files, result, examplesSoFar: examplesIn(found.examplesSoFar) };
}

/** An exam that was deleted, or is no longer for the student's section, keeps its feedback to itself. */
async function isOfExam(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom("assignments").select("exam").where("id", "=", id).executeTakeFirst())?.exam === 1;
}

/** A run of the examples, which only its owner sees. An exam keeps it back as it does a submission. */
export async function readRun(db: Db, visitor: Visitor, id: string, lang: Lang) {
  const run = await db
    .selectFrom("jobs")
    .innerJoin("problemVersions", "problemVersions.hash", "jobs.version")
    .select(["id", "status", "result", "examplesSoFar", "problem", "queuedAt"])
    .where((row) => row.and({ id, owner: visitor.user.id, courseId: visitor.course.id }))
    .where("submissionId", "is", null)
    .executeTakeFirst();
  if (!run || id.startsWith(WHY_JOB) || id.startsWith(CHECK_JOB)) throw notFound();
  const assignmentStates = isStaff(visitor) ? [] : await assignmentStatesOf(db, visitor);
  if (predatesExam(run.problem, run.queuedAt, assignmentStates, visitor.at)) throw notFound();
  if ((await problemsInOtherExams(db, visitor)).includes(run.problem) && !runningExam(run.problem, assignmentStates))
    throw notFound();
  if (assignmentStates.some(({ assignment, isElsewhere }) => isElsewhere && holds(assignment, run.problem)))
    throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  const result = shownResult(run.result, visitor, lang, false);
  return { id, status: run.status, result, examplesSoFar: examplesIn(run.examplesSoFar) };
}

/** A stored result as this visitor may see it. */
export function shownResult(stored: string | null, visitor: Visitor, lang: Lang, isExam: boolean): Result | null {
  if (stored === null) return null;
  const result: Result = JSON.parse(stored);
  if (isStaff(visitor)) return worded({ ...result, exam: undefined }, lang);
  // The detail of the judge's failure is removed, because it may quote a hidden case or the reference.
  const finding = result.finding.kind === "judge-fault" ? { ...result.finding, detail: "" } : result.finding;
  return forStudent(worded({ ...result, finding, ...(isExam && { exam: true }) }, lang), lang);
}
