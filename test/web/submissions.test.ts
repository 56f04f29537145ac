import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { client, problemFiles, RIGHT, sharedSite, WRONG } from "../support/web.ts";

const site = await sharedSite({
  ...problemFiles("double"),
  ...problemFiles("secret", { problem: { visibility: "hidden" } }),
  ...problemFiles("edited", { "reference.ts": 'export { double } from "../shared.ts";' }),
  "shared.ts": "export const double = (n: number) => 2 * n;",
});
const [one, other] = [await site.user("sample-1"), await site.user("sample-2")];

it("judges a submission, and shows it to its author alone", async () => {
  const { status, body } = await one.submit(WRONG);
  expect(status).toBe(202);
  expect(await one.done(body.id)).toMatchObject({ source: WRONG, result: { verdict: "wrong-answer", score: 40 } });
  expect((await other.ask("GET", `/submissions/${body.id}`)).status).toBe(404);
  expect((await other.ask("GET", "/submissions?username=sample-1")).body).toEqual([]);
  expect((await client(site.url).ask("GET", `/submissions/${body.id}`)).status).toBe(401);
});

it("runs the examples alone, and stores no submission for that", async () => {
  const { body } = await other.submit(WRONG, "double", "/runs");
  expect((await other.done(body.id, "/runs")).result).toMatchObject({ verdict: "accepted", stress: null });
  expect((await other.ask("GET", "/submissions")).body).toEqual([]);
});

it("shows the examples' verdicts while the rest is being judged, and no hidden case's", async () => {
  const { judge } = site.service;
  const judging = judge.judge.bind(judge);
  let finish = () => {};
  const seen = new Promise((resolve) => {
    finish = resolve;
  });
  onTestFinished(() => finish());
  // The result is kept back until the early state has been seen, which would otherwise last only a moment.
  vi.spyOn(judge, "judge").mockImplementationOnce((...given) => judging(...given).finally(() => seen));
  const { body } = await one.submit(RIGHT);
  const read = async () => (await one.ask("GET", `/submissions/${body.id}`)).body;
  const early = { status: "running", result: null, examplesSoFar: [{ verdict: "accepted" }] };
  await vi.waitFor(async () => expect(await read()).toMatchObject(early), { timeout: 30_000 });
  finish();
  expect((await one.done(body.id)).examplesSoFar).toEqual([]);
});

it("answers for a hidden problem as for one that does not exist", async () => {
  const [hidden, absent] = [await one.submit(RIGHT, "secret"), await one.submit(RIGHT, "nothing")];
  expect([hidden.status, hidden.body]).toEqual([404, absent.body]);
  expect(absent.body.error).toContain("no such problem");
});

it("refuses a file that is no program, and stores nothing", async () => {
  const user = await site.user("sample-4");
  const answers = await Promise.all(["", "\ufeff \r\n", "%PDF-1.7\n\0"].map((source) => user.submit(source)));
  expect(answers.map(({ status, body }) => `${status} ${body.error}`)).toEqual([
    ...Array(2).fill(expect.stringMatching(/^400 Your file is empty/)),
    "400 Your file is not plain text.",
  ]);
  expect((await user.ask("GET", "/submissions")).body).toEqual([]);
});

it("pages through a history", async () => {
  const user = await site.user("sample-3");
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push((await user.judged(RIGHT)).id);
  const { body } = await user.ask("GET", `/submissions?limit=1&after=${ids[2]}`);
  expect(body.map(({ id }) => id)).toEqual([ids[1]]);
});

it("picks up an edit, and keeps the last good version through a broken one", async () => {
  const row = () => site.service.db.selectFrom("problems").selectAll().where("id", "=", "edited").executeTakeFirst();
  const edit = async (source, expected) => {
    writeFileSync(join(site.problems, "shared.ts"), source);
    await vi.waitFor(async () => expect(await row()).toMatchObject(expected), { timeout: 60_000 });
  };
  const { version } = await row();
  await edit("export const double = (n: number) => 3 * n;", { version, fault: expect.stringContaining(site.problems) });
  expect((await one.judged(RIGHT, "edited")).verdict).toBe("accepted");
  await edit("export const double = (n: number) => (n === 0 ? 1 : 2 * n);", { fault: null });
  expect((await one.judged(RIGHT, "edited")).verdict).toBe("wrong-answer");
});
