import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import type { Queue } from "./queue.ts";

const POLL_MS = 100;
/** A dead worker's job is taken up this long after its last sign of life. */
const LEASE_MS = 10_000;
const RENEW_MS = 2000;

/** The queue of one machine: its workers take turns at the embedded database's `jobs` table. */
export class EmbeddedQueue implements Queue {
  private readonly held = new Set<string>();

  constructor(
    private readonly db: Db,
    private readonly log: Log,
  ) {}

  /** Does nothing, because the workers look for jobs by themselves. */
  announce(): void {}

  work(jobs: number, run: (id: string) => Promise<void>): () => Promise<void> {
    let isStopping = false;
    const complain = (error: unknown): void => this.log("error", "queue", { error });
    const drain = async (): Promise<void> => {
      while (!isStopping) {
        const id = await this.claim();
        if (id === undefined) return;
        this.held.add(id);
        await run(id).finally(() => this.held.delete(id));
      }
    };
    const lanes = Array.from({ length: jobs }, () => repeat(POLL_MS, drain, complain));
    const stopRenewing = repeat(RENEW_MS, () => this.renew(), complain);
    return async () => {
      isStopping = true;
      await Promise.all(lanes.map((stop) => stop()));
      await stopRenewing();
    };
  }

  async close(): Promise<void> {}

  private async claim(): Promise<string | undefined> {
    const next = this.db
      .selectFrom("jobs")
      .select("id")
      .where("finishedAt", "is", null)
      .where((row) => row.or([row("leasedUntil", "is", null), row("leasedUntil", "<", now())]))
      .where("id", "not in", [...this.held])
      .orderBy("turn")
      .orderBy("queuedAt")
      .limit(1);
    // Reading first spares an idle worker the write lock.
    if (!(await next.executeTakeFirst())) return undefined;
    const claimed = this.db
      .updateTable("jobs")
      .set({ leasedUntil: fromNow(LEASE_MS) })
      .where("id", "=", next);
    return (await claimed.returning("id").executeTakeFirst())?.id;
  }

  private async renew(): Promise<void> {
    if (this.held.size === 0) return;
    await this.db
      .updateTable("jobs")
      .set({ leasedUntil: fromNow(LEASE_MS) })
      .where("id", "in", [...this.held])
      .execute();
  }
}
