import { mkdir } from "node:fs/promises";
import { Judge } from "../judge/judge.ts";
import { jsonLog, type Log } from "./log.ts";
import { Metrics } from "./metrics.ts";
import { ProblemRegistry } from "./problems/registry.ts";
import { Versions } from "./problems/versions.ts";
import { EmbeddedQueue } from "./queue/embedded.ts";
import type { Queue } from "./queue/queue.ts";
import { type Db, explained, openDatabase, type Storage } from "./storage/database.ts";
import type { Engine } from "./storage/migrations.ts";

export interface ServiceOptions extends Storage {
  /** Default: true. */
  sandbox?: boolean;
  /** The folder of problems, where this is a server. */
  problems?: string;
  log?: Log;
  /** It queues no work, and so needs no connections for the queue. */
  onlyReads?: boolean;
}

/** What a server or a worker stands on. */
export interface Service {
  /** What it takes to open another on the same data. */
  options: Storage & { sandbox: boolean; problems?: string };
  db: Db;
  engine: Engine;
  judge: Judge;
  queue: Queue;
  versions: Versions;
  registry: ProblemRegistry;
  log: Log;
  metrics: Metrics;
  close(): Promise<void>;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { data, database, problems, sandbox = true, log = jsonLog } = options;
  const judge = await Judge.open(sandbox ? "required" : "none");
  let opened: Db | undefined;
  try {
    await judge.refuseIfReadable(data);
    await mkdir(data, { recursive: true, mode: 0o700 }).catch((error) => Promise.reject(explained(error, data)));
    const db = await openDatabase(options);
    opened = db;
    const queue =
      database && !options.onlyReads
        ? await (await import("./queue/postgres.ts")).PostgresQueue.open(db, database, log)
        : new EmbeddedQueue(db, log);
    const versions = new Versions(db, data);
    const close = async (): Promise<void> => {
      await Promise.all([queue.close(), judge.close()]);
      await db.destroy();
    };
    const registry = new ProblemRegistry(db, versions, judge);
    const metrics = new Metrics(db);
    const engine = database ? "postgres" : "sqlite";
    return {
      options: { data, database, sandbox, problems },
      db,
      engine,
      judge,
      queue,
      versions,
      registry,
      log,
      metrics,
      close,
    };
  } catch (error) {
    await Promise.all([judge.close(), opened?.destroy()]);
    throw error;
  }
}
