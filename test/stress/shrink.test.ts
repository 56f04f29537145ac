import { expect, it } from "vitest";
import { DeclaredInputs } from "../../grader/stress/declared-inputs.ts";
import { minimise } from "../../grader/stress/shrink.ts";
import { problemWith } from "../problem/written.ts";

/** Shrinks the last planned input that fails, which is among the largest. */
async function smallest(params, fails) {
  const source = new DeclaredInputs(problemWith(params).tasks[0].params);
  const input = (await source.plan(1, 150)).findLast(({ values }) => fails(...values));
  const found = await minimise(
    { input, failure: true },
    source,
    async (inputs) => {
      const first = inputs.find(({ values }) => fails(...values));
      return first && { input: first, failure: true };
    },
    { shrinkRuns: 1000, sweepRuns: 4000 },
  );
  return found.input.values;
}

const GRID = 'g: { type: grid, cells: ".#", rows: 1..30, cols: 1..30 }';

it.each([
  [GRID, (g) => g.some((row) => row.includes("#.#")), [["#.#"]]],
  [GRID, (g) => g.length > 4, [[".", ".", ".", ".", "."]]],
  [`${GRID}, r: { type: int, index: g }`, (g, r) => r > 0 && g[r].includes("#"), [[".", "#"], 1]],
  ["a: { type: list, of: int }", (a) => new Set(a).size < a.length, [[0, 0]]],
  ["a: { type: list, of: int, sorted: true }, x: int", (a, x) => x > 20 && a.includes(x), [[21], 21]],
  ["s: { type: str, chars: abc }", (s) => /c.*b/.test(s), ["cb"]],
  ["d: { type: dict, keys: str, values: int }", (d) => d.$dict.some(([, n]) => n > 9), [{ $dict: [["", 10]] }]],
  ["n: { type: int, range: -10^9..10^9 }", (n) => n < -12_344, [-12_345]],
  ["n: bigint", (n) => n.$int !== undefined && !n.$int.startsWith("-"), [{ $int: "9007199254740992" }]],
])("reaches the minimum for %s where %s", async (params, fails, minimum) => {
  expect(await smallest(params, fails)).toEqual(minimum);
});

it("ends on a mistake that needs a long run of equal items", async () => {
  const [text] = await smallest("s: { type: str, chars: a, length: 0..40000 }", (s) => s.length > 30_000);
  expect(text.length).toBeGreaterThan(30_000);
  expect(text.length).toBeLessThan(40_000);
});

it("ends where every smaller input breaks a constraint", async () => {
  const params = "a: { type: list, of: { type: int, range: 1..3000 }, length: 3000, unique: true }";
  expect((await smallest(params, () => true))[0]).toHaveLength(3000);
});
