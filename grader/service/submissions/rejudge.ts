import { randomUUID } from "node:crypto";
import { setImmediate as pause } from "node:timers/promises";
import type { Result } from "../../judge/result/result.ts";
import { addJob, BACKGROUND_TURN } from "../queue/jobs.ts";
import type { QueuedJob } from "../queue/queue.ts";
import { notFound } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf } from "../storage/tables.ts";

export interface Selection {
  submission?: string;
  problem?: string;
  /** `outdated` were judged with an older version. `failed` are those whose latest judging the judge failed on. */
  only?: "outdated" | "failed";
}

/**
 * The owner of every rejudging job. It is no user's id, so these jobs neither delay anyone's turn nor count against
 * their limits.
 */
const OWNER = "rejudge";
const AT_A_TIME = 20;

/** Queues the submissions with their problems as they are now, and gives how many. */
export async function rejudge({ db, queue, registry }: Service, selection: Selection): Promise<number> {
  const { submission, problem } = selection;
  if (problem !== undefined && !(await registry.find(problem))) throw notFound();
  if (submission !== undefined && !(await selected(db, { submission }).select("submissions.id").executeTakeFirst()))
    throw notFound();
  let queued = 0;
  for await (const ids of batchesOf(db, selection)) {
    const jobs = await db.transaction().execute((tx) => queueAgain(tx, ids));
    queue.announce(jobs);
    queued += jobs.length;
  }
  return queued;
}

/** The newest first. Other requests are let in between batches, because the embedded database never yields by itself. */
async function* batchesOf(db: Db, selection: Selection): AsyncIterable<string[]> {
  const { submission, problem } = selection;
  let all = db
    .selectFrom("submissions")
    .select(["id", "receivedAt"])
    .orderBy("receivedAt", "desc")
    .orderBy("id", "desc");
  if (submission !== undefined) all = all.where("id", "=", submission);
  if (problem !== undefined) all = all.where("problem", "=", problem.normalize());
  for (let rest = all; ; await pause()) {
    const page = await rest.limit(AT_A_TIME).execute();
    const last = page.at(-1);
    if (!last) return;
    rest = all.where((row) => row(row.refTuple("receivedAt", "id"), "<", row.tuple(last.receivedAt, last.id)));
    const ids = page.map(({ id }) => id);
    const chosen = await selected(db, { only: selection.only })
      .select("submissions.id")
      .where("submissions.id", "in", ids)
      .execute();
    if (chosen.length > 0) yield chosen.map(({ id }) => id);
  }
}

function selected(db: Db, { submission, problem, only }: Selection) {
  let query = db
    .selectFrom("submissions")
    .innerJoin("jobs", "jobs.id", "submissions.jobId")
    .innerJoin("problems", "problems.id", "submissions.problem");
  if (submission !== undefined) query = query.where("submissions.id", "=", submission);
  if (problem !== undefined) query = query.where("problem", "=", problem.normalize());
  if (only === "outdated")
    query = query.where((row) =>
      row(row.fn.coalesce("submissions.version", "jobs.version"), "!=", row.ref("problems.version")),
    );
  if (only === "failed")
    query = query
      .where("status", "=", "done")
      .where((row) => row.or([row("verdict", "=", "requires-reevaluation"), row("jobs.result", "is not", null)]));
  return query;
}

async function queueAgain(tx: Db, ids: string[]): Promise<QueuedJob[]> {
  const rows = await selected(tx, {})
    .select([
      "submissions.id",
      "submissions.filename",
      "submissions.source",
      "submissions.others",
      "verdict",
      "status",
      "turn",
    ])
    .select(["problems.version", "jobs.version as queuedWith"])
    .where("submissions.id", "in", ids)
    .execute();
  const jobs: QueuedJob[] = [];
  for (const { id: submissionId, filename, source, others, verdict, status, version, queuedWith, ...last } of rows) {
    if (version === null || (status !== "done" && queuedWith === version)) continue;
    // A student who still waits for a first verdict keeps their turn.
    const id = randomUUID();
    const turn = verdict === null ? last.turn : BACKGROUND_TURN;
    const files = { filename, source: bytesOf(source), others };
    jobs.push(await addJob(tx, { id, owner: OWNER, turn, submissionId, version, ...files }));
    await tx.updateTable("submissions").set({ jobId: id }).where("id", "=", submissionId).execute();
  }
  return jobs;
}

/** What staff should know of how a submission came and was judged. */
export async function judgingOf(db: Db, submission: string) {
  const row = await selected(db, { submission })
    .select(["userId", "address", "submissions.version", "problems.version as current", "jobs.result as failure"])
    .executeTakeFirstOrThrow();
  const failure: Result | null = row.failure === null ? null : JSON.parse(row.failure);
  const isOutdated = row.version !== null && row.version !== row.current;
  return { userId: row.userId, address: row.address, isOutdated, failure };
}
