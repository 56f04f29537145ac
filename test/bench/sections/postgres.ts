// Many processes on a PostgreSQL that the section starts, with its default settings.
import { randomUUID } from "node:crypto";
import { loadavg } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { addJob, finishJob, startJob } from "../../../grader/service/queue/jobs.ts";
import { PostgresQueue } from "../../../grader/service/queue/postgres.ts";
import { MOST_ATTEMPTS } from "../../../grader/service/queue/worker.ts";
import { openPostgres } from "../../../grader/service/storage/database.ts";
import { now } from "../../../grader/service/storage/tables.ts";
import { startCluster } from "../../support/cluster.ts";
import { faultRun } from "../../support/fault-run.ts";
import { newFleet, post, studentTokens, until } from "../../support/fleet.ts";
import type { Figure } from "../figure.ts";

const SUBMISSIONS = 1000;
const JOBS = 5000;
const AT_ONCE = 8;

export async function faults(): Promise<Figure[]> {
  const run = await faultRun(SUBMISSIONS);
  const from = { "most attempts": run.mostAttempts, load: loadavg()[0] };
  return [
    { name: `lost or wrong, of ${run.acknowledged}`, value: run.amiss, unit: "submissions", atMost: 0, from },
    { name: "with two results", value: run.keptTwice, unit: "submissions", atMost: 0 },
    { name: "a killed worker's job is taken up after", value: run.takenUp.killed, unit: "s", atMost: 60 },
    { name: "a cut-off worker's job is taken up after", value: run.takenUp.cut, unit: "s", atMost: 60 },
    {
      name: "crashed by themselves",
      value: run.exits.filter((exit) => exit !== 0).length,
      unit: "processes",
      atMost: 0,
    },
  ];
}

/** No submission is known to kill a worker, so this kills each worker that starts the chosen one. */
export async function poison(): Promise<Figure[]> {
  const cluster = await startCluster();
  const [fleet, db] = [newFleet(cluster.url), await openPostgres(cluster.url)];
  try {
    const [token] = await studentTokens(db, 1);
    await post(await fleet.server(), token, "import time\ntime.sleep(1)\ndef double(n):\n    return 2 * n\n");
    const began = Date.now();
    for (let deaths = 0; ; deaths++) {
      const worker = await fleet.worker();
      await worker.said(({ event }) => event === "judging");
      await delay(500);
      const { verdict } = await db.selectFrom("submissions").select("verdict").executeTakeFirstOrThrow();
      if (verdict === "requires-reevaluation") {
        const from = { s: (Date.now() - began) / 1000 };
        return [
          { name: "a deadly job is set aside after", value: deaths, unit: "deaths", atMost: MOST_ATTEMPTS, from },
        ];
      }
      if (verdict || deaths > 2 * MOST_ATTEMPTS) throw new Error(`The job was not set aside: ${verdict}.`);
      worker.child.kill("SIGKILL");
    }
  } finally {
    await Promise.all([fleet.close(), db.destroy()]);
    await cluster.remove();
  }
}

/** All that a job costs but its judging: it is stored, announced, taken, started and given a result. */
export async function queue(): Promise<Figure[]> {
  const cluster = await startCluster();
  const db = await openPostgres(cluster.url);
  const opened = await PostgresQueue.open(db, cluster.url, console.error);
  try {
    await db.insertInto("problemVersions").values({ hash: "v", problem: "p", files: "{}", createdAt: now() }).execute();
    const job = { owner: "bench", version: "v", filename: "a.py", source: Buffer.alloc(1000, "a") };
    const began = performance.now();
    const send = async (): Promise<void> => {
      for (let turn = 0; turn < JOBS / AT_ONCE; turn++)
        opened.announce([await addJob(db, { ...job, id: randomUUID(), turn })]);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, send));
    let done = 0;
    const stop = opened.work(AT_ONCE, async (id) => {
      const started = await startJob(db, id, now());
      if (started && (await finishJob(db, started, { message: "a".repeat(3000) }))) done++;
    });
    await until("the jobs", () => done === JOBS, 600_000).finally(stop);
    const seconds = (performance.now() - began) / 1000;
    return [
      { name: "the queue alone", value: JOBS / seconds, unit: "jobs/s", from: { jobs: JOBS, load: loadavg()[0] } },
    ];
  } finally {
    await opened.close();
    await db.destroy();
    await cluster.remove();
  }
}
