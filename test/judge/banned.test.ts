import { expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { PARSE_LIMITS } from "../../grader/languages/syntax/ask.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();
const problem = doubleProblem({ problem: { rules: { banned: ["sum", ".reduce", "absent_module", "for"] } } });
const summing = "def double(n):\n    return sum([n, n])\n";

it("names a banned name and its line, in either language", async () => {
  const result = await judge.judge(problem, python(summing));
  expect(result).toMatchObject({ verdict: "invalid-function", line: 2, score: 0 });
  expect(explain(result)).toMatch(/uses sum on line 2[\s\S]*return sum\(\[n, n\]\)/);
  const other = await judge.judge(problem, javascript("const double = (n) => [n, n].reduce((a, b) => a + b);"), {
    lang: "pt",
  });
  expect(other.message).toContain("usa .reduce na linha 1");
});

it.each([
  ["accepted", "def double(n):\n    sum = n + n\n    return sum\n"],
  ["compile-time-error", `${summing}def (`],
  ["invalid-function", "import absent_module"],
])("gives %s to %j", async (verdict, source) => {
  expect((await judge.judge(problem, python(source))).verdict).toBe(verdict);
});

it("names a banned keyword as one", async () => {
  const looping = python("def double(n):\n    for _ in [1]:\n        return 2 * n\n");
  expect(await judge.judge(problem, looping)).toMatchObject({
    verdict: "invalid-function",
    message: expect.stringContaining('uses the keyword "for" on line 2, and this problem forbids that.'),
  });
});

it("gives no score to a file that it has no time to parse, and judges the next", async () => {
  const usual = { ...PARSE_LIMITS };
  Object.assign(PARSE_LIMITS, { cpuMs: 1 });
  const slow = python(summing + "x = 1\n".repeat(5000));
  const result = await judge.judge(problem, slow).finally(() => Object.assign(PARSE_LIMITS, usual));
  expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
  expect(result.message).toContain("Parsing took");
  expect((await judge.judge(problem, python(summing))).verdict).toBe("invalid-function");
});

it("refuses an entry that is not a name", () => {
  expect(() => doubleProblem({ problem: { rules: { banned: ["sorted()"] } } })).toThrow(/a name such as sorted/);
});
