import type { Selectable } from "kysely";
import type { Result } from "../../judge/result/result.ts";
import { buildStamp } from "../../support/install.ts";
import type { CheckOrder } from "../authoring/check.ts";
import { logChange } from "../changes/log-change.ts";
import type { Db } from "../storage/database.ts";
import { now, type Tables } from "../storage/tables.ts";
import { markedBy } from "../teams/membership.ts";
import type { QueuedJob } from "./queue.ts";

export type JudgingJob = Selectable<Tables["jobs"]>;

export interface JobOptions {
  examplesOnly?: boolean;
  seed?: number;
  stress?: boolean;
  why?: boolean;
  /** With this the job judges nothing, and checks a problem that is being written. */
  check?: CheckOrder;
}

export interface NewJob
  extends Pick<JudgingJob, "id" | "owner" | "turn" | "version" | "filename" | "source" | "others"> {
  submissionId?: string;
  courseId?: string;
  options?: JobOptions;
}

/** The turn of work that nobody is waiting at a screen for. It comes after any student's. */
export const BACKGROUND_TURN = 1_000_000;

/** Read once: after an upgrade in place, a process that still runs is the old build. */
export const BUILD = buildStamp();

/** Announce the job to the queue once the transaction has committed. */
export async function addJob(tx: Db, { submissionId, options = {}, ...job }: NewJob): Promise<QueuedJob> {
  const waiting = { status: "queued", attempts: 0, queuedAt: now() } as const;
  await tx
    .insertInto("jobs")
    .values({ ...job, ...waiting, submissionId: submissionId ?? null, options: JSON.stringify(options) })
    .execute();
  return { id: job.id, turn: job.turn };
}

/** How many jobs go before this submission's. */
export async function jobsAhead(db: Db, submissionId: string): Promise<number> {
  const own = db
    .selectFrom("submissions")
    .innerJoin("jobs as own", "own.id", "submissions.jobId")
    .select(["own.turn", "own.queuedAt"])
    .where("submissions.id", "=", submissionId);
  const { count } = await db
    .selectFrom("jobs")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("finishedAt", "is", null)
    .where((row) => row(row.refTuple("turn", "queuedAt"), "<", own.$asTuple("turn", "queuedAt")))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/**
 * Counts an attempt, once for each `startedAt`, so that it can be repeated after an outage. Gives nothing if the job has
 * its result already, or has had `unlessTried` attempts.
 */
export function startJob(db: Db, id: string, startedAt: string, unlessTried?: number): Promise<JudgingJob | undefined> {
  const start = db
    .updateTable("jobs")
    .set((row) => {
      const counted = row.case().when("startedAt", "=", startedAt).then(row.ref("attempts"));
      return {
        status: "running",
        attempts: counted.else(row("attempts", "+", 1)).end(),
        startedAt,
        examplesSoFar: null,
      };
    })
    .where("id", "=", id)
    .where("finishedAt", "is", null)
    .returningAll();
  return (unlessTried === undefined ? start : start.where("attempts", "<", unlessTried)).executeTakeFirst();
}

/** Keeps the first result of a job, and tells whether this was it. */
export function finishJob(db: Db, { id, submissionId, version }: JudgingJob, result: Result): Promise<boolean> {
  const json = JSON.stringify(result);
  return db.transaction().execute(async (tx) => {
    const isFirst = await markFinished(tx, id, submissionId ? null : json);
    if (!isFirst || !submissionId) return isFirst;
    const before = await tx
      .selectFrom("submissions")
      .select(["courseId", "userId", "teamId", "assignmentId", "problem", "score"])
      .where("id", "=", submissionId)
      .executeTakeFirstOrThrow();
    if (result.score === null && before.score !== null) {
      // A rejudge that the judge failed on leaves the good result. The job holds the failure, and staff are told of it.
      await tx.updateTable("jobs").set({ result: json }).where("id", "=", id).execute();
      return true;
    }
    // A later rejudge has taken its place if the ids differ.
    const kept = await tx
      .updateTable("submissions")
      .set({ verdict: result.verdict, score: result.score, result: json, version })
      .where((row) => row.and({ id: submissionId, jobId: id }))
      .returning("id")
      .executeTakeFirst();
    if (kept && before.assignmentId && before.score !== null && before.score !== result.score) {
      const details = {
        problem: before.problem,
        submission: submissionId,
        score: { from: before.score, to: result.score },
      };
      await logChange(tx, { course: { id: before.courseId } }, "score-changed", {
        subjects: await markedBy(tx, before),
        assignment: before.assignmentId,
        details,
      });
    }
    return true;
  });
}

/** False if it had been finished already. */
export async function markFinished(tx: Db, id: string, result: string | null): Promise<boolean> {
  const finished = await tx
    .updateTable("jobs")
    .set({
      status: "done",
      finishedAt: now(),
      source: Buffer.alloc(0),
      others: null,
      examplesSoFar: null,
      build: BUILD,
      result,
    })
    .where("id", "=", id)
    .where("finishedAt", "is", null)
    .returning("id")
    .executeTakeFirst();
  return finished !== undefined;
}
