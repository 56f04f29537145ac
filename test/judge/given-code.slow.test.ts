import { describe, expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { describeCompiled } from "../languages/c/support.ts";
import { describeJava } from "../languages/java/support.ts";
import { sharedJudge } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { codeSuite, driverSuite } from "./given-code-suites.ts";

const judge = await sharedJudge();

for (const [id, describeIt] of Object.entries({
  javascript: describe,
  java: describeJava,
  c: describeCompiled,
  cpp: describeCompiled,
})) {
  describeIt(`a driver in ${id}`, () => driverSuite(judge, id));
  describeIt(`cases that are code in ${id}`, () => codeSuite(judge, id));
}

describeCompiled("cases that are code, with a spare core", () => {
  it("are still compiled together, so that one may count on another's include", async () => {
    const cases = [
      { code: '#include <limits.h>\nprintf("%d", twice(INT_MAX / 2));', prints: "2147483646" },
      { code: 'printf("%d", twice(INT_MIN / 2));', prints: "-2147483648" },
    ];
    const files = { "problem.yaml": "title: T\nstatement: S\nlanguages: [c]", "cases.yaml": JSON.stringify(cases) };
    const submission = { filename: "twice.c", source: "int twice(int n) { return 2 * n; }" };
    expect((await judge.judge(loadProblem(folderWith(files)), submission, { jobs: 2 })).score).toBe(100);
  });
});
