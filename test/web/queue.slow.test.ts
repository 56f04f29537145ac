import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, it } from "vitest";
import { lockUser } from "../../grader/service/accounts/users.ts";
import { actorIn } from "../../grader/service/courses/permissions.ts";
import { jobsAhead } from "../../grader/service/queue/jobs.ts";
import { MOST_ATTEMPTS, Worker } from "../../grader/service/queue/worker.ts";
import { openDatabase } from "../../grader/service/storage/database.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { rejudge } from "../../grader/service/submissions/rejudge.ts";
import { MOST_WAITING } from "../../grader/service/submissions/submit.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { problemFiles, RIGHT, sharedSite } from "../support/web.ts";

// No worker runs: each test judges what it wants to.
const site = await sharedSite(
  { ...problemFiles("double"), ...problemFiles("timed", { problem: { visibility: "hidden" } }) },
  { jobs: 0 },
);
const { db, versions, judge, log, queue } = site.service;
const student = await site.user("sample-1");

const jobOf = (id) => db.selectFrom("jobs").selectAll().where("submissionId", "=", id).executeTakeFirst();

async function judgeNow(id) {
  await new Worker(db, versions, judge, log).run((await jobOf(id)).id);
  return student.done(id);
}

it("counts work by its arrival: not by when it is judged, nor by when its request began", async () => {
  const closesAt = fromNow(3_600_000);
  const teacher = await site.user("teacher", "instructor");
  const { body: made } = await teacher.ask("POST", "/assignments", {
    title: "Timed",
    opensAt: fromNow(-3_600_000),
    closesAt,
    timeZone: "UTC",
    problems: [{ problem: "timed" }],
  });
  const inTime = await student.submit(RIGHT, "timed");
  const headers = { authorization: `Bearer ${student.token}`, "content-type": "application/json" };
  const slow = request(`${site.url}/api/v1/submissions`, { method: "POST", headers });
  slow.write('{ "problem": "timed", "filename": "a.py", "source": ');
  await delay(100);
  await db
    .updateTable("assignments")
    .set({ closesAt: fromNow(0) })
    .execute();
  await delay(3000);
  slow.end(`${JSON.stringify(RIGHT)} }`);
  const [late] = await once(slow, "response");
  expect(late.resume().statusCode).toBe(403);
  expect(await judgeNow(inTime.body.id)).toMatchObject({ assignment: made.id, verdict: "accepted" });
});

describeNeeding("the sandbox", await canConfine(), "a submission", () => {
  it("cannot read the data folder or the problems", async () => {
    const paths = [join(site.data, site.database ? "cache" : "juiz.db"), join(site.problems, "double/reference.ts")];
    const source = `import os
def double(n):
    for read, path in [(open, p) for p in ${JSON.stringify(paths)}] + [(os.listdir, ${JSON.stringify(site.data)})]:
        try:
            read(path)
            return -1
        except PermissionError:
            pass
    return 2 * n
`;
    expect((await judgeNow((await student.submit(source)).body.id)).verdict).toBe("accepted");
  });
});

it("waits for another process's write without stopping, and keeps the time of arrival", async () => {
  const elsewhere = await openDatabase(site);
  let sent = [];
  let freedAt = "";
  await elsewhere.transaction().execute(async (tx) => {
    await lockUser(tx, student.id);
    sent = [student.submit(RIGHT, "double"), delay(100).then(() => student.submit(RIGHT, "double"))];
    await delay(3000);
    freedAt = fromNow(0);
  });
  await elsewhere.destroy();
  for (const { body } of await Promise.all(sent)) expect((await judgeNow(body.id)).receivedAt < freedAt).toBe(true);
});

it("sets aside a job that keeps killing its workers, with no score", async () => {
  const { id } = (await student.submit(RIGHT)).body;
  await db.updateTable("jobs").set({ attempts: MOST_ATTEMPTS }).where("submissionId", "=", id).execute();
  expect(await judgeNow(id)).toMatchObject({ verdict: "requires-reevaluation", score: null });
});

it("mends a problem's copy that has lost a file", async () => {
  const { id } = (await student.submit(RIGHT)).body;
  const copy = join(site.data, "cache/problems", (await jobOf(id)).version, "double");
  rmSync(join(copy, "problem.yaml"));
  expect((await judgeNow(id)).verdict).toBe("accepted");
  expect(readdirSync(copy)).toContain("problem.yaml");
});

it("ends a job whose problem cannot be loaded any more, with no score", async () => {
  const { id } = (await student.submit(RIGHT)).body;
  const files = JSON.stringify({ "double/problem.yaml": "lost" });
  await db.insertInto("problemVersions").values({ hash: "broken", problem: "double", files, createdAt: "" }).execute();
  await db.updateTable("jobs").set({ version: "broken" }).where("submissionId", "=", id).execute();
  const { result } = await judgeNow(id);
  expect(result).toMatchObject({ problem: "double", verdict: "requires-reevaluation", score: null });
  expect(result.finding.detail).toBe("");
});

it("puts a rejudge behind all of a student's own work, but for one that still awaits its first verdict", async () => {
  const [earlier, awaited] = [(await student.submit(RIGHT)).body.id, (await student.submit(RIGHT)).body.id];
  await judgeNow(earlier);
  await db.updateTable("jobs").set({ version: "broken" }).where("submissionId", "=", awaited).execute();
  const replaced = (await jobOf(awaited)).id;
  for (const submission of [earlier, awaited])
    expect(await rejudge(site.service, await actorIn(db, student, "default"), { submission })).toBe(1);
  const worker = new Worker(db, versions, judge, log);
  await worker.run(replaced);
  const later = [(await student.submit(RIGHT)).body.id, (await student.submit(RIGHT)).body.id];
  const order = [];
  await new Promise((resolve) => {
    const stop = queue.work(1, async (id) => {
      const { submissionId, status } = await db.selectFrom("jobs").selectAll().where("id", "=", id).executeTakeFirst();
      if (status === "done") return;
      await worker.run(id);
      if (order.push(submissionId) === 4) resolve(stop());
    });
  });
  expect(order).toEqual([later[0], awaited, later[1], earlier]);
});

it("limits a flood, and puts another student's work ahead of all but its first", async () => {
  const flooder = await site.user("sample-2");
  const flood = await Promise.all(Array.from({ length: MOST_WAITING + 5 }, () => flooder.submit(RIGHT)));
  expect(flood.filter(({ status }) => status === 202)).toHaveLength(MOST_WAITING);
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(5);
  const other = await jobOf((await student.submit(RIGHT)).body.id);
  expect(await jobsAhead(db, other.submissionId)).toBe(1);
  // BullMQ still offers the jobs that earlier tests judged without it.
  const finished = await db.selectFrom("jobs").select("id").where("status", "=", "done").execute();
  const order = [];
  await new Promise((resolve) => {
    const stop = queue.work(1, async (id) => {
      if (!finished.some((job) => job.id === id) && order.push(id) === 3) resolve(stop());
    });
  });
  expect(order.indexOf(other.id)).toBe(1);
});
