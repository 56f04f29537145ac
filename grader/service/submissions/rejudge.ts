import { randomUUID } from "node:crypto";
import { setImmediate as pause } from "node:timers/promises";
import type { Result } from "../../judge/result/result.ts";
import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import { offeredProblems } from "../problems/offered.ts";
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

/** Each problem's version in service, by its id. */
type VersionsById = Map<string, string | null>;

/** Queues the course's submissions with their problems as they are now, and gives how many. */
export async function rejudge({ db, queue }: Service, actor: Actor, selection: Selection): Promise<number> {
  const { submission, problem } = selection;
  const versions: VersionsById = new Map((await offeredProblems(db, actor)).map(({ id, version }) => [id, version]));
  if (problem !== undefined && !versions.get(problem.normalize())) throw notFound();
  const named = submission !== undefined ? await judgingOf(db, actor, submission) : undefined;
  await logChange(db, actor, "rejudge-asked", { subjects: named && [named.userId], details: { ...selection } });
  let queued = 0;
  for await (const ids of batchesOf(db, actor, selection, versions)) {
    const jobs = await db.transaction().execute((tx) => queueAgain(tx, ids, versions));
    queue.announce(jobs);
    queued += jobs.length;
  }
  return queued;
}

/** The newest first. Other requests are let in between batches, because the embedded database never yields by itself. */
async function* batchesOf(
  db: Db,
  { course }: Scope,
  selection: Selection,
  versions: VersionsById,
): AsyncIterable<string[]> {
  const { submission, problem, only } = selection;
  let all = withJobs(db)
    .select([
      "submissions.id",
      "receivedAt",
      "problem",
      "verdict",
      "status",
      "submissions.version",
      "jobs.version as queuedWith",
    ])
    .select((row) => row("jobs.result", "is not", null).as("failedAgain"))
    .where("submissions.courseId", "=", course.id)
    .orderBy("receivedAt", "desc")
    .orderBy("submissions.id", "desc");
  if (submission !== undefined) all = all.where("submissions.id", "=", submission);
  if (problem !== undefined) all = all.where("problem", "=", problem.normalize());
  for (let rest = all; ; await pause()) {
    const page = await rest.limit(AT_A_TIME).execute();
    const last = page.at(-1);
    if (!last) return;
    rest = all.where((row) =>
      row(row.refTuple("receivedAt", "submissions.id"), "<", row.tuple(last.receivedAt, last.id)),
    );
    const chosen = page.filter((row) => {
      if (only === "outdated") return (row.version ?? row.queuedWith) !== versions.get(row.problem);
      return (
        only !== "failed" || (row.status === "done" && (row.verdict === "requires-reevaluation" || row.failedAgain))
      );
    });
    if (chosen.length > 0) yield chosen.map(({ id }) => id);
  }
}

function withJobs(db: Db) {
  return db.selectFrom("submissions").innerJoin("jobs", "jobs.id", "submissions.jobId");
}

async function queueAgain(tx: Db, ids: string[], versions: VersionsById): Promise<QueuedJob[]> {
  const rows = await withJobs(tx)
    .select(["submissions.id", "submissions.filename", "submissions.source", "submissions.others", "problem"])
    .select(["verdict", "status", "turn", "jobs.version as queuedWith"])
    .where("submissions.id", "in", ids)
    .execute();
  const jobs: QueuedJob[] = [];
  for (const { id: submissionId, filename, source, others, verdict, status, problem, queuedWith, ...last } of rows) {
    const version = versions.get(problem);
    if (!version || (status !== "done" && queuedWith === version)) continue;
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
export async function judgingOf(db: Db, scope: Scope, submission: string) {
  const row = await withJobs(db)
    .leftJoin("users as staff", "staff.id", "submissions.submittedBy")
    .select([
      "userId",
      "problem",
      "address",
      "submissions.version",
      "jobs.result as failure",
      "staff.name as submittedBy",
    ])
    .where("submissions.id", "=", submission)
    .where("submissions.courseId", "=", scope.course.id)
    .executeTakeFirst();
  if (!row) throw notFound();
  const [current] = await offeredProblems(db, scope, row.problem);
  const failure: Result | null = row.failure === null ? null : JSON.parse(row.failure);
  const isOutdated = row.version !== null && row.version !== current?.version;
  return { userId: row.userId, address: row.address, submittedBy: row.submittedBy, isOutdated, failure };
}
