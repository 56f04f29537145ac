import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { problemFiles, RIGHT, sharedSite, WRONG } from "../support/web.ts";

const IDS = ["secret", "late", "lab", "race", "exam", "edited", "graded", "reused", "told"];
const site = await sharedSite(
  Object.assign({}, ...IDS.map((id) => problemFiles(id, { problem: { stress: { runs: 10 } } }))),
);
const [teacher, ana, rui] = [await site.user("teacher", "instructor"), await site.user("ana"), await site.user("rui")];

const hours = (count) => fromNow(count * 3_600_000);
const settings = (problem, changes) => ({
  title: "Sheet",
  problems: [{ problem }],
  opensAt: hours(-2),
  closesAt: hours(1),
  timeZone: "Europe/Lisbon",
  ...changes,
});
const create = async (problem, changes) =>
  `/assignments/${(await teacher.ask("POST", "/assignments", settings(problem, changes))).body.id}`;
const get = async (user, path) => (await user.ask("GET", path)).body;
const grades = async (path) => (await get(teacher, `${path}/marks`)).map(({ grade }) => grade);
const stateOf = async (id) => (await get(teacher, "/problem-states")).find((state) => state.id === id);
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const breakJudge = () => vi.spyOn(site.service.judge, "judge").mockRejectedValue(new Error("the disk is full"));

it.each([
  [{ timeZone: "Lisboa" }, "not a time zone"],
  [{ closesAt: hours(-3) }, "must come after"],
  [{ addresses: ["10.0.0.0/33"] }, "not an address"],
  [{ problems: [{ problem: "nope" }] }, "no problem nope"],
  [{ problems: [{ problem: "lab" }, { problem: "lab" }] }, "given twice"],
  [{ problems: [{ problem: "lab", weight: 0 }] }, "weight above 0"],
  [{ freezesAt: hours(0) }, "Only a ranking"],
  [{ ranking: "ioi", freezesAt: hours(5) }, "must fall between"],
  [{ maxAtempts: 3 }, "maxAtempts"],
])("refuses bad settings and stores nothing (%#)", async (changes, why) => {
  const { status, body } = await teacher.ask("POST", "/assignments", settings("lab", changes));
  expect([status, body.error]).toEqual([400, expect.stringContaining(why)]);
  expect(await get(teacher, "/assignments")).toEqual([]);
});

it("tells a student nothing of an unopened assignment's problems, and deletes it", async () => {
  const path = await create("secret", { opensAt: hours(0.5), ranking: "icpc", addresses: ["10.9.8.7"] });
  expect(await get(ana, path)).toMatchObject({ phase: "upcoming", problems: [] });
  for (const asked of ["/assignments", path, `${path}/marks`, `${path}/ranking`])
    expect(JSON.stringify(await get(ana, asked))).not.toMatch(/secret|10\.9\.8/);
  expect((await teacher.ask("DELETE", path)).status).toBe(204);
  expect((await teacher.ask("GET", path)).status).toBe(404);
});

it("counts late practice once an extension covers it, within the attempts, and only while it does", async () => {
  const path = await create("late", { closesAt: hours(-1), maxAttempts: 1, scale: 20 });
  await Promise.all([ana.judged(RIGHT, "late"), rui.judged(RIGHT, "late")]);
  await ana.judged(RIGHT, "late");
  const extend = async (closesAt) =>
    (await teacher.ask("POST", `${path}/extensions`, { username: "Ana", closesAt })).body;
  expect((await extend(hours(-1.5))).error).toContain("must end after");
  expect(await extend(hours(-0.5))).toMatchObject({ adopted: 0 });
  expect(await extend(hours(1))).toMatchObject({ adopted: 1 });
  expect(await grades(path)).toEqual([20, 0]);
  expect([(await get(ana, path)).phase, (await get(rui, path)).phase]).toEqual(["running", "closed"]);
  await teacher.ask("DELETE", `${path}/extensions/ana`);
  expect(await grades(path)).toEqual([0, 0]);
  expect((await teacher.ask("DELETE", path)).status).toBe(409);
  await teacher.ask("PUT", path, settings("late", { scale: 20 }));
  expect(await grades(path)).toEqual([20, 20]);
});

it("does not count practice sent from outside an exam's addresses", async () => {
  const path = await create("lab", { closesAt: hours(-1), addresses: ["10.0.0.0/8"] });
  await ana.judged(RIGHT, "lab");
  const { body } = await teacher.ask("POST", `${path}/extensions`, { username: "ana", closesAt: hours(1) });
  expect(body.adopted).toBe(0);
});

