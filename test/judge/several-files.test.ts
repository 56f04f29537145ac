import { expect, it } from "vitest";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { explain } from "../../grader/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { inRepository, sharedJudge } from "../support/juiz.ts";
import { handedIn, multiplesFiles, PYTHON, problemOf, sumFiles } from "../support/several-files.ts";

const judge = await sharedJudge();
const sum = problemOf("sum", sumFiles({ rules: { banned: ["eval"] } }));
const multiples = problemOf("multiples", multiplesFiles());
const judged = (files, problem = sum) => judge.judge(problem, handedIn(files));

const TWICE = "def twice(n):\n    return 2 * n\n";

// biome-ignore format: a row is a right submission.
it.each([
  ["a Python package with relative imports", sum, { "app/__main__.py": PYTHON["main.py"].replace("calc", ".calc"), "app/calc.py": PYTHON["calc.py"] }],
  ["Python functions in files that do not import each other", multiples, { "a.py": TWICE, "more/b-2.py": "def thrice(n):\n    return 3 * n\n" }],
  ["JavaScript functions, exported or not", multiples, { "a.js": "export const twice = (n) => 2 * n;", "b.js": "function thrice(n) { return 3 * n; }" }],
])("accepts %s", async (_, problem, files) => {
  expect(await judged(files, problem)).toMatchObject({ verdict: "accepted", files: Object.keys(files) });
});

it("loads the entry once when another file imports it", async () => {
  const others = [{ filename: "b.py", source: "import a\ndef thrice(n):\n    return a.twice(n) + n * len(a.calls)\n" }];
  const source = `import builtins\ncalls = vars(builtins).setdefault("loads", [])\ncalls.append(1)\n${TWICE}`;
  expect((await judge.judge(multiples, { filename: "a.py", source, others })).verdict).toBe("accepted");
});

it("names the file of a syntax error and of a banned name, in both languages", async () => {
  const broken = await judged({ ...PYTHON, "calc.py": "def add(a, b):\n    return a +\n" });
  expect(broken).toMatchObject({ verdict: "compile-time-error", location: { file: "calc.py", line: 2 } });
  expect(explain(broken, "pt")).toMatch(/na linha 2 de calc\.py.*calc\.py, linha 2.*avaliados: main\.py, calc\.py/s);
  const banned = await judged({ ...PYTHON, "calc.py": "def add(a, b):\n    return eval('a + b')\n" });
  expect(banned).toMatchObject({ verdict: "invalid-function", message: expect.stringContaining("line 2 of calc.py") });
});

it("keeps the marks of one function when the file of another does not load, and says so", async () => {
  const result = await judged({ "a.py": TWICE, "b.py": "def thrice(n):\n    return (\n" }, multiples);
  expect(result).toMatchObject({ score: 50, warnings: [expect.stringMatching(/^b\.py does not compile/)] });
});

it("takes no mark for a broken or a banned file that only the student's own demonstration imports", async () => {
  const main = `def demo():\n    import spare\n${PYTHON["main.py"]}`;
  for (const spare of ["(", "eval('1')"])
    expect((await judged({ ...PYTHON, "main.py": main, "spare.py": spare })).score).toBe(100);
});

it("still reports a ban in a file that only some runs import", async () => {
  const main =
    "a, b = map(int, input().split())\nif a == b:\n    print(2 * a)\nelse:\n    import calc\n    print(calc.add(a, b))\n";
  const result = await judged({ "main.py": main, "calc.py": "add = lambda a, b: eval('a + b')" });
  expect(result).toMatchObject({ verdict: "invalid-function", score: 0 });
});

it("takes a folder in solutions/ as one program, to verify and for its hint", async () => {
  const receipt = loadProblem(inRepository("problems/receipt"));
  const { findings } = await verifyProblem(judge, receipt.folder);
  expect(findings.map(({ message }) => message)).toContain("with-a-module gets accepted.");
  const source =
    "import sys\nt = 0\nfor n, a, b in map(str.split, sys.stdin):\n    c = int(a) * int(b); t += c\n    print(n, '%d.%d' % divmod(c, 100))\nprint('total', '%d.%d' % divmod(t, 100))";
  expect(explain(await judged({ "a.py": source }, receipt))).toContain("How are five cents written in euros?");
});
