import { expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { javascript, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const sum = () =>
  loadProblem(
    folderWith({
      "problem.yaml": "title: Sum\nstatement: Add the numbers, then print the arguments.\nprogram: {}\n",
      "cases.yaml": `- { example: true, input: "1 2\\n", output: "3\\n" }\n- { input: "40 2\\n", args: [-é], output: "42 -é\\n" }`,
    }),
  );
const PRINT = "print(sum(map(int, text.split())), *sys.argv[1:])";
const LOG = 'console.log(text.split(" ").reduce((a, b) => +a + +b), ...process.argv.slice(2))';

it.each([
  python(`import sys\nif __name__ == "__main__":\n    text = input()\n    ${PRINT}\n    exit()`),
  python(`import sys, threading\ntext = open("/dev/stdin").read()\nthreading.Timer(0.05, lambda: ${PRINT}).start()`),
  python(`import sys\nsys.stdout = open(1, "w")\ntext = sys.stdin.buffer.read()\n${PRINT}`),
  javascript(`const text = require("fs").readFileSync("/dev/stdin", "utf8");\nif (require.main === module) ${LOG}`),
  javascript(`require("readline").createInterface({ input: process.stdin }).on("line", (text) => ${LOG});`),
  javascript(`import "node:fs";\nfor await (const chunk of process.stdin) { const text = String(chunk); ${LOG} }`),
])("accepts a whole program: $source", async (submission) => {
  expect(await judge.judge(sum(), submission)).toMatchObject({ verdict: "accepted", score: 100 });
});

it.each([
  [python("print(3)"), { verdict: "wrong-answer", score: 50 }],
  [python("print(3)\nexit(2)"), { verdict: "runtime-error", score: 0 }],
  [python("input()\ninput()"), { verdict: "runtime-error", line: 2 }],
  [python("\nprint 3"), { verdict: "compile-time-error", line: 2 }],
  [javascript("console.log(3);\nnull.x;"), { verdict: "runtime-error", line: 2 }],
  [javascript("\nsetTimeout(async () => null.x);"), { verdict: "runtime-error", line: 2 }],
])("faults %j", async (submission, expected) => {
  expect(await judge.judge(sum(), submission)).toMatchObject(expected);
});
