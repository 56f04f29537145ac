import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { packFiles } from "../../grader/authoring/pack.ts";
import { starterSources } from "../../grader/classroom/similarity/starter.ts";
import { tokeniser } from "../../grader/classroom/similarity/tokeniser.ts";
import { explain } from "../../grader/index.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { pythonSyntax } from "../../grader/languages/python/syntax/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { starterFile } from "../../grader/statement/starter.ts";
import { examplesOf } from "../../grader/statement/statement.ts";
import { RIGHT, SAMPLE } from "../statement/sample.ts";
import { juiz, knownProblem, sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const CHECKER = "// SECRET\nexport const double = (answer, { n }) => Math.abs(answer) === 2 * n;\n";
const [sample, checked, out] = [folderWith(SAMPLE), folderWith(doubleFiles({ "checker.ts": CHECKER })), folderWith()];
const packing = await juiz(["pack", sample, checked, "courtyards", "--out", out, "--json", "--lang", "en"]);
const packOf = (folder) => join(out, basename(folder));
const read = (folder, name) => readFileSync(join(packOf(folder), name), "utf8");
const examples = async (problem) => examplesOf(await judge.answerKey(problem, { stress: false }));

function runPython(source, args = []) {
  const cwd = folderWith({ "starter.py": source, "prelude.py": SAMPLE["prelude.py"] });
  return execa("python3", [...args, "starter.py"], { cwd, reject: false });
}

/** Keeps the starter's doctests, and has them call this code. */
const solved = (starter, code) =>
  starter.replace(
    'if __name__ == "__main__":',
    (main) =>
      `__test__ = {k: v.__doc__ for k, v in list(globals().items()) if callable(v) and v.__doc__}\n${code}\n${main}`,
  );

describe("a pack", () => {
  it("holds what students need and no secret", () => {
    expect(packing.exitCode, packing.stderr).toBe(0);
    const { files } = JSON.parse(packing.stdout)[0];
    expect(files.join(" ")).toBe(
      "cases.yaml figs/um ponto.svg prelude.py problem.yaml starter.java starter.js starter.py starter.ts statement.en.md statement.html statement.pt.md",
    );
    expect(readdirSync(packOf(sample), { recursive: true })).toHaveLength(files.length + 1);
    for (const name of files) expect(read(sample, name), name).not.toMatch(/SECRET|987654/);
  });

  it("judges the examples, and says that only they ran", async () => {
    const result = await judge.judge(loadProblem(packOf(sample)), python(RIGHT));
    expect([result.verdict, result.cases.length]).toEqual(["accepted", 20]);
    expect(result.warnings.join()).toMatch(/only the examples/i);
  });

  it("keeps the pictures", async () => {
    const [packed, original] = [loadProblem(packOf("courtyards")), knownProblem("courtyards")];
    const pictures = async (problem) => (await examples(problem)).map(({ picture }) => picture);
    expect(await pictures(packed)).toEqual(await pictures(original));
    const told = explain(await judge.judge(packed, python("count_courtyards = lambda grid: -1")));
    expect(told).toMatch(/grid.* expected/);
  });

  it("leaves the checker out, and owns up to it", async () => {
    expect(packing.stderr).toContain("--with-checker");
    expect(read(checked, "checker.ts")).not.toMatch(/SECRET|2 \* n/);
    const result = await judge.judge(loadProblem(packOf(checked)), python("double = lambda n: -2 * n"));
    expect(explain(result).replace(/\s+/g, " ")).toContain("Yours may be right too");
    expect((await runPython(solved(read(checked, "starter.py"), "double = lambda n: -2 * n"))).exitCode).toBe(0);
  });

  it("takes the checker when asked, and deletes nothing", async () => {
    writeFileSync(join(packOf(checked), "mine.txt"), "");
    const { stderr } = await juiz(["pack", checked, "--out", out, "--with-checker"]);
    expect(read(checked, "checker.ts")).toBe(CHECKER);
    expect(stderr).toContain("mine.txt");
  });

  it("is never written over a problem", async () => {
    const { exitCode, stderr } = await juiz(["pack", checked, "--out", dirname(checked), "--lang", "en"]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("not an earlier pack")]);
    expect(existsSync(join(checked, "starter.py"))).toBe(false);
  });
});

