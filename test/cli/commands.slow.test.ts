import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";

describe("show", () => {
  it("lists the problems", async () => {
    const { exitCode, stdout } = await juiz(["show", "--json"]);
    expect(JSON.parse(stdout).map(({ id }) => id)).toContain("courtyards");
    expect(exitCode).toBe(0);
  });

  it("gives the examples and no hidden case", async () => {
    const { stdout } = await juiz(["show", "add", "--problems", "test/fixtures/problems", "--json"]);
    const { examples, text } = JSON.parse(stdout);
    expect(examples).toEqual([{ call: "add", args: { a: 2, b: 3 }, expected: { returns: 5 } }]);
    expect(text).toContain("add(2, 3)");
    expect(text).not.toContain("-7");
  });

  it("exits 2 where there are no problems, with nothing on standard output", async () => {
    const run = await juiz(["show"], { cwd: folderWith() });
    expect(run).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("problems") });
  });
});

describeNeeding("Landlock", await canConfine(), "doctor", () => {
  it("exits 0 when all works", async () => {
    const { exitCode, stdout } = await juiz(["doctor"]);
    expect(stdout).toMatch(/^✓ Sandbox.*\n✓ Python/);
    expect(exitCode).toBe(0);
  });
});

it("doctor exits 3 and names the fix when Python is missing", async () => {
  const { exitCode, stdout } = await juiz(["doctor", "--json"], { env: { JUIZ_PYTHON: "/absent" } });
  const { ok, checks } = JSON.parse(stdout);
  expect(checks).toContainEqual(
    expect.objectContaining({ id: "python", ok: false, detail: expect.stringContaining("apt install python3") }),
  );
  expect([ok, exitCode]).toEqual([false, 3]);
});

it("grade writes the results, and exits 0 whatever the scores", async () => {
  const cwd = folderWith({ "class/sample/add.py": "def add(a, b):\n    return abs(a + b)\n" });
  const problems = inRepository("test/fixtures/problems/add");
  const { exitCode } = await juiz(["grade", "class", "--out", "out", "--problems", problems, "--no-sandbox"], { cwd });
  const { results } = JSON.parse(readFileSync(`${cwd}/out/results.json`, "utf8"));
  expect(results).toMatchObject([{ student: "sample", score: 64 }]);
  expect(exitCode).toBe(0);
});

describe("help", () => {
  const manual = readFileSync(inRepository("docs/commands.md"), "utf8");

  it.each(["judge", "show", "doctor", "grade"])("of %s names only options that the manual has", async (command) => {
    const { exitCode, stdout } = await juiz([command, "--help"]);
    expect(stdout).toContain(`Usage: juiz ${command}`);
    expect(stdout.match(/--[a-z-]+/g).filter((option) => !manual.includes(option))).toEqual([]);
    expect(exitCode).toBe(0);
  });

  it("comes with status 2 when there is no command", async () => {
    expect(await juiz([])).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("Usage: juiz") });
  });

  it("gives the package's version", async () => {
    const { version } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
    expect(await juiz(["--version"])).toMatchObject({ exitCode: 0, stdout: `${version}\n` });
  });
});
