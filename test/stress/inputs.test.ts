import { expect, it } from "vitest";
import { InputSource, take } from "../../grader/stress/inputs.ts";
import { smallerInputs } from "../../grader/stress/smaller-inputs.ts";
import { argumentsViolation } from "../../grader/values/constraints.ts";
import { keyOf } from "../../grader/values/order.ts";
import { problemWith } from "../problem/written.ts";
import { knownProblem } from "../support/juiz.ts";

const keys = (plan) => plan.map(({ args }) => keyOf(args));

it.each([
  "a: int, b: float, c: bool, d: str, e: any",
  "a: { type: bigint, range: -10^40..10^40 }, b: { type: float, range: -1e308..1e308 }",
  "a: { type: list, of: int, length: 300..400, unique: true, sorted: true }",
  "a: { type: dict, keys: int, values: bool, length: 250 }",
  "n: { type: int, range: 70..90 }, a: { type: list, of: { type: int, range: 1..n }, length: n, unique: true }",
  "n: { type: int, range: 1..10^9 }, a: { type: str, length: n }",
  "n: { type: int, range: 1..10^5 }, a: { type: grid, cells: ab, rows: n, cols: n }",
  "a: { type: list, of: int }, b: { type: str, length: len(a) }, i: { type: int, index: a }",
  "lo: int, hi: { type: int, range: lo..lo+3 }",
  "a: { type: dict, keys: str, values: { type: list, of: { type: optional, of: { type: set, of: int } } } }",
])("generates valid, different, repeatable inputs for %s", (params) => {
  const [signature] = problemWith(params).functions;
  const plan = new InputSource(signature).plan(1, 60);
  expect(new Set(keys(plan)).size).toBe(plan.length);
  expect(plan.length).toBeGreaterThanOrEqual(60);
  expect(plan.filter(({ args }) => argumentsViolation(signature.params, args))).toEqual([]);
  expect(keys(new InputSource(signature).plan(1, 60))).toEqual(keys(plan));
  const smaller = take(plan.findLast(({ phase }) => phase === "random").smaller(), 30);
  expect(smaller.filter(({ args }) => argumentsViolation(signature.params, args))).toEqual([]);
});

it("calls a function with no parameters once", () => {
  expect(keys(new InputSource(problemWith("").functions[0]).plan(1, 100))).toEqual(["[]"]);
});

it("draws other inputs from another seed", () => {
  const source = new InputSource(problemWith("a: str").functions[0]);
  expect(keys(source.plan(1, 50))).not.toEqual(keys(source.plan(2, 50)));
});

it.each(["accessible-stones", "count-neighbours", "courtyards"])("plans 800 inputs or more for %s", (id) => {
  const { functions, stress } = knownProblem(id);
  const plan = new InputSource(functions[0]).plan(1, stress.runs);
  expect(plan.length).toBeGreaterThanOrEqual(800);
  expect([...new Set(plan.map(({ phase }) => phase))]).toEqual(["tiny", "random", "limits"]);
  expect(plan.at(-1).args[0]).toHaveLength(200);
});

it("starts with all 682 grids up to 3×3, smallest first", () => {
  const plan = new InputSource(knownProblem("accessible-stones").functions[0]).plan(1, 1000);
  const areas = plan.filter(({ phase }) => phase === "tiny").map(({ args }) => args[0].join("").length);
  expect(areas).toHaveLength(682);
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));
});

it("keeps dependent arguments valid as it shrinks", () => {
  const [{ params }] = problemWith(
    "a: { type: list, of: int, length: 1.. }, b: { type: str, length: len(a) }, i: { type: int, index: a }",
  ).functions;
  const smaller = [...smallerInputs(params, [[5, 6, 7], "xyz", 2])];
  expect(smaller).toContainEqual([[6, 7], "yz", 1]);
  expect(smaller.filter((args) => argumentsViolation(params, args))).toEqual([]);
});