it("shows a student the same frozen ranking and page, whatever others do, until it is unfrozen", async () => {
  const path = await create("race", { ranking: "icpc", freezesAt: hours(-1) });
  const headers = { authorization: `Bearer ${ana.token}` };
  const pageText = async () => (await fetch(site.url + path.replace("assignments", "rankings"), { headers })).text();
  const seen = async () => [await get(ana, `${path}/ranking`), (await pageText()).replace(/<meta name="now".*?>/, "")];
  const leader = async (user) =>
    (await get(user, `${path}/ranking`)).rows.map(({ name, points }) => `${name} ${points}`);
  const before = await seen();
  expect(before[1]).toContain("The ranking is frozen");
  await Promise.all([rui.judged(RIGHT, "race"), teacher.judged(RIGHT, "race")]);
  expect(await seen()).toEqual(before);
  expect(await leader(teacher)).toEqual(["rui 1", "ana 0"]);
  await teacher.ask("PATCH", `${path}/ranking`, { unfrozen: true });
  expect(await leader(ana)).toEqual(["rui 1", "ana 0"]);
  await teacher.ask("PUT", path, settings("race", { ranking: "icpc", freezesAt: hours(-0.5) }));
  expect(await leader(ana)).toEqual(["ana 0", "rui 0"]);
});

it("withholds an exam's ranking while it runs, even if unfrozen", async () => {
  const path = await create("exam", { ranking: "ioi", exam: true });
  await teacher.ask("PATCH", `${path}/ranking`, { unfrozen: true });
  expect(await get(ana, `${path}/ranking`)).toMatchObject({ state: "withheld", rows: [] });
});

it("rejudges after an edit, and keeps a good result when the judge fails on that", async () => {
  const path = await create("edited");
  const { id } = await ana.judged(RIGHT, "edited");
  const rejudged = async (selection) => {
    expect((await teacher.ask("POST", "/rejudgings", selection)).body).toEqual({ queued: 1 });
    return teacher.done(id);
  };
  writeFileSync(join(site.problems, "edited/cases.yaml"), "- args: { m: 1 }\n");
  await until(async () => expect((await stateOf("edited")).fault).toContain("cases.yaml"));
  expect(await stateOf("edited")).toMatchObject({ version: expect.any(String), outdated: 0 });
  writeFileSync(join(site.problems, "edited/cases.yaml"), "- args: { n: 5 }\n");
  await until(async () => expect(await stateOf("edited")).toMatchObject({ fault: null, outdated: 1 }));
  const broken = breakJudge();
  expect((await rejudged({ problem: "edited", only: "outdated" })).score).toBe(100);
  broken.mockRestore();
  expect(await stateOf("edited")).toMatchObject({ failed: 1, outdated: 1 });
  expect(await grades(path)).toEqual([100, 0]);
  expect((await rejudged({ only: "failed" })).result.cases).toHaveLength(1);
  expect(await stateOf("edited")).toMatchObject({ failed: 0, outdated: 0 });
  expect((await teacher.ask("POST", "/rejudgings", {})).status).toBe(400);
  expect((await teacher.ask("POST", "/rejudgings", { submission: "nope" })).status).toBe(404);
});

it("downloads the reports, with a pending mark blank and an override's reason for staff alone", async () => {
  const path = await create("graded", { scale: 20 });
  const file = (name) => get(teacher, `${path}/downloads/${name}`);
  await Promise.all([ana.judged(WRONG, "graded"), rui.judged(WRONG, "graded")]);
  expect(await get(teacher, `${path}/mistakes`)).toMatchObject([{ students: ["ana", "rui"] }]);
  const broken = breakJudge();
  await rui.judged(RIGHT, "graded");
  broken.mockRestore();
  await teacher.ask("POST", `${path}/overrides`, { username: "ana", problem: "graded", score: 62.5, reason: "oral" });
  expect(await get(teacher, `${path}/overrides`)).toMatchObject([{ author: "teacher", score: 62.5, reason: "oral" }]);
  const own = await get(ana, `${path}/marks`);
  expect(own).toMatchObject([{ username: "ana", grade: 12.5 }]);
  expect(JSON.stringify(own)).not.toContain("oral");
  expect(await file("grades.csv")).toMatch(/\nana,ana,62\.5,12\.5,.*oral.*\nrui,rui,,,/);
  expect(await file("grades.csv?excel=true")).toContain("ana;ana;62,5;12,5;");
  const { results } = await file("results.json");
  expect(results.map(({ verdict }) => verdict)).toEqual(["wrong-answer", "requires-reevaluation"]);
  expect(await file("junit.xml")).toMatch(/tests="2" failures="1" errors="1"/);
  expect(await file("index.html")).toMatch(/return 2 \* n[\s\S]*<\/html>/);
  expect(await file("feedback.zip")).toMatch(/^PK[\s\S]*ana\.html[\s\S]*rui\.html/);
  expect((await teacher.ask("GET", `${path}/downloads/constructor`)).status).toBe(404);
  expect(site.logged.filter(({ level }) => level === "error")).toEqual([]);
});

it("finds copied code, and leaves work that is still waiting pending in every report", async () => {
  const path = await create("secret");
  const steps = Array.from(
    { length: 12 },
    (_, step) => `    if n ${["<", "==", ">"][step % 3]} ${"n + ".repeat(step)}0:\n        m = [n]\n`,
  );
  const copied = `def double(n):\n${steps.join("")}    return 2 * n\n`;
  const [first] = await Promise.all([ana, rui].map((user) => user.judged(copied, "secret")));
  await site.service.db
    .updateTable("submissions")
    .set({ verdict: null, score: null, result: null })
    .where("id", "=", first.id)
    .execute();
  const report = await get(teacher, `${path}/downloads/results.json`);
  expect(report.grades.map(({ grade }) => grade)).toEqual([null, 100]);
  expect(report.results[0]).toMatchObject({ score: null, message: expect.stringContaining("still waiting") });
  expect(report.similarity).toMatchObject([{ students: ["ana", "rui"], similarity: 1 }]);
});