it("writes the pack's own page again with show --html", async () => {
  const file = join(folderWith(), "new", "page.html");
  await juiz(["show", packOf("courtyards"), "--html", file, "--lang", "en"]);
  expect(readFileSync(file, "utf8")).toBe(read("courtyards", "statement.html"));
});

describe("the Python starter", () => {
  it.each([[[]], [["-m", "doctest"]]])("fails until it is solved, run with %j", async (args) => {
    const starter = read(sample, "starter.py");
    const failing = await runPython(starter, args);
    expect(failing.exitCode).toBe(1);
    for (const { name } of loadProblem(sample).tasks) expect(failing.stdout).toMatch(new RegExp(`\\.${name}\\n`));
    expect(await runPython(solved(starter, RIGHT), args)).toMatchObject({ exitCode: 0, stdout: "", stderr: "" });
  });

  it("shows the student's own error, and none that follows from it", async () => {
    const { stdout } = await runPython(read(sample, "starter.py"));
    expect(stdout).toContain("NotImplementedError");
    expect(stdout).not.toContain("NameError");
  });

  it("fails answers that are nearly right", async () => {
    const wrong = `${RIGHT}
def mean(xs): return sum(xs) / len(xs) + 1e-4
def groups(n): return [[3], [n, 1, 1]]
def grow(list): list = list + [0]
def flip(p): return p
def say(text): return 1
Bell.ring = lambda self: 1`;
    const { stdout } = await runPython(solved(read(sample, "starter.py"), wrong));
    const failed = new Set([...stdout.matchAll(/in __main__\.__test__\.(\w+)/g)].map(([, name]) => name));
    expect([...failed].sort()).toEqual(["Bell", "flip", "groups", "grow", "mean", "say"]);
  });

  it("does not disturb the judge, nor count as a similar passage", async () => {
    const [problem, starter] = [loadProblem(sample), read(sample, "starter.py")];
    const handedIn = starter.replace('if __name__ == "__main__":', (main) => `${RIGHT}\n${main}`);
    expect(await judge.judge(problem, python(handedIn), { stress: false })).toMatchObject({ score: 100, warnings: [] });
    const [ignored] = await starterSources(problem, "python");
    const tokenise = tokeniser(pythonSyntax, judge.sandbox);
    expect(await tokenise(ignored)).toEqual(await tokenise(starter));
  });

  it("adds the examples to the instructor's own", async () => {
    const own = "\ufefffrom __future__ import annotations\r\ndef double(n):\r\n    return n  # começa aqui\r\n";
    const problem = doubleProblem({ "starter.py": own });
    const { source } = starterFile(problem, await examples(problem), languageById("python"), "pt");
    expect((await runPython(source)).exitCode).toBe(1);
    expect((await runPython(source.replace("return n  # começa", "return 2 * n  #"))).exitCode).toBe(0);
  });
});

it.each(["starter.py", "starter.ts", "starter.js"])("%s loads in the judge and earns nothing", async (filename) => {
  const result = await judge.judge(loadProblem(packOf(sample)), { filename, source: read(sample, filename) });
  expect([result.verdict, result.score]).toEqual(["runtime-error", 0]);
});

it("declares integers as wide as the full problem does, where only a hidden case widens them", async () => {
  const pair = { type: "tuple", items: ["int", { type: "list", of: "int" }] };
  const params = { n: "int", pair, ages: { type: "dict", keys: "int", values: { type: "int" } } };
  const small = { n: 1, pair: [1, [1]], ages: new Map([[1, 1]]) };
  const problem = doubleProblem({
    problem: { functions: { double: { params, returns: "int" } } },
    cases: [
      { example: true, args: small, expect: 2 },
      { args: { n: 2 ** 40, pair: [1, [2 ** 40]], ages: new Map([[1, 2 ** 40]]) }, expect: 2 ** 41 },
    ],
  });
  const files = await packFiles(problem, await examples(problem), { lang: "en" });
  const packed = loadProblem(folderWith(Object.fromEntries(files)));
  for (const { tasks } of [problem, packed])
    expect(languageById("cpp").declaration(tasks[0])).toBe(
      "long long double_(long long n, const pair<int, vector<long long>>& pair, const map<int, long long>& ages)",
    );
});
