import { expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { programProblem } from "../support/programs.ts";

const judge = await sharedJudge();
const problem = programProblem({}, [{ example: true, input: "4\n", output: "8\n" }], {
  "driver.py": "import solution\nprint(solution.twice())\n",
});

it.each([
  ["from sys import stdin", "stdin.readline()"],
  ["from sys import stdin", "next(stdin)"],
  ["import sys\nread = sys.stdin.buffer.readline", "read()"],
])("a function may read the input that its file kept with %s", async (top, reading) => {
  const result = await judge.judge(problem, python(`${top}\ndef twice():\n    return 2 * int(${reading})\n`));
  expect(result.verdict).toBe("accepted");
});
