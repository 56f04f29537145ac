import { expect, it } from "vitest";
import { DeclaredInputs } from "../../grader/stress/declared-inputs.ts";
import { smallerInputs } from "../../grader/stress/smaller-inputs.ts";
import { argumentsViolation } from "../../grader/values/constraints.ts";
import { keyOf } from "../../grader/values/order.ts";
import { problemWith } from "../problem/written.ts";
import { knownProblem } from "../support/juiz.ts";
import { smallerOf } from "./support.ts";

const keys = (plan) => plan.map(({ values }) => keyOf(values));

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
  "a: { type: linked, of: int, sorted: true, length: 2..30 }, i: { type: int, index: a }",
  "a: { type: tree, of: { type: int, range: 0..40 }, sorted: true, size: 3..30 }",
  "a: { type: tree, of: char, unique: true, size: 1..9, height: 1..4 }",
  "a: { type: tree, of: str, fields: [name, children], size: 1..20 }",
  "f: { type: function, params: [int, bool], returns: { type: int, range: 1..3 } }, c: { type: char, chars: xyz }",
])("generates valid, different, repeatable inputs for %s", async (params) => {
  const [signature] = problemWith(params).tasks;
  const plan = await new DeclaredInputs(signature.params).plan(1, 60);
  expect(new Set(keys(plan)).size).toBe(plan.length);
  expect(plan.length).toBeGreaterThanOrEqual(60);
  expect(plan.filter(({ values }) => argumentsViolation(signature.params, values))).toEqual([]);
  expect(keys(await new DeclaredInputs(signature.params).plan(1, 60))).toEqual(keys(plan));
  const smaller = await smallerOf(
    new DeclaredInputs(signature.params),
    plan.findLast(({ phase }) => phase === "random"),
    30,
  );
  expect(smaller.filter(({ values }) => argumentsViolation(signature.params, values))).toEqual([]);
});

it("calls a function with no parameters once", async () => {
  expect(keys(await new DeclaredInputs(problemWith("").tasks[0].params).plan(1, 100))).toEqual(["[]"]);
});

it("draws other inputs from another seed", async () => {
  const source = new DeclaredInputs(problemWith("a: str").tasks[0].params);
  expect(keys(await source.plan(1, 50))).not.toEqual(keys(await source.plan(2, 50)));
});

it.each(["accessible-stones", "count-neighbours", "courtyards"])("plans 800 inputs or more for %s", async (id) => {
  const { tasks, stress } = knownProblem(id);
  const plan = await new DeclaredInputs(tasks[0].params).plan(1, stress.runs);
  expect(plan.length).toBeGreaterThanOrEqual(800);
  expect([...new Set(plan.map(({ phase }) => phase))]).toEqual(["tiny", "random", "limits"]);
  expect(plan.at(-1).values[0]).toHaveLength(200);
});

it("starts with all 682 grids up to 3×3, smallest first", async () => {
  const plan = await new DeclaredInputs(knownProblem("accessible-stones").tasks[0].params).plan(1, 1000);
  const areas = plan.filter(({ phase }) => phase === "tiny").map(({ values }) => values[0].join("").length);
  expect(areas).toHaveLength(682);
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));
});

it("keeps dependent arguments valid as it shrinks", () => {
  const [{ params }] = problemWith(
    "a: { type: list, of: int, length: 1.. }, b: { type: str, length: len(a) }, i: { type: int, index: a }",
  ).tasks;
  const smaller = [...smallerInputs(params, [[5, 6, 7], "xyz", 2])];
  expect(smaller).toContainEqual([[6, 7], "yz", 1]);
  expect(smaller.filter((args) => argumentsViolation(params, args))).toEqual([]);
});
