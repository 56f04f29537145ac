import { describe, expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();

const DOUBLE = "export const double = (n: number) => 2 * n;\n";
const problemWith = (files = {}) =>
  doubleProblem({
    problem: { program: {}, stress: { runs: 8, weight: 0.5 } },
    cases: [
      { example: true, input: "x\n4\n" },
      { example: true, call: "double", args: { n: 1 } },
    ],
    "reference.ts": `${DOUBLE}export default (text: string) => \`\${double(Number(text.split("\\n")[1]))}\\n\`;`,
    ...files,
  });
const problem = problemWith();
const judged = (filename, source) => judge.judge(problem, { filename, source });

const PYTHON = `FACTOR = 2
while True:
    try:
        n = int(input())
        break
    except:
        pass
def double(n):
    return FACTOR * n
print(double(n))
`;
const JAVASCRIPT = `"use strict";
const lines = require("node:fs").readFileSync(0, "utf8").split("\\n");
const factor = 2, text = \`\${factor}
;\`;
const double = (n) => factor * n;
let n;
do n = Number(lines.shift()); while (Number.isNaN(n));
if (n < 0) process.exit(1);
else console.log(double(n));
`;

describe("functions with a main beside them", () => {
  it.each([
    ["a.py", PYTHON],
    ["a.js", JAVASCRIPT],
  ])("judges both in %s, whose top level asks until it gets a number", async (filename, source) => {
    const result = await judged(filename, source);
    expect(result).toMatchObject({ verdict: "accepted", score: 100 });
    expect(result.stress.functions.map(({ name }) => name)).toEqual(["double"]);
  });

  it("charges a main that fails to its own cases, and speaks of the program", async () => {
    const result = await judged("a.py", "def double(n):\n    return 2 * n\nprint(1 / 0)\n");
    expect(result).toMatchObject({ verdict: "runtime-error", score: 75, program: true, line: 3 });
  });

  it("charges a wrong function to its own cases, and speaks of the function", async () => {
    const result = await judged("a.py", PYTHON.replace("FACTOR * n", "n + 4"));
    expect(result).toMatchObject({ verdict: "wrong-answer", score: 25 });
    expect(result.message).toContain("function");
  });

  it("takes the cases of cases/ once, and a reference that is written as a student would", async () => {
    const cases = [{ input: "1\n" }, { call: "double", args: { n: 1 } }, { input: "2\n" }];
    const files = { cases, "cases/filed.in": "5\n", "reference.py": PYTHON };
    const { "reference.ts": _, ...written } = doubleFiles({ problem: { program: {}, stress: false }, ...files });
    const result = await judge.judge(loadProblem(folderWith(written)), { filename: "a.js", source: JAVASCRIPT });
    expect(result.cases.map(({ verdict }) => verdict)).toEqual(Array(4).fill("accepted"));
  });

  it("asks for the `call` of a case that is written as for a function", () => {
    expect(() => problemWith({ cases: [{ args: { n: 1 } }] })).toThrow(/cases.yaml:1: call: this key is missing/);
  });
});
