import { expect, it } from "vitest";
import { measureStrength } from "../../grader/authoring/strength/measure.ts";
import { mutantsOf } from "../../grader/authoring/strength/mutants.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const mutants = (id, source) =>
  mutantsOf({ language: languageById(id), sources: singleFile("a", source) }, ["f"], judge.sandbox);
const changes = async (language, source) => (await mutants(language, source)).map(({ after }) => after);

it.each([
  ["python", "x = 0 <= i < n", ["x = 0 < i < n", "x = 0 <= i <= n", "x = 0 <= i", "x = i < n", "x = (-1) <= i < n"]],
  [
    "python",
    "x = not a or b not in c",
    ["x = a or b not in c", "x = not a", "x = not a and b not in c", "x = not a or b in c"],
  ],
  [
    "python",
    "x = [a[i:] for i in range(n) if ok]",
    [
      "x = [a[i + 1:] for i in range(n) if ok]",
      "x = [a[i:] for i in range(n - 1) if ok]",
      "x = [a[i:] for i in range(n) if True]",
    ],
  ],
  [
    "python",
    "x = 'é😀' * min(a, len(b)) if c else True",
    [
      "x = 'é😀' * max(a, len(b)) if c else True",
      "x = 'é😀' * min(a, (len(b) - 1)) if c else True",
      "x = 'é😀' * min(a, len(b)) if c else False",
    ],
  ],
  [
    "typescript",
    "if (a && !b) n += 2n;",
    ["if (true) n += 2n;", "if (a) n += 2n;", "if (a && b) n += 2n;", "if (a && !b) n -= 2n;", "if (a && !b) n += 3n;"],
  ],
  [
    "typescript",
    "x = Math.floor(a.length / i++);",
    ["x = Math.ceil(a.length / i++);", "x = Math.floor((a.length + 1) / i++);", "x = Math.floor(a.length / i--);"],
  ],
  [
    "c",
    "int f() { if (a < 2) b += 1; }",
    ["int f() { if (0) b += 1; }", "int f() { if (a < 3) b += 1; }", "int f() { if (a < 2) b -= 1; }"],
  ],
  [
    "java",
    "class A { int a = Math.min(b, 2); }",
    ["class A { int a = Math.max(b, 2); }", "class A { int a = Math.min(b, 1); }"],
  ],
])("plants slips in %s: %s", async (language, source, expected) => {
  expect(await changes(language, source)).toEqual(expect.arrayContaining(expected));
});

it.each([
  [
    "typescript",
    "const SHARED = 1;\nconst WIDE = 5;\ntype Bit = 0 | 1;\nfunction pad() { return WIDE + 2; }\nexport const f = () => SHARED;\nexport function explainF() { return pad() + SHARED + f(); } // 1 < 2",
  ],
  [
    "python",
    "SHARED = 1\nWIDE = 5\ndef pad(): return WIDE + 2\ndef f(): return SHARED, '1 < 2'\ndef explain_f(): return pad() + SHARED\nif __name__ == '__main__': print(f(3))",
  ],
])("leaves pictures, types, texts and comments alone in %s", async (language, source) => {
  expect((await mutants(language, source)).map(({ line }) => line)).toEqual([1, 1]);
});

it("counts an endless mutant as killed, and tells wrong survivors from harmless ones", async () => {
  const { "reference.ts": _, ...files } = doubleFiles({
    cases: [{ args: { n: 2 } }],
    problem: { limits: { time: "60s" } },
  });
  const reference = "def double(n):\n    left = n\n    while left > 0:\n        left -= 1\n    return max(n, 0) + n\n";
  const folder = folderWith({ ...files, "reference.py": reference });
  const { stdout, exitCode } = await juiz(["verify", folder, "--mutate", "--json"]);
  const [{ strength, findings }] = JSON.parse(stdout).problems;
  expect(exitCode).toBe(0);
  // Killed: two that never end on 2, and two that give another sum.
  expect(strength).toMatchObject({ mutants: 11, killed: 4, stressed: true });
  expect(strength.wrong).toMatchObject([
    { line: 3, after: "while left <= 0:", counterexample: { args: { n: 0 }, finding: { kind: "time" } } },
    { line: 5, after: "return max(n, 1) + n", counterexample: { args: { n: 0 } } },
  ]);
  expect(strength.undistinguished.map(({ after }) => after)).toContain("return max(n, (-1)) + n");
  expect(findings.at(-1)).toMatchObject({ check: "mutants", level: "warning", line: 5 });
  expect(findings.at(-1).message).toContain("+ return max(n, 1) + n\ndouble(0) should give 0, and gave 1");
});

it("claims nothing of survivors without stress", async () => {
  const strength = await measureStrength(judge, doubleProblem({ cases: [{ args: { n: 0 } }] }), { stress: false });
  expect(strength).toMatchObject({ mutants: 4, killed: 2, wrong: [], stressed: false });
});

it("refuses a reference that fails its own cases, which would make every mutant look killed", async () => {
  const problem = doubleProblem({ cases: [{ args: { n: 1 }, expect: 5 }] });
  await expect(measureStrength(judge, problem, { stress: false })).rejects.toThrow("the reference gets wrong-answer");
});
