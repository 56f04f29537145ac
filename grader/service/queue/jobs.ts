import type { Result } from "../../judge/result/result.ts";
import { buildStamp } from "../../support/install.ts";
import type { Db } from "../storage/database.ts";
import { now, type Tables } from "../storage/tables.ts";
import type { QueuedJob } from "./queue.ts";

export type JudgingJob = Tables["jobs"];

export interface JobOptions {
  examplesOnly?: boolean;
  seed?: number;
  stress?: boolean;
  why?: boolean;
}

export interface NewJob
  extends Pick<JudgingJob, "id" | "owner" | "turn" | "version" | "filename" | "source" | "others"> {
  submissionId?: string;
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
      return { status: "running", attempts: counted.else(row("attempts", "+", 1)).end(), startedAt };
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
    const finished = await tx
      .updateTable("jobs")
      .set({
        status: "done",
        finishedAt: now(),
        source: Buffer.alloc(0),
        others: null,
        build: BUILD,
        result: submissionId ? null : json,
      })
      .where("id", "=", id)
      .where("finishedAt", "is", null)
      .returning("id")
      .executeTakeFirst();
    if (!finished || !submissionId) return finished !== undefined;
    if (result.score === null && (await hasScore(tx, submissionId))) {
      // A rejudge that the judge failed on leaves the good result. The job holds the failure, and staff are told of it.
      await tx.updateTable("jobs").set({ result: json }).where("id", "=", id).execute();
      return true;
    }
    await tx
      .updateTable("submissions")
      .set({ verdict: result.verdict, score: result.score, result: json, version })
      // A later rejudge has taken its place if the ids differ.
      .where((row) => row.and({ id: submissionId, jobId: id }))
      .execute();
    return true;
  });
}

async function hasScore(tx: Db, id: string): Promise<boolean> {
  const { score } = await tx.selectFrom("submissions").select("score").where("id", "=", id).executeTakeFirstOrThrow();
  return score !== null;
}
