// `why` on request: a submission is judged again, in a job of its own that changes nothing of it.

import type { Result } from "../../judge/result/result.ts";
import { visibleFailures } from "../../judge/why/why.ts";
import type { Lang } from "../../messages/lang.ts";
import { why as words } from "../../messages/why.ts";
import { holds } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { addJob } from "../queue/jobs.ts";
import { notFound, Refusal } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf, type Status } from "../storage/tables.ts";
import { readSubmission, type SubmissionView, shownResult, WHY_JOB } from "./read.ts";
import { takeTurn } from "./submit.ts";

export interface WhyView {
  submission: SubmissionView;
  status: Status;
  /** The second judging, which has `why` unless it went otherwise than the first. */
  result: Result | null;
}

/** It is off for an exam, for good, and wherever the instructor has turned it off, so long as that assignment runs. */
export async function offersWhy(
  { db, registry }: Service,
  visitor: Visitor,
  submission: SubmissionView,
): Promise<boolean> {
  const { result, status, problem } = submission;
  if (!result || status !== "done" || visibleFailures(result).length === 0) return false;
  const forbidding = (await assignmentStatesOf(db, visitor)).filter(
    ({ assignment }) => assignment.exam || !assignment.why,
  );
  const isForbidden = forbidding.some(
    ({ assignment, phase }) =>
      assignment.id === submission.assignment || (phase === "running" && holds(assignment, problem)),
  );
  const served = await registry.find(visitor, problem);
  return !isForbidden && !visitor.course.archived && served?.problem.offersWhy === true && !served.problem.exam;
}

/** Queues the search, unless it is under way or done. It spends no attempt. */
export async function askWhy(service: Service, visitor: Visitor, id: string, lang: Lang): Promise<void> {
  await requireOffered(service, visitor, id, lang);
  const job = await service.db.transaction().execute(async (tx) => {
    const turn = await takeTurn(tx, visitor);
    const { jobId, version, ...stored } = await tx
      .selectFrom("submissions")
      .select(["jobId", "version", "filename", "source", "others"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const earlier = await whyJob(tx, visitor, id);
    if (!version || (earlier && !hasFailed(earlier.result))) return undefined;
    if (earlier) await tx.deleteFrom("jobs").where("id", "=", earlier.id).execute();
    return addJob(tx, {
      id: jobIdFor(jobId, visitor),
      owner: visitor.user.id,
      turn,
      version,
      ...stored,
      source: bytesOf(stored.source),
      options: { why: true },
    });
  });
  if (job) service.queue.announce([job]);
}

/** Throws `notFound` if it has not been asked for since the submission was last judged. */
export async function readWhy(service: Service, visitor: Visitor, id: string, lang: Lang): Promise<WhyView> {
  const submission = await requireOffered(service, visitor, id, lang);
  const job = await whyJob(service.db, visitor, id);
  if (!job) throw notFound();
  return { submission, status: job.status, result: shownResult(job.result, visitor, lang, false) };
}

async function requireOffered(service: Service, visitor: Visitor, id: string, lang: Lang): Promise<SubmissionView> {
  const submission = await readSubmission(service.db, visitor, id, lang);
  if (await offersWhy(service, visitor, submission)) return submission;
  throw new Refusal("forbidden", { en: words.en.unavailable, pt: words.pt.unavailable });
}

async function whyJob(db: Db, visitor: Visitor, id: string) {
  const { jobId } = await db.selectFrom("submissions").select("jobId").where("id", "=", id).executeTakeFirstOrThrow();
  return db
    .selectFrom("jobs")
    .select(["id", "status", "result"])
    .where("id", "=", jobIdFor(jobId, visitor))
    .executeTakeFirst();
}

/** Each who asks has a job of their own, because only their own requests wait for one another. */
function jobIdFor(jobId: string, { user }: Visitor): string {
  return `${WHY_JOB}${jobId}-${user.id}`;
}

function hasFailed(stored: string | null): boolean {
  return stored !== null && (JSON.parse(stored) as Result).score === null;
}
