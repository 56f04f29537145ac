import { setTimeout as delay } from "node:timers/promises";
import * as bull from "bullmq";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import type { Db } from "../storage/database.ts";
import { poolSettings, SILENCE_MS } from "../storage/postgres.ts";
import { fromNow, now } from "../storage/tables.ts";
import type { Queue, QueuedJob } from "./queue.ts";

type Backend = bull.PostgresQueueBackend;
type Connection = bull.PostgresConnectionOptions;

const NAME = "juiz";
const CONNECTIONS = 3;
const RETRY_MS = 1000;
const SWEEP_MS = 5000;
const SWEPT_AT_ONCE = 500;
/** An unfinished job is announced again this often, by one worker or another. */
const AGAIN_MS = 60_000;
const COMPLAINT_MS = 5000;

const WORKER = {
  // A dead worker's job is taken up when its lock has run out, at the next check.
  lockDuration: 15_000,
  lockRenewTime: 6000,
  stalledInterval: 3000,
  // The `jobs` table counts the attempts, and gives the job a result when they are spent.
  maxStalledCount: 1_000_000,
  runRetryDelay: RETRY_MS,
  drainDelay: 2,
  autorun: false,
};

class Consumer extends bull.Worker<object, void, string, Backend, number, Connection> {
  // Waits after a failure to take a job. BullMQ pauses only after a refused connection, and would otherwise ask again
  // at once.
  protected override moveToActive(token: string, name?: string): Promise<bull.Job<object, void, string, number>> {
    return super.moveToActive(token, name).catch((error) => delay(RETRY_MS).then(() => Promise.reject(error)));
  }
}

/** The queue of many machines: BullMQ, in a schema of its own in the same database. It carries only the jobs' ids. */
export class PostgresQueue implements Queue {
  private readonly connection: Connection;
  private readonly queue: bull.Queue<object, void, string, object, void, string, Backend, Connection>;
  private readonly unannounced: QueuedJob[] = [];
  private announcing = Promise.resolve();
  private complainedAt = 0;

  private constructor(
    private readonly db: Db,
    url: string,
    private readonly log: Log,
  ) {
    this.connection = { ...poolSettings(url, CONNECTIONS), query_timeout: SILENCE_MS } as Connection;
    const connection = { ...(this.connection as object), migrate: true };
    this.queue = new bull.Queue(NAME, { connection }, bull.createPostgresBackend);
    this.queue.on("error", this.complain);
  }

  static async open(db: Db, url: string, log: Log): Promise<PostgresQueue> {
    const opened = new PostgresQueue(db, url, log);
    await opened.queue.waitUntilReady().catch((error) => opened.close().finally(() => Promise.reject(error)));
    return opened;
  }

  /** Those that come while one batch is on its way go together in the next. */
  announce(jobs: QueuedJob[]): void {
    this.unannounced.push(...jobs);
    this.announcing = this.announcing.then(() => this.add(this.unannounced.splice(0))).catch(this.complain);
  }

  work(jobs: number, run: (id: string) => Promise<void>): () => Promise<void> {
    if (jobs === 0) return async () => {};
    const running = new Map<string, Promise<void>>();
    // A job that is already running here is not started again. After an outage, it may come back to the same worker.
    const runOnce = ({ id = "" }: { id?: string }): Promise<void> => {
      const task = running.get(id) ?? run(id).finally(() => running.delete(id));
      running.set(id, task);
      return task;
    };
    const stopping = new AbortController();
    const consumer = this.consume(jobs, runOnce, stopping.signal);
    const firstSweep = this.sweep().catch(this.complain);
    const stopSweeping = repeat(SWEEP_MS, () => this.sweep(), this.complain);
    return async () => {
      stopping.abort();
      await Promise.all([consumer.then((one) => one?.close()), firstSweep, stopSweeping()]);
    };
  }

  async close(): Promise<void> {
    await this.announcing;
    await this.queue.close();
  }

  private async consume(
    concurrency: number,
    run: (job: { id?: string }) => Promise<void>,
    stopping: AbortSignal,
  ): Promise<Consumer | undefined> {
    const options = { ...WORKER, concurrency, connection: this.connection };
    // Consumers are made until one connects, because one that fails to connect at its start never tries again.
    for (; !stopping.aborted; await delay(RETRY_MS)) {
      const consumer = new Consumer(NAME, run, options, bull.createPostgresBackend);
      consumer.on("error", this.complain);
      consumer.on("failed", (job, error) => this.log("error", "job", { job: job?.id, error }));
      consumer.on("stalled", (id) => this.hurry(id).catch(this.complain));
      try {
        await consumer.waitUntilReady();
        consumer.run().catch(this.complain);
        return consumer;
      } catch (error) {
        this.complain(error);
        await consumer.close(true);
      }
    }
    return undefined;
  }

  /** BullMQ ignores an id that it already has. Its priorities start at 1, and 0 goes before them all. */
  private async add(jobs: QueuedJob[]): Promise<void> {
    const options = { removeOnComplete: true, removeOnFail: true };
    const entry = ({ id, turn }: QueuedJob) => ({
      name: "judge",
      data: {},
      opts: { ...options, jobId: id, priority: turn + 1 },
    });
    if (jobs.length > 0) await this.queue.addBulk(jobs.map(entry));
  }

  /** Moves a dead worker's job to the front. It has waited its turn once, and BullMQ would put it at the back. */
  private async hurry(id: string): Promise<void> {
    this.log("warn", "stalled", { job: id });
    await (await this.queue.getJob(id))?.changePriority({ priority: 0 });
  }

  /** Announces the jobs that a server may have died before announcing, and those that failed here. */
  private async sweep(): Promise<void> {
    const due = this.db
      .selectFrom("jobs")
      .select("id")
      .where("finishedAt", "is", null)
      .where((row) => row.or([row("leasedUntil", "is", null), row("leasedUntil", "<", now())]))
      .orderBy("turn")
      .orderBy("queuedAt")
      .limit(SWEPT_AT_ONCE)
      .forUpdate()
      .skipLocked();
    const claim = this.db.updateTable("jobs").where("id", "in", due).returning(["id", "turn", "queuedAt"]);
    const jobs = await claim.set({ leasedUntil: fromNow(AGAIN_MS) }).execute();
    await this.add(jobs.sort((a, b) => a.queuedAt.localeCompare(b.queuedAt)));
    if (jobs.length === SWEPT_AT_ONCE) await this.sweep();
  }

  /** Logs the queue's errors only now and then, because an outage fails every connection again and again. */
  private readonly complain = (error: unknown): void => {
    if (Date.now() < this.complainedAt + COMPLAINT_MS) return;
    this.complainedAt = Date.now();
    this.log("warn", "queue", { cause: String(error) });
  };
}
