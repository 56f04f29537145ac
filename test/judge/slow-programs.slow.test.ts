import { expect, it } from "vitest";
import { gradeClass } from "../../grader/classroom/grade.ts";
import { classText } from "../../grader/report/class-text.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const changes = { problem: { limits: { time: "500ms" }, stress: true }, cases: [{ example: true, args: { n: 1 } }] };
const slowly = (expression) => `import time\ndef double(n):\n    time.sleep(0.2)\n    return ${expression}\n`;

it.concurrent("finds the mistake of a slow program that is right on every tiny input", async () => {
  const result = await judge.judge(doubleProblem(changes), python(slowly("2 * n if n < 600 else 0")));
  expect(result).toMatchObject({ verdict: "wrong-answer", score: 80 });
  expect(result.stress.counterexample.args.n).toBeGreaterThanOrEqual(600);
});

it.concurrent("gives a slow right program full marks, and tells both it and the instructor what was not tried", async () => {
  const problem = Object.entries(doubleFiles(changes)).map(([name, text]) => [`problems/double/${name}`, text]);
  const root = folderWith({ ...Object.fromEntries(problem), "class/sample/double.py": slowly("2 * n") });
  const graded = await gradeClass(
    judge,
    `${root}/class`,
    `${root}/problems`,
    { similarity: false },
    async (all) => all,
  );
  const [result] = graded.results;
  expect(result).toMatchObject({
    score: 100,
    stress: { functions: [{ planned: 1001 }] },
    notices: [{ kind: "stress-cut-short" }],
  });
  expect(resultText(result, "en")).toMatch(/only \d+ of 1001 generated inputs/);
  expect(classText(graded, "en", PLAIN)).toMatch(/Too slow to be tried on every generated input.*sample: double/s);
});
