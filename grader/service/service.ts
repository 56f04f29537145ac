import { Judge } from "../judge/judge.ts";
import { jsonLog, type Log } from "./log.ts";
import { Catalogue } from "./problems/catalogue.ts";
import { Versions } from "./problems/versions.ts";
import { EmbeddedQueue } from "./queue/embedded.ts";
import type { Queue } from "./queue/queue.ts";
import { type Db, openDatabase, type Storage } from "./storage/database.ts";

export interface ServiceOptions extends Storage {
  /** Default: true. */
  sandbox?: boolean;
  log?: Log;
}

/** What a server or a worker stands on. */
export interface Service {
  db: Db;
  judge: Judge;
  queue: Queue;
  versions: Versions;
  catalogue: Catalogue;
  log: Log;
  close(): Promise<void>;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { data, sandbox = true, log = jsonLog } = options;
  const judge = await Judge.open(sandbox ? "required" : "none");
  try {
    await judge.refuseIfReadable(data);
    const db = await openDatabase(options);
    const queue = new EmbeddedQueue(db, log);
    const versions = new Versions(db, data);
    const close = async (): Promise<void> => {
      await Promise.all([queue.close(), judge.close()]);
      await db.destroy();
    };
    return { db, judge, queue, versions, catalogue: new Catalogue(db, versions, judge), log, close };
  } catch (error) {
    await judge.close();
    throw error;
  }
}
