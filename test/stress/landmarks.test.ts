import { expect, it } from "vitest";
import { landmarksIn } from "../../grader/stress/landmarks.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, python } from "../support/problems.ts";

const judge = await sharedJudge();

it("finds the notable numbers of a source", () => {
  expect(landmarksIn("x2 = 1_000n + 9.5 * a[3] - 1e3 / v12.40 + 400")).toEqual([1000, 9.5, 400]);
});

it.each([1, 2, 3])("tries the reference's own thresholds, with seed %i", async (seed) => {
  const problem = doubleProblem({
    problem: { functions: { leap: { params: { n: { type: "int", range: "1..1000000" } }, returns: "bool" } } },
    cases: [{ args: { n: 4 } }],
    "reference.ts": "export const leap = (n: number) => n % 4 === 0 && (n % 100 !== 0 || n % 400 === 0);",
  });
  const { stress } = await judge.judge(problem, python("def leap(n): return n % 4 == 0 and n % 100 != 0"), { seed });
  expect(stress.counterexample.args).toEqual({ n: 400 });
});
