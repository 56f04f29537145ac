import { randomUUID } from "node:crypto";
import type { Workers } from "../../classroom/batch.ts";
import type { JudgeOptions } from "../../judge/judge.ts";
import type { Result } from "../../judge/result/result.ts";
import { mostBytes, type Submission } from "../../judge/submission.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { pathsOf, takeSnapshot } from "../problems/snapshot.ts";
import { storeVersion } from "../problems/versions.ts";
import { repeat } from "../repeat.ts";
import { type Db, openPostgres } from "../storage/database.ts";
import { retryThroughOutage } from "../storage/outage.ts";
import { toStored } from "../storage/stored-files.ts";
import { fromNow } from "../storage/tables.ts";
import { addJob, BACKGROUND_TURN, BUILD } from "./jobs.ts";
import { PostgresQueue } from "./postgres.ts";

const POLL_MS = 200;
const QUIET_MS = 10_000;
/** How long a running job counts as a sign of a live worker. After that, it may be a dead worker's. */
const PLAUSIBLE_MS = 60_000;

export type Notice = "no-worker" | "database-away" | "other-build" | "unconfined";

type Judged = { result: string | null; build: string | null };

/** Has a class judged by the web judge's workers, after any student who is waiting. */
export class RemoteWorkers implements Workers {
  readonly atOnce = 256;
  /** The owner of this run's jobs. It is no user's id, so no page or route shows them. */
  private readonly owner = `grade-${randomUUID()}`;
  private readonly versions = new Map<Problem, Promise<string>>();
  private readonly waiting = new Map<string, (judged: Judged) => void>();
  private readonly told = new Set<Notice>();
  private readonly stopPolling: () => Promise<void>;
  private heardAt = Date.now();

  private constructor(
    private readonly db: Db,
    private readonly queue: PostgresQueue,
    private readonly sandbox: Sandbox,
    readonly mustConfine: boolean,
    private readonly onNotice: (notice: Notice) => void,
  ) {
    this.stopPolling = repeat(POLL_MS, () => this.poll(), this.tellOfOutage);
  }

  static async open(
    url: string,
    sandbox: Sandbox,
    mustConfine: boolean,
    onNotice: (notice: Notice) => void,
  ): Promise<RemoteWorkers> {
    const db = await openPostgres(url);
    // The queue's errors are ignored, because the workers find any job that could not be announced.
    const queue = await PostgresQueue.open(db, url, () => {}).catch((error) =>
      db.destroy().then(() => Promise.reject(error)),
    );
    return new RemoteWorkers(db, queue, sandbox, mustConfine, onNotice);
  }

  async judge(problem: Problem, { filename, source, others }: Submission, { seed, stress, why }: JudgeOptions) {
    const version = await this.versionOf(problem);
    const bytes = Buffer.from(source).subarray(0, mostBytes(problem) + 1);
    const job = { owner: this.owner, turn: BACKGROUND_TURN, version, ...toStored({ filename, source: bytes, others }) };
    const add = () => addJob(this.db, { ...job, id: randomUUID(), options: { seed, stress, why } });
    const queued = await retryThroughOutage(add, this.tellOfOutage);
    if (this.waiting.size === 0) this.heardAt = Date.now();
    this.queue.announce([queued]);
    const judged = await new Promise<Judged>((resolve) => this.waiting.set(queued.id, resolve));
    const result: Result = JSON.parse(judged.result ?? "");
    return { result, isReusable: this.isReusable(result, judged.build, problem) };
  }

  async close(): Promise<void> {
    await this.stopPolling();
    await this.queue.close();
    // What cannot be deleted now is tidied away later.
    await this.db.deleteFrom("jobs").where("owner", "=", this.owner).execute().catch(this.tellOfOutage);
    await this.db.destroy();
  }

  private isReusable({ judgedWith }: Result, build: string | null, problem: Problem): boolean {
    const isOtherBuild = build !== BUILD;
    const isUnconfined = this.mustConfine && judgedWith.sandbox === "portable";
    if (isOtherBuild) this.tell("other-build");
    if (isUnconfined) this.tell("unconfined");
    // The hashes are compared too, because the problem may have been edited between its loading and its sending.
    return !isOtherBuild && !isUnconfined && judgedWith.problemHash === problem.hash;
  }

  private versionOf(problem: Problem): Promise<string> {
    const send = async (): Promise<string> => {
      const snapshot = await takeSnapshot(problem.folder, await pathsOf(problem.folder, this.sandbox));
      await retryThroughOutage(() => storeVersion(this.db, snapshot), this.tellOfOutage);
      return snapshot.hash;
    };
    const version = this.versions.get(problem) ?? send();
    this.versions.set(problem, version);
    return version;
  }

  private async poll(): Promise<void> {
    if (this.waiting.size === 0) return;
    const own = this.db.selectFrom("jobs").where("id", "in", [...this.waiting.keys()]);
    for (const { id, ...judged } of await own
      .select(["id", "result", "build"])
      .where("status", "=", "done")
      .execute()) {
      this.waiting.get(id)?.(judged);
      this.waiting.delete(id);
      this.heardAt = Date.now();
    }
    if (Date.now() < this.heardAt + QUIET_MS) return;
    this.heardAt = Date.now();
    if (!(await this.isAnyAtWork())) this.tell("no-worker");
  }

  private async isAnyAtWork(): Promise<boolean> {
    const any = this.db.selectFrom("jobs").select("id").limit(1);
    const running = any.where("finishedAt", "is", null).where("startedAt", ">", fromNow(-PLAUSIBLE_MS));
    const finished = any.where("finishedAt", ">", fromNow(-QUIET_MS));
    return Boolean((await running.executeTakeFirst()) ?? (await finished.executeTakeFirst()));
  }

  private tell(notice: Notice): void {
    if (!this.told.has(notice)) this.onNotice(notice);
    this.told.add(notice);
  }

  private readonly tellOfOutage = (): void => this.tell("database-away");
}
