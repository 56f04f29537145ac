// test/fixtures/stored/0.1.0 is what Juiz 0.1.0 itself wrote: a web judge's data folder and the output of `juiz grade`,
// with the problem and the class that they came from. It stands for the files on users' disks.
//
// NEVER REGENERATE OR EDIT IT once that version is released. If a test here fails, mend the program, with a migration
// if need be. A version that stores something new adds a folder of its own beside this one.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inRepository, juiz } from "./support/juiz.ts";
import { folderWith } from "./support/scratch.ts";
import { SANDBOX_FLAGS, serve } from "./support/served.ts";

const STORED = inRepository("test/fixtures/stored/0.1.0");
/** The ids in the database, and the secrets of its sample users, which open nothing else. */
const keys = JSON.parse(readFileSync(join(STORED, "keys.json"), "utf8"));

function copy() {
  const folder = folderWith();
  cpSync(STORED, folder, { recursive: true });
  return folder;
}

it("serves all that is in the data folder, and judges what was waiting", async () => {
  const folder = copy();
  const server = await serve(join(folder, "data"), join(folder, "problems"));
  const as = (name) => server.as({ token: keys.tokens[name] });
  const get = async (name, path) => (await as(name).ask("GET", path)).body;
  const { right, wrong, queued } = keys.submissions;
  const assignment = `/assignments/${keys.assignment}`;

  const accounts = await Promise.all(Object.keys(keys.tokens).map((name) => get(name, "/account")));
  expect(accounts.map(({ role }) => role)).toEqual(["admin", "instructor", "student", "student"]);
  const signIn = (password) =>
    server.as({}).ask("POST", "/session", { username: "sample-wrong", password }, { origin: server.url });
  expect(await signIn(keys.password)).toMatchObject({ status: 200, body: { username: "sample-wrong" } });
  expect((await signIn("another password")).status).toBe(401);

  expect((await get("sample-right", `/submissions/${right}`)).result).toMatchObject({
    verdict: "accepted",
    score: 100,
  });
  for (const [lang, message] of [
    ["en", "Your function returned the wrong value."],
    ["pt", "A tua função devolveu um valor errado."],
  ]) {
    expect((await get("sample-wrong", `/submissions/${wrong}?lang=${lang}`)).result).toMatchObject({
      verdict: "wrong-answer",
      score: 80,
      message,
      stress: { counterexample: { args: { a: 0, b: -1 }, expected: { returns: -1 }, actual: { returns: 1 } } },
    });
  }
  const page = await fetch(`${server.url}/submissions/${wrong}`, {
    headers: { authorization: `Bearer ${keys.tokens["sample-wrong"]}` },
  });
  expect(await page.text()).toContain("return abs(a + b)");
  expect((await as("sample-wrong").done(queued)).result).toMatchObject({ verdict: "accepted", score: 100 });

  expect(await get("sample-teacher", assignment)).toMatchObject({
    title: "Sample lab",
    problems: [{ problem: "add", weight: 2 }],
    timeZone: "Europe/Lisbon",
    maxAttempts: 5,
  });
  expect(await get("sample-teacher", `${assignment}/extensions`)).toMatchObject([
    { username: "sample-wrong", closesAt: expect.stringMatching(/^2099-01-20T23:59/) },
  ]);
  expect(await get("sample-teacher", `${assignment}/overrides`)).toMatchObject([
    { username: "sample-right", score: 90, reason: "A sample reason.", author: "sample-teacher" },
  ]);
  expect(await get("sample-teacher", `${assignment}/marks`)).toMatchObject([
    { username: "sample-right", grade: 18, marks: { add: { score: 90, judged: 100, submission: right } } },
    { username: "sample-wrong", grade: 20, marks: { add: { score: 100, attempts: 2, submission: queued } } },
  ]);
  expect(await get("sample-wrong", "/questions")).toMatchObject([
    { text: "Os números podem ser negativos?", answer: "Sim.", problem: "add" },
  ]);
  expect(await get("sample-right", "/questions")).toEqual([]);
  // An upgrade must not make every old result look as if the problem had been edited.
  expect(await get("sample-teacher", "/problem-states")).toMatchObject([
    { id: "add", fault: null, submissions: 3, outdated: 0 },
  ]);
});

it("compares a new run with the old results, in their own folder", async () => {
  const cwd = copy();
  cpSync(join(cwd, "submissions/sample-right"), join(cwd, "submissions/sample-wrong"), { recursive: true });
  const args = ["grade", "submissions", "--out", "graded", "--compare", "graded", ...SANDBOX_FLAGS];
  const { exitCode, stdout } = await juiz(args, { cwd });
  expect(stdout).toContain("Changes since the earlier run, for 1 student:\n  sample-wrong: 80 → 100");
  expect(stdout).toContain("the file changed");
  expect(stdout).not.toContain("the problem changed");
  expect(exitCode).toBe(0);
});

it("hardens the problem with the counterexample in the old results", async () => {
  const args = ["harden", "add", "--results", "graded", "--json", ...SANDBOX_FLAGS];
  const { exitCode, stdout } = await juiz(args, { cwd: copy() });
  expect(JSON.parse(stdout).added).toMatchObject([
    { yaml: expect.stringContaining("expect: -1"), kills: [{ kind: "student", name: "sample-wrong" }] },
  ]);
  expect(exitCode).toBe(0);
});
