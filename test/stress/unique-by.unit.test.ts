import { expect, it } from "vitest";
import { constraintWords } from "../../grader/kinds/function/constraint-words.ts";
import { python } from "../../grader/languages/python/index.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { DeclaredInputs } from "../../grader/stress/declared-inputs.ts";
import { argumentsViolation } from "../../grader/values/constraints.ts";
import { problemWith } from "../problem/written.ts";

const signatureOf = (keys) => problemWith(`a: { type: list, ${keys} }`).tasks[0];
const TUPLES = "of: { type: tuple, items: [bool, int] }";
const RECORDS = "of: { type: record, fields: { member: bool, age: { type: int, range: 1..300 } } }";

it.each([
  [`${TUPLES}, uniqueBy: 1`, "no two with the same value at position 1"],
  [`${RECORDS}, uniqueBy: age`, "no two with the same age"],
])("keeps one part of the items apart, up to the longest list: %s", async (keys, words) => {
  const signature = signatureOf(`${keys}, length: 0..300`);
  const lists = (await new DeclaredInputs(signature.params).plan(1, 60)).map(({ values }) => values[0]);
  expect(lists.filter((list) => new Set(list.map((item) => item[1])).size < list.length)).toEqual([]);
  expect(Math.max(...lists.map(({ length }) => length))).toBe(300);
  const twins = [true, false].map((first) => [first, 7]);
  expect(argumentsViolation(signature.params, [twins])).toMatchObject({ found: "7 twice" });
  expect(constraintWords(signature.params[0].type, python.notation, catalogue("en").statement)).toContain(words);
});

it.each([
  [`${TUPLES}, uniqueBy: 2`, /one of the positions 0, 1/],
  [`${RECORDS}, uniqueBy: name`, /one of the fields member, age/],
  ["of: int, uniqueBy: 0", /Write `unique: true`/],
])("refuses %s", (keys, error) => {
  expect(() => signatureOf(keys)).toThrow(error);
});
