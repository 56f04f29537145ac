import { describe, expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();

describe("provided files", () => {
  const problem = doubleProblem({
    problem: { stress: false, rules: { banned: ["sum"] } },
    "provided/tools/add.py": "def add(a, b):\n    return sum([a, b])\n",
    "provided/add.js": "export const add = (a, b) => a + b;\n",
    "provided/Broken.java": "not Java",
    "provided/factor.txt": "2\n",
    "reference.ts": 'import { add } from "./add.js";\nexport const double = (n: number) => add(n, n);\n',
  });

  it.each([
    ["a module, which may use a banned name", python("from tools.add import add\ndouble = lambda n: add(n, n)")],
    ["a data file", python('double = lambda n: n * int(open("factor.txt").read())')],
    ["a JavaScript module", javascript('import { add } from "./add.js";\nexport const double = (n) => add(n, n);')],
    ["work in a file with a provided file's name", { filename: "add.js", source: "const double = (n) => 2 * n;" }],
  ])("serve %s", async (_, submission) => {
    expect((await judge.judge(problem, submission)).verdict).toBe("accepted");
  });
});