it("applies a new freeze at once to the ranking that a large class shares", async () => {
  for (let count = 0; count < 50; count++) await site.user(`s${count}`);
  const path = await create("exam", { ranking: "ioi", closesAt: hours(0.5) });
  await rui.judged(RIGHT, "exam");
  const top = async () => (await get(ana, `${path}/ranking`)).rows[0];
  expect([await top(), await top()]).toMatchObject(Array(2).fill({ name: "rui", points: 100, you: false }));
  await teacher.ask("PUT", path, settings("exam", { ranking: "ioi", freezesAt: hours(-1) }));
  expect(await top()).toMatchObject({ name: "ana", points: 0, you: true });
});

it("hides a student's earlier work on a problem while an exam reuses it", async () => {
  const before = await ana.judged(`# EARLIER\n${RIGHT}`, "reused");
  const headers = { authorization: `Bearer ${ana.token}` };
  const editor = async () => (await fetch(`${site.url}/problems/reused`, { headers })).text();
  const listed = async (user) => (await get(user, "/submissions?problem=reused")).map(({ id }) => id);
  expect(await editor()).toContain("EARLIER");
  const opensAt = hours(0);
  const path = await create("reused", { exam: true, opensAt });
  expect(await editor()).not.toContain("EARLIER");
  expect((await ana.ask("GET", `/submissions/${before.id}`)).status).toBe(404);
  const during = await ana.judged(WRONG, "reused");
  expect([await listed(ana), await listed(teacher)]).toEqual([[during.id], [during.id, before.id]]);
  await teacher.ask("PUT", path, settings("reused", { exam: true, opensAt, closesAt: hours(0) }));
  expect(await listed(ana)).toEqual([during.id, before.id]);
});

it("keeps back earlier runs and questions during an exam, and any run from outside its addresses", async () => {
  const run = async () => (await rui.done((await rui.submit(RIGHT, "reused", "/runs")).body.id, "/runs")).id;
  const statuses = (...ids) => Promise.all(ids.map(async (id) => (await rui.ask("GET", `/runs/${id}`)).status));
  const texts = async (user) => (await get(user, "/questions")).map(({ text }) => text);
  await rui.ask("POST", "/questions", { problem: "reused", text: "my code" });
  await teacher.ask("POST", "/announcements", { problem: "reused", text: "good luck" });
  const before = await run();
  const exam = { exam: true, opensAt: hours(0) };
  const path = await create("reused", exam);
  const during = await run();
  expect(await statuses(before, during)).toEqual([404, 200]);
  expect([await texts(rui), await texts(teacher)]).toEqual([["good luck"], ["good luck", "my code"]]);
  await teacher.ask("PUT", path, settings("reused", { ...exam, addresses: ["10.0.0.0/8"] }));
  expect(await statuses(during)).toEqual([403]);
  await teacher.ask("PUT", path, settings("reused", { ...exam, closesAt: hours(0) }));
  expect([await statuses(before, during), await texts(rui)]).toEqual([
    [200, 200],
    ["good luck", "my code"],
  ]);
});

it("tells a student where each submission counts, or why it was not taken", async () => {
  const send = async (assignment) =>
    (await ana.ask("POST", "/submissions", { problem: "told", filename: "a.py", source: RIGHT, assignment })).body;
  const add = async (changes) => (await create("told", changes)).split("/").at(-1);
  const past = { opensAt: "2020-01-01T00:00", closesAt: "2020-07-01T23:59" };
  const [old, closed] = [await add({ title: "Old", ...past }), "“Old” closed on 1 Jul 2020, 23:59 WEST."];
  expect(await send()).toMatchObject({
    assignment: null,
    notice: `${closed} This submission is practice: it counts in no assignment.`,
  });
  expect((await send(old)).error).toContain(
    `${closed} Your work was not submitted. You can still submit it as practice`,
  );
  expect((await send("nope")).error).toContain("No open assignment with the id nope");
  const opensAt = hours(0);
  const first = await add({ title: "First", opensAt, maxAttempts: 1 });
  const second = await add({ title: "Second", opensAt, closesAt: hours(2) });
  const counted = await send();
  expect(counted.assignment).toBe(first);
  expect(counted.notice).toMatch(new RegExp(`counts in “First”. It does not count in “Second”.*${second}`));
  expect((await send()).error).toContain("every attempt at this problem in “First”");
  expect(await send(second)).toMatchObject({ assignment: second });
  await teacher.ask("PUT", `/assignments/${first}`, settings("told", { title: "First", ...past }));
  const history = await fetch(`${site.url}/submissions`, { headers: { authorization: `Bearer ${ana.token}` } });
  expect((await history.text()).match(/\w+ <small>arrived after it closed/g)).toEqual([
    "First <small>arrived after it closed",
  ]);
});
