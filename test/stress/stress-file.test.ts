import { expect, it } from "vitest";
import { problemWith } from "../problem/written.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem } from "../support/problems.ts";
import { smallerOf } from "./support.ts";

const judge = await sharedJudge();

/** The inputs that a stress.ts gives, and those one step smaller than the last. */
async function plan(code, params = "n: { type: int, range: 0..500 }") {
  const files = { "stress.ts": `import fc from "fast-check";\n${code}`, "reference.ts": "export const f = () => 0;" };
  const problem = { ...problemWith(params, files), stress: { weight: 0.2, runs: 50 } };
  try {
    const [{ trials, generators, task }] = (await judge.answerKey(problem)).plans;
    const inputs = trials.map(({ generated }) => generated);
    return { inputs, smaller: await smallerOf(generators.get(task), inputs.at(-1)) };
  } finally {
    await judge.forget(problem);
  }
}

it.each([
  "export const f = fc.tuple(fc.nat(100).map((n) => 2 * n));",
  "export const requires = (n) => n % 2 === 0;",
  "export const f = fc.tuple(fc.nat(500)), requires = { f: (n) => n % 2 === 0 };",
])("generates and shrinks to even numbers only, given %s", async (code) => {
  const { inputs, smaller } = await plan(code);
  expect(inputs.length).toBeGreaterThanOrEqual(50);
  expect(smaller).not.toEqual([]);
  expect([...inputs, ...smaller].filter(({ values }) => values[0] % 2 !== 0)).toEqual([]);
});

it("shrinks the grids of juiz/reference", async () => {
  const code =
    'import { textGridArbitrary } from "juiz/reference"; export const f = fc.tuple(textGridArbitrary(".#"));';
  const { inputs, smaller } = await plan(code, 'g: { type: grid, cells: ".#" }');
  expect(smaller[0].values[0].join("").length).toBeLessThan(inputs.at(-1).values[0].join("").length);
});

it.each([
  ['export const requires = () => { throw new Error("oops"); };', /stress.ts:2: threw Error: oops/],
  ["export const f = ;", /stress.ts:2: does not compile/],
  ["export const f = 3;", /expected f to be an arbitrary/],
  ["export const f = fc.nat();", /expected an array of 1 arguments/],
  ['export const f = fc.constant(["1"]);', /n: expected int, found str/],
  ["export const f = fc.constant([501]);", /n: expected a number in 0..500, found 501/],
  ["export const requires = async (n) => n > 0;", /requires returned a promise/],
  ["export const other = 1;", /exports nothing that Juiz uses/],
  ["export const f = fc.constant([1]), requirs = () => true;", /Did you mean requires/],
  ["export const requires = { g: () => true };", /expected requires to be a function/],
])("blames the problem for %s", (code, message) => expect(plan(code)).rejects.toThrow(message));

it("finds the precondition of a function that is named like a member of every object", async () => {
  const problem = doubleProblem({
    problem: { functions: { to_string: { params: { n: "int" }, returns: "int" } } },
    cases: [],
    "reference.ts": "export const to_string = (n: number) => n;",
    "stress.ts": "export const requires = { to_string: (n: number) => n > 0 };",
  });
  const [{ trials }] = (await judge.answerKey(problem)).plans;
  expect(Math.min(...trials.map(({ input }) => input.args[0]))).toBe(1);
});
