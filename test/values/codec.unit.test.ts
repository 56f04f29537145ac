import fc from "fast-check";
import { expect, it } from "vitest";
import { sameValue } from "../../grader/values/compare.ts";
import { conform, tag } from "../../grader/values/conform.ts";
import { fromNative, toNative } from "../../grader/values/native.ts";
import { compareValues, keyOf } from "../../grader/values/order.ts";
import { fromFloat, fromInteger } from "../../grader/values/value.ts";
import { isValue } from "../../grader/values/wire.ts";

const INT = { kind: "int" };
const FLOAT = { kind: "float", tolerance: 1e-6 };
const scalar = fc.constantFrom(
  [INT, fc.maxSafeInteger()],
  [{ kind: "bigint" }, fc.bigInt().map(fromInteger)],
  [{ kind: "float", tolerance: 0 }, fc.double().map(fromFloat)],
  [{ kind: "bool" }, fc.boolean()],
  [{ kind: "str" }, fc.string({ unit: "binary", maxLength: 3 })],
);
const few = { maxLength: 3 };

/** Types, each with an arbitrary of its plain values. */
function types(depth) {
  if (depth === 0) return scalar;
  const inner = types(depth - 1);
  return fc.oneof(
    scalar,
    fc.tuple(inner, fc.boolean()).map(([[of, item], asTuple]) => [{ kind: "list", of, asTuple }, fc.array(item, few)]),
    inner.map(([of, item]) => [{ kind: "optional", of }, fc.option(item)]),
    fc.tuple(inner, inner).map(([[a, x], [b, y]]) => [{ kind: "tuple", items: [a, b] }, fc.tuple(x, y)]),
    scalar.map(([of, item]) => [
      { kind: "set", of },
      fc.uniqueArray(item, { ...few, selector: keyOf }).map(($set) => ({ $set })),
    ]),
    fc
      .tuple(scalar, inner)
      .map(([[keys, key], [values, item]]) => [
        { kind: "dict", keys, values },
        fc
          .uniqueArray(fc.tuple(key, item), { ...few, selector: ([first]) => keyOf(first) })
          .map(($dict) => ({ $dict })),
      ]),
  );
}
const typed = types(3).chain(([type, value]) => fc.tuple(fc.constant(type), value, value, value));
const always = (check) =>
  fc.assert(
    fc.property(typed, (drawn) => void check(...drawn)),
    { numRuns: 300 },
  );

it("carries a value over the wire unchanged", () =>
  always((type, value) => {
    const received = JSON.parse(JSON.stringify(tag(type, value)));
    expect(isValue(received)).toBe(true);
    expect(conform(type, received, "tuples")).toEqual({ value });
  }));

it("carries a value through JavaScript unchanged", () =>
  always((type, value) => expect(conform(type, fromNative(toNative(tag(type, value))), "arrays")).toEqual({ value })));

it("ignores the order of sets and dicts", () =>
  always((type, value) => {
    const turned = JSON.parse(JSON.stringify(value), (key, part) =>
      /^\$(set|dict)$/.test(key) ? part.reverse() : part,
    );
    expect([sameValue(type, value, turned), keyOf(turned)]).toEqual([true, keyOf(value)]);
  }));

it("orders totally, in agreement with equality", () =>
  always((type, a, b, c) => {
    expect(Math.sign(compareValues(a, b)) + Math.sign(compareValues(b, a))).toBe(0);
    expect(sameValue(type, a, b)).toBe(compareValues(a, b) === 0);
    expect(keyOf(a) === keyOf(b)).toBe(compareValues(a, b) === 0);
    const [least, , most] = [a, b, c].sort(compareValues);
    expect(compareValues(least, most)).toBeLessThanOrEqual(0);
  }));

it("does not take a Set that holds equal arrays for a set", () => {
  const type = { kind: "set", of: { kind: "tuple", items: [INT] } };
  expect(conform(type, fromNative(new Set([[1], [1]])), "arrays").mismatch).toMatchObject({ actualName: "multiset" });
  expect(conform(type, fromNative(new Set([[1], [2]])), "arrays").mismatch).toBeUndefined();
});

it("orders text by code point", () => expect(compareValues("\uffff", "😀")).toBeLessThan(0));

it.each([
  [INT, true, "bool"],
  [INT, "1", "str"],
  [INT, { $float: "2" }, "float"],
  [{ kind: "list", of: INT }, { $tuple: [] }, "tuple"],
  [{ kind: "list", of: INT }, [1, null], "none"],
])("does not take for %j the answer %j", (type, answer, actual) => {
  expect(conform(type, answer, "tuples").mismatch).toMatchObject({ actual });
});

it.each([
  [0, 9e-7, true],
  [0, 2e-6, false],
  [1e9, 1e9 + 900, true],
  [1e9, 1e9 + 1100, false],
  [1, { $float: "nan" }, false],
  [{ $float: "inf" }, 1e308, false],
])("compares the floats %j and %j", (expected, actual, same) => expect(sameValue(FLOAT, expected, actual)).toBe(same));

it.each([[{ $int: "1.5" }], [{ $set: 1 }], [{ $dict: [[1]] }], [{ $int: "1", more: 1 }], [2 ** 53], [{}]])(
  "refuses %j from the wire",
  (data) => expect(isValue(data)).toBe(false),
);
