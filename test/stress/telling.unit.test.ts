import { expect, it } from "vitest";
import { DeclaredInputs } from "../../grader/stress/declared-inputs.ts";
import { mostVariedFirst } from "../../grader/stress/priority.ts";
import { problemWith } from "../problem/written.ts";

async function plan(params, landmarks = [], seed = 1) {
  return new DeclaredInputs(problemWith(params).tasks[0].params, undefined, landmarks).plan(seed, 1000);
}

const valuesOf = async (...args) => (await plan(...args)).map(({ values }) => values);
const count = (inputs, test) => inputs.filter((values) => test(...values)).length;

it.each([1, 2, 3])("tries every multiple of 400 up to 9999, and their neighbours, with seed %i", async (seed) => {
  const inputs = await valuesOf("year: { type: int, range: 1..9999 }", [100, 400], seed);
  expect(count(inputs, (year) => year % 400 === 0)).toBe(24);
  expect(count(inputs, (year) => year % 100 === 0 && year % 400 !== 0)).toBeGreaterThan(30);
  expect(count(inputs, (year) => year % 400 === 1 || year % 400 === 399)).toBeGreaterThan(15);
});

it("tries many multiples beside other arguments, and inside a list", async () => {
  const dates = await valuesOf("month: { type: int, range: 1..12 }, year: { type: int, range: 1..10^6 }", [100, 400]);
  expect(new Set(dates.map(([, year]) => year).filter((year) => year % 400 === 0)).size).toBeGreaterThan(24);
  const lists = await valuesOf("years: { type: list, of: { type: int, range: 1..10^6 } }", [100, 400]);
  expect(count(lists, (years) => years.some((year) => year % 400 === 0))).toBeGreaterThan(50);
});

it("tries the whole of a small domain", async () => {
  const inputs = await valuesOf("low: { type: int, range: 1..40 }, high: { type: int, range: low..40 }, flag: bool");
  expect(inputs).toHaveLength(40 * 41);
  expect(await valuesOf("n: { type: int, range: 0..1999 }")).toHaveLength(2000);
});

it("tries squares of primes, powers, and lengths at a landmark", async () => {
  const numbers = (await valuesOf("n: { type: int, range: 1..10^9 }")).flat();
  expect(numbers).toEqual(expect.arrayContaining([23 ** 2, 101 ** 2, 199 ** 2, 2 ** 20 - 1, 10 ** 6, 2 ** 29 + 1]));
  const lengths = (await valuesOf("text: { type: str, length: 0..1000 }", [140])).map(([text]) => text.length);
  expect(lengths).toEqual(expect.arrayContaining([139, 140, 141]));
});

it.each([
  ["int", (n) => n > 127],
  ["int", (n) => n < -128],
  ["{ type: int, range: 0.. }", (n) => n > 256],
  ["{ type: int, range: 1..200 }", (n) => n > 127],
])("repeats items of %s past the integers that runtimes share", async (of, isPast) => {
  const lists = await valuesOf(`xs: { type: list, of: ${of} }`);
  expect(count(lists, ([first, second]) => first === second && isPast(first))).toBeGreaterThan(0);
});

it("takes an argument with no bound only just past them", async () => {
  expect(Math.max(...(await valuesOf("n: { type: int, range: 0.. }")).flat())).toBe(130);
});

it("orders inputs so that the first few are far apart, and loses none", async () => {
  const inputs = await plan("n: { type: int, range: 0..1000 }");
  const ordered = mostVariedFirst(inputs, (input) => ({ input, answer: String(input.values[0] % 250 === 0) }));
  expect(new Set(ordered)).toEqual(new Set(inputs));
  const first = ordered.slice(0, 8).map(({ values }) => values[0]);
  expect(new Set(first.map((n) => n % 250 === 0)).size).toBe(2);
  expect(new Set(first.map((n) => Math.floor(n / 250))).size).toBeGreaterThanOrEqual(3);
});
