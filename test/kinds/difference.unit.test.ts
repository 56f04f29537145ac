import { expect, it } from "vitest";
import { outputDifference } from "../../grader/findings/output-difference.ts";
import { valueDifference } from "../../grader/kinds/function/difference.ts";
import { notation } from "../../grader/languages/python/notation.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { differenceLines } from "../../grader/report/difference-lines.ts";
import { masked } from "../../grader/report/html/class/mask.ts";
import { DEFAULT_COMPARISON } from "../../grader/values/output.ts";

const INT = { kind: "int" };
const TEXT = { kind: "str" };
const list = (of, more = {}) => ({ kind: "list", of, ...more });
const upTo = (length) => Array.from({ length }, (_, index) => index);
const dict = (entries) => ({ $dict: entries });
const PAIRS = upTo(50).map((n) => [`k${n}`, n]);
const RECORD = { kind: "tuple", items: [list(INT), INT], fields: ["marks", "best"] };

it.each([
  [
    "an item",
    list(INT),
    upTo(300),
    upTo(300).with(200, -1),
    ["[200]", "[…, 198, 199, 200, 201, 202, …]", "[…, 198, 199, -1, 201, 202, …]"],
  ],
  ["a missing end", list(INT), upTo(300), upTo(299), ["[299]", "[…, 297, 298, 299]", "[…, 297, 298]"]],
  ["an extra end", list(INT), upTo(299), upTo(300), ["[299]", "[…, 297, 298]", "[…, 297, 298, 299]"]],
  [
    "a row's cell",
    list(list(INT)),
    [upTo(40), upTo(40)],
    [upTo(40), upTo(40).with(1, 9)],
    ["[1][1]", "[0, 1, 2, 3, …]", "[0, 9, 2, 3, …]"],
  ],
  [
    "a character",
    TEXT,
    `${"a".repeat(900)}b`,
    `${"a".repeat(900)}c`,
    ["[900]", `…"${"a".repeat(20)}b"`, `…"${"a".repeat(20)}c"`],
  ],
  [
    "a digit",
    { kind: "bigint" },
    { $int: `${"1".repeat(900)}2` },
    { $int: "1".repeat(901) },
    ["[900]", `…${"1".repeat(20)}2`, `…${"1".repeat(21)}`],
  ],
  [
    "a key's value",
    { kind: "dict", keys: TEXT, values: INT },
    dict(PAIRS),
    dict(PAIRS.with(40, ["k40", 0]).reverse()),
    ['["k40"]', "40", "0"],
  ],
  [
    "a missing key",
    { kind: "dict", keys: TEXT, values: INT },
    dict(PAIRS),
    dict(PAIRS.slice(0, -1)),
    ['["k49"]', "49", undefined],
  ],
  [
    "a member",
    { kind: "set", of: INT },
    { $set: upTo(99) },
    { $set: upTo(99).with(70, 500).reverse() },
    ["", "70", "500"],
  ],
  ["a repeat", list(INT, { anyOrder: true }), upTo(99), [...upTo(99), 5], ["", undefined, "5"]],
  ["a field", RECORD, [upTo(40), 1], [upTo(40), 2], [".best", "1", "2"]],
  ["a letter that looks like another", TEXT, "casa", "c\u0430sa", ["[1]", '"casa"', '"c\u0430sa"']],
])("finds %s", (_, type, expected, actual, [at, wanted, given]) => {
  expect(valueDifference(type, expected, actual, notation)).toEqual({ at, expected: wanted, actual: given });
});

it("says nothing of short values, or of a difference within the tolerance", () => {
  expect(valueDifference(list(INT), [1, 2], [1, 3], notation)).toBeUndefined();
  const near = upTo(99).map((n) => n + 0.001);
  expect(valueDifference(list({ kind: "float", tolerance: 0.01 }), upTo(99), near.with(50, 0), notation).at).toBe(
    "[50]",
  );
});

const shown = (expected, actual, compare = "lines") =>
  differenceLines(outputDifference(expected, actual, { ...DEFAULT_COMPARISON, compare }), catalogue("en")).join("\n");

it.each(["lines", "tokens", "exact"])("shows the end of a long printed number under %s", (compare) => {
  const lines = shown(`ok\n${"1".repeat(5000)}2\n`, `ok\n${"1".repeat(5000)}3\n`, compare);
  expect(lines).toMatch(/line 2, at character 5001.*\n.*…1{40}2↵?\n.*…1{40}3↵?$/);
});

it("tells apart characters that look the same", () => {
  expect(shown("ol\u00e1\n", "ola\u0301\n", "exact")).toContain("ola\\u0301");
  expect(shown("a - b\n", "a \u2013 b\n")).toContain("are - (U+002D) and \u2013 (U+2013)");
});

it("hides a student's own words in a difference from a report that hides names", () => {
  const difference = { at: '["Sample"]', expected: '"item"', actual: '"item Student"' };
  const code = { call: "f()", expected: { returns: '"item"' }, actual: {}, difference };
  const shownToClass = masked({ code, expected: {}, actual: {}, finding: { kind: "value" } });
  expect(shownToClass.code.difference).toEqual({ at: '["•••"]', expected: '"item"', actual: '"item •••"' });
});
