import { expect, it } from "vitest";
import { landmarksIn } from "../../grader/stress/landmarks.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, python } from "../support/problems.ts";

const judge = await sharedJudge();

it("finds the notable numbers of a source", () => {
  expect(landmarksIn("x2 = 1_000n + 9.5 * a[3] - 1e3 / v12.40 + 400 < 1e-9")).toEqual([1000, 9.5, 400]);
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

const inputsOf = async (reference) => {
  const functions = { double: { params: { n: { type: "int", range: "0..10^6" } }, returns: "int" } };
  const problem = doubleProblem({ problem: { functions }, "reference.ts": reference });
  const [{ trials, leftOut }] = (await judge.answerKey(problem)).plans;
  await judge.forget(problem);
  return { inputs: trials.map(({ input }) => input.args[0]), leftOut };
};

it("takes no number from a comment or a text of the reference", async () => {
  const plain = await inputsOf("export const double = (n: number) => 2 * n;");
  const remarked = await inputsOf(
    '// Written in 2026.\n/* Sheet 31 */ export const double = (n: number) => 2 * n + 0 * "room 77".length;',
  );
  expect(remarked.inputs).toEqual(plain.inputs);
});

it("leaves out a telling sort on which the reference fails, and goes on", async () => {
  const { inputs, leftOut } = await inputsOf(
    "export const double = (n: number) => { if (n === 2 ** 5 * 2 ** 5 - 1) throw new Error(); return 2 * n; };",
  );
  expect(leftOut.map(({ message }) => message)).toEqual([expect.stringContaining("double(1023)")]);
  expect(inputs.at(-1)).not.toBe(1023);
  expect(inputs).toEqual(expect.arrayContaining([512, 10 ** 6]));
});
