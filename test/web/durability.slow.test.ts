import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, it, onTestFinished, vi } from "vitest";
import { openDatabase } from "../../grader/service/storage/database.ts";
import { juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { addedUser, SANDBOX_FLAGS, serve } from "../support/served.ts";
import { client, problemFiles, RIGHT, WRONG } from "../support/web.ts";

const problems = folderWith(problemFiles("double"));
const PATIENT = { timeout: 90_000, interval: 20 };
const judged = (events) => events.filter(({ event, kept }) => event === "judged" && kept);

it("judges everything once after kill -9 of the worker and of the server", async () => {
  const data = folderWith();
  const user = await addedUser(data, "sample");
  const first = await serve(data, problems, ["--jobs", "1"]);
  const { pid } = await vi.waitUntil(() => first.events.find(({ event }) => event === "working"), PATIENT);
  const slow = `import time\ntime.sleep(0.2)\n${RIGHT}`;
  const held = (await first.as(user).submit(slow)).body.id;
  const status = async () => (await first.as(user).ask("GET", `/submissions/${held}`)).body.status;
  await vi.waitUntil(async () => (await status()) === "running", PATIENT);
  process.kill(pid, "SIGKILL");
  await vi.waitUntil(() => first.events.filter(({ event }) => event === "working").length === 2, PATIENT);

  const sent = await Promise.all([RIGHT, WRONG, RIGHT, WRONG].map((source) => first.as(user).submit(source)));
  first.process.kill("SIGKILL");
  // Its output ends only when the worker, which shares it, has gone too.
  await first.process;
  expect(sent.map((one) => one.status)).toEqual([202, 202, 202, 202]);

  const second = await serve(data, problems, ["--jobs", "1"]);
  const ids = [held, ...sent.map(({ body }) => body.id)];
  const verdicts = [];
  for (const id of ids) verdicts.push((await second.as(user).done(id)).verdict);
  expect(verdicts).toEqual(["accepted", "accepted", "wrong-answer", "accepted", "wrong-answer"]);
  second.process.kill();
  expect((await second.process).exitCode).toBe(0);
  const kept = judged([...first.events, ...second.events]);
  expect(kept.map(({ submissionId }) => submissionId).sort()).toEqual(ids.toSorted());
  expect(kept.find(({ submissionId }) => submissionId === held).attempts).toBeGreaterThan(1);
});

it("restores a backup made while the server ran, waiting work and problems included", async () => {
  const [data, out, restored] = [folderWith(), join(folderWith(), "monday"), join(folderWith(), "data")];
  const live = await serve(data, problems, ["--jobs", "0"]);
  const user = await addedUser(data, "sample");
  const { body } = await live.as(user).submit(RIGHT);
  expect((await juiz(["backup", "--data", data, "--out", out])).exitCode).toBe(0);
  await live.as(user).submit(WRONG);
  expect(readdirSync(out)).toEqual(["juiz.db"]);
  expect(statSync(join(out, "juiz.db")).mode & 0o077).toBe(0);
  const again = await juiz(["backup", "--data", data, "--out", out]);
  expect(again).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("is not empty") });

  cpSync(out, restored, { recursive: true });
  const back = await serve(restored, folderWith(), ["--jobs", "1"]);
  expect(await back.as(user).done(body.id)).toMatchObject({ source: RIGHT, verdict: "accepted" });
  expect((await back.as(user).ask("GET", "/submissions")).body).toHaveLength(1);

  const { link } = JSON.parse((await juiz(["user", "link", "SAMPLE", "--data", restored, "--json"])).stdout);
  const setPassword = (from) =>
    client(back.url).ask("POST", "/invitation", { token: from.split("#")[1], password: "a new password" });
  expect([(await setPassword(user.link)).status, (await setPassword(link)).status]).toEqual([403, 200]);
});

it("refuses a newer database, a damaged one and a missing one, and leaves them as they were", async () => {
  const [newer, damaged, missing] = [folderWith(), folderWith(), folderWith()];
  const db = await openDatabase({ data: newer });
  await sql`insert into migrations values (999, 'later')`.execute(db);
  await db.destroy();
  const refusal = (text) => ({ exitCode: 2, stderr: expect.stringContaining(text) });
  const args = ["serve", "--data", newer, "--problems", problems, "--port", "0", ...SANDBOX_FLAGS];
  expect(await juiz(args)).toMatchObject(refusal("schema version 999"));
  const rubbish = "not a database\n".repeat(100);
  writeFileSync(join(damaged, "juiz.db"), rubbish);
  expect(await juiz(["user", "add", "sample", "--data", damaged])).toMatchObject(refusal("is damaged"));
  expect(readFileSync(join(damaged, "juiz.db"), "utf8")).toBe(rubbish);
  expect(await juiz(["backup", "--data", missing, "--out", folderWith()])).toMatchObject(refusal("There is no"));
  expect(readdirSync(missing)).toEqual([]);
});

it.for([
  [["serve", "--problems", "mistyped", "--port", "0", "--jobs", "0"], "No problem in mistyped is in service"],
  [["worker"], "had no database"],
])("%j says that its folder has nothing to work on", async ([args, told]) => {
  const started = juiz([...args, "--data", folderWith(), ...SANDBOX_FLAGS]);
  let output = "";
  for (const stream of [started.stdout, started.stderr]) stream.on("data", (chunk) => (output += chunk));
  onTestFinished(async () => {
    started.kill();
    await started;
  });
  await vi.waitFor(() => expect(output).toContain(told), PATIENT);
});
