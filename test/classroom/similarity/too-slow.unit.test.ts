import { afterAll, expect, it, vi } from "vitest";
import { shapesOf } from "../../../grader/classroom/similarity/shapes.ts";

// A real slow parse would cost five seconds.
vi.mock("../../../grader/languages/syntax.ts", async (original) => {
  const real = await original<typeof import("../../../grader/languages/syntax.ts")>();
  const withSyntaxTree = (language, source, use) =>
    source === "slow" ? Promise.reject(new real.ParseTooSlow()) : real.withSyntaxTree(language, source, use);
  return { ...real, withSyntaxTree };
});

afterAll(() => void vi.doUnmock("../../../grader/languages/syntax.ts"));

it.each([
  ["python", ["a", "c"]],
  ["no-grammar", []],
])("names the authors of %s files that are too slow to parse", async (language, expected) => {
  const told = [];
  const read = async (student) => (student === "b" ? "x = 1" : "slow");
  await shapesOf({ language, students: ["a", "b", "c"], read, starter: new Set(), onTooSlow: (one) => told.push(one) });
  expect(told).toEqual(expected);
});
