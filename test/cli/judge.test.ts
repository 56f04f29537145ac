import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { juiz } from "../support/juiz.ts";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";
import { judging } from "./add.ts";

it("exits 0 for an accepted program", async () => {
  const { exitCode, stdout } = await juiz(judging("right.py"));
  expect(stdout).toMatch(/^✓ Accepted +add +100\/100/);
  expect(exitCode).toBe(0);
});

it("exits 1 for a wrong one, and keeps hidden cases out of the JSON", async () => {
  const { exitCode, stdout } = await juiz([...judging("wrong-value.py"), "--json", "--seed", "7"]);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ schema: 1, verdict: "wrong-answer", score: 64, stress: { seed: 7 } });
  expect(result.cases.filter(({ failure }) => failure)).toEqual([]);
  expect(exitCode).toBe(1);
});

it("obeys --reveal, --no-stress and --no-sandbox", async () => {
  const { stdout } = await juiz([...judging("wrong-value.py"), "--json", "--reveal", "--no-stress", "--no-sandbox"]);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ score: 80, stress: null, judgedWith: { sandbox: "portable" } });
  expect(result.cases.flatMap(({ failure }) => failure?.args ?? [])).toEqual([{ a: -7, b: 3 }]);
});

it("keeps an exam's secrets from the step summary and Gradescope, even with --reveal", async () => {
  const exam = folderWith(doubleFiles({ problem: { exam: true } }));
  const work = folderWith({ "answer.py": "def double(n):\n    return 2\n" });
  const args = ["judge", exam, `${work}/answer.py`, "--reveal", "--gradescope", `${work}/results.json`];
  const { stdout } = await juiz(args, { env: { GITHUB_STEP_SUMMARY: `${work}/summary.md` } });
  expect(stdout).toContain("double(777)");
  for (const file of ["results.json", "summary.md"]) {
    const written = readFileSync(`${work}/${file}`, "utf8");
    expect(written).toContain("Wrong Answer");
    expect(written).not.toMatch(/double\\?\(/);
  }
});

it.each([
  ["an unknown problem", ["judge", "courtyard", "a.py"], "courtyards"],
  ["a missing file", judging("absent.py"), "absent.py"],
  ["a missing argument", ["judge", "courtyards"], "file"],
  ["an unknown option", [...judging("right.py"), "--fast"], "--fast"],
  ["a seed that is no number", [...judging("right.py"), "--seed", "x"], "--seed"],
  ["an unknown language", [...judging("right.py"), "--lang", "fr"], "en, pt"],
])("exits 2 for %s, with the error as JSON", async (_, args, mention) => {
  const { exitCode, stdout, stderr } = await juiz([...args, "--json"]);
  expect(JSON.parse(stdout).error).toContain(mention);
  expect(stderr).toContain(mention);
  expect(exitCode).toBe(2);
});

it("exits 2 for an invalid problem, and gives the place", async () => {
  const yaml = "title: T\nstatement: S\nfunctions:\n  f:\n    params: { n: integr }\n    returns: int\n";
  const problem = folderWith({ "problem.yaml": yaml, "cases.yaml": "- args: { n: 1 }\n" });
  const { exitCode, stdout, stderr } = await juiz(["judge", problem, "a.py", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ file: `${problem}/problem.yaml`, line: 5 });
  expect(stderr).toContain("problem.yaml:5");
  expect(exitCode).toBe(2);
});

it("exits 3 with no score when Python is missing", async () => {
  const { exitCode, stdout } = await juiz([...judging("right.py"), "--json"], { env: { JUIZ_PYTHON: "/absent" } });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "requires-reevaluation", score: null });
  expect(exitCode).toBe(3);
});
