import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it, onTestFinished } from "vitest";
import { findCourse } from "../../grader/service/courses/course.ts";
import { Holdings } from "../../grader/service/problems/holdings.ts";
import { Publisher } from "../../grader/service/problems/publisher.ts";
import { addJob } from "../../grader/service/queue/jobs.ts";
import { Worker } from "../../grader/service/queue/worker.ts";
import { openService } from "../../grader/service/service.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { databaseBeside, hasPostgres, query } from "../support/cluster.ts";
import { until } from "../support/fleet.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { problemFiles, RIGHT } from "../support/web.ts";

async function newService() {
  const [database, logged] = [await databaseBeside(inject("cluster")), []];
  const log = (_, event, fields) => logged.push({ event, ...fields });
  const service = await openService({ data: folderWith(), database, sandbox: await canConfine(), log });
  onTestFinished(service.close);
  const { db, versions, judge } = service;
  const scope = { course: await findCourse(db, "default") };
  /** Does what a server does with its folder when it starts. */
  const started = async (folder) => {
    const publisher = new Publisher(db, versions, judge, folder, new Holdings(db, "postgres", folder), log);
    await publisher.look();
    await publisher.withdrawMissing();
    return publisher;
  };
  const unannounced = async (...turns) => {
    await started(folderWith(problemFiles("double")));
    const { version } = await service.registry.find(scope, "double");
    const job = { owner: "test", version, filename: "a.py", source: Buffer.from(RIGHT) };
    return Promise.all(turns.map((turn) => addJob(db, { ...job, id: randomUUID(), turn })));
  };
  const jobs = () => db.selectFrom("jobs").select(["status", "attempts"]).execute();
  const worker = new Worker(db, versions, judge, log);
  return { ...service, scope, database, logged, started, unannounced, jobs, worker };
}

describeNeeding("PostgreSQL", hasPostgres, "on PostgreSQL", () => {
  it("sweeps in jobs that were never announced, by turn, and runs once one that was announced twice", async () => {
    const { queue, unannounced, worker } = await newService();
    const [last, first, second] = await unannounced(1_000_000, 0, 5);
    queue.announce([first, first]);
    queue.announce([first]);
    const order = [];
    const stop = queue.work(1, (id) => worker.run(id).then(() => order.push(id)));
    await until("three jobs", () => order.length >= 3).finally(stop);
    expect(order).toEqual([first.id, second.id, last.id]);
  });

  it("waits out an outage that begins while it loads the problem, and spends no attempt on it", async () => {
    const { unannounced, worker, versions, database, logged, jobs } = await newService();
    const [{ id }] = await unannounced(0);
    const name = new URL(database).pathname.slice(1);
    const allow = (isAllowed) => query(inject("cluster"), `alter database ${name} allow_connections ${isAllowed}`);
    const load = versions.load.bind(versions);
    versions.load = async (hash) => {
      versions.load = load;
      await allow(false);
      const ours = `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`;
      await query(inject("cluster"), ours);
      return load(hash);
    };
    const running = worker.run(id);
    await until("the outage", () => logged.some(({ event }) => event === "database-away"));
    await allow(true);
    await running;
    expect(await jobs()).toEqual([{ status: "done", attempts: 1 }]);
    expect(logged.at(-1)).toMatchObject({ event: "judged", verdict: "accepted" });
  });

  it("judges one at a time the jobs that workers have died on", async () => {
    const { db, unannounced, worker, logged } = await newService();
    const suspects = await unannounced(0, 0);
    await db.updateTable("jobs").set({ attempts: 2 }).execute();
    await Promise.all(suspects.map(({ id }) => worker.run(id)));
    expect(logged.map(({ event }) => event)).toEqual(["judging", "judged", "judging", "judged"]);
  });

  it("lets servers have different problems, or none", async () => {
    const { db, scope, started, registry } = await newService();
    const inService = async () =>
      (await registry.all(scope)).filter(({ removed }) => !removed).map(({ problem }) => problem.id);
    const a = folderWith({ ...problemFiles("both"), ...problemFiles("of-a") });
    const b = folderWith({ ...problemFiles("both"), ...problemFiles("of-b") });
    const [serverA] = await Promise.all([started(a), started(b), started(folderWith())]);
    expect(await inService()).toEqual(["both", "of-a", "of-b"]);

    const edited = problemFiles("both", { problem: { title: "Edited" } })["both/problem.yaml"];
    writeFileSync(join(a, "both/problem.yaml"), edited);
    await serverA.look();
    await started(b);
    expect((await registry.find(scope, "both")).problem.title.en).toBe("Edited");

    for (const id of ["both", "of-a"]) rmSync(join(a, id), { recursive: true });
    await serverA.look();
    expect(await inService()).toEqual(["both", "of-b"]);
    rmSync(join(b, "both"), { recursive: true });
    await started(b);
    expect(await inService()).toEqual(["of-b"]);

    await db
      .updateTable("holdings")
      .set({ seenAt: fromNow(-2 * 86_400_000) })
      .execute();
    await new Holdings(db, "postgres", a).settle();
    expect(await inService()).toEqual(["of-b"]);
  });
});
