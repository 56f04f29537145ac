import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { harden } from "../../grader/authoring/harden/harden.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { doubleFiles, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const WEAK = "# Too few.\n- args: { n: 1 }\n";
const double = (body) => `def double(n):\n    ${body}\n`;
const weak = (files = {}) => folderWith({ ...doubleFiles(), "cases.yaml": WEAK, ...files });
const casesIn = (folder) => readFileSync(join(folder, "cases.yaml"), "utf8");

it("kills mutants and solutions with few cases, says what it cannot kill, and then adds nothing", async () => {
  const folder = weak({
    "solutions/past-5.py": double("return 2 * min(n, 5)"),
    "solutions/past-9.py": double("return 2 * min(n, 9)"),
    "solutions/right.py": double("return n + n"),
    "solutions/state.py": "def double(n, seen=[]):\n    seen.append(n)\n    return 2 * sum(seen)\n",
    "solutions/unseen.py": double("return 2 * abs(n)"),
    "solutions/solutions.yaml": "unseen.py: wrong-answer\n",
  });
  const dry = await juiz(["harden", folder, "--dry-run"]);
  expect(dry.stdout, dry.stderr).toMatch(/Would add 1 case.*# kills solutions\/past-5.py.*reweight.*earlier calls/s);
  expect(casesIn(folder)).toBe(WEAK);

  const first = await harden(judge, loadProblem(folder));
  const hardened = `${WEAK}\n- name: hardened-1\n  args: { n: 10 }\n  expect: 20\n`;
  expect(casesIn(folder)).toBe(hardened);
  expect(first.added[0].kills.map(({ name, kind }) => name ?? kind)).toEqual(["mutant", "past-5.py", "past-9.py"]);
  expect(first.notKilled.map(({ program, why }) => `${program.name} ${why}`)).toEqual([
    "state.py state",
    "unseen.py no-counterexample",
  ]);

  expect(await harden(judge, loadProblem(folder))).toMatchObject({
    written: false,
    added: [],
    notKilled: first.notKilled,
  });
  expect(casesIn(folder)).toBe(hardened);
});

it("kills a student whom only stress caught, once", async () => {
  const folder = weak({ "reference.ts": "export const double = (n: number) => n + n;\n" });
  const problem = loadProblem(folder);
  const answer = python(double("return 2 * min(n, 6)"));
  const graded = [{ student: "sample-01", ...(await judge.judge(problem, answer)) }];
  const results = folderWith({ "results.json": JSON.stringify({ schema: 1, results: graded }) });
  const { added } = await harden(judge, problem, { results });
  expect(added).toMatchObject([{ kills: [{ kind: "student", name: "sample-01" }] }]);
  expect((await judge.judge(loadProblem(folder), answer, { stress: false })).verdict).toBe("wrong-answer");
  expect(await harden(judge, loadProblem(folder), { results })).toMatchObject({ added: [], notKilled: [] });
});

it("does not write out the huge input of a timeout", async () => {
  const functions = { size: { params: { s: { type: "str", length: "0..9000" } }, returns: "int" } };
  const folder = folderWith({
    ...doubleFiles({ problem: { functions, limits: { time: "200ms" } }, cases: [{ args: { s: "a" } }] }),
    "reference.ts": "export const size = (s: string) => [...s].length;\n",
    "solutions/slow.py": "def size(s):\n    while len(s) > 5000: pass\n    return len(s)\n",
  });
  expect(await harden(judge, loadProblem(folder))).toMatchObject({ added: [], notKilled: [{ why: "limit" }] });
});

it.each([
  [{}, "results.json"],
  [{ "results.json": "{" }, "is not the results.json"],
  [{ "results.json": '{"schema":1,"results":[]}' }, "has no result for"],
])("refuses the results %j", async (files, message) => {
  await expect(harden(judge, loadProblem(weak()), { results: folderWith(files) })).rejects.toThrow(message);
});

it("looks for no case against a solution that the judge refuses for its class's structure", async () => {
  const box = (field) =>
    `class Box:\n    def __init__(self): self.${field} = 1\n    def get(self): return self.${field}\n`;
  const folder = folderWith({
    "problem.yaml": "title: T\nstatement: S\nclasses: { Box: { private: all, methods: { get: { returns: int } } } }\n",
    "cases.yaml": "- steps: [{ call: get }]\n",
    "reference.py": box("__n"),
    "solutions/public.py": box("n"),
    "solutions/solutions.yaml": "public.py: invalid-function\n",
  });
  expect(await harden(judge, loadProblem(folder))).toMatchObject({ added: [], notKilled: [] });
});
