import { compareValues, orderedItems } from "./order.ts";
import { DEFAULT_TOLERANCE, itemType, levelType, someType, type Type } from "./type.ts";
import { itemsOf, kindOf, toNumeric, type Value } from "./value.ts";

/** Whether two plain values of one declared type are the same answer. */
export function sameValue(type: Type, expected: Value, actual: Value): boolean {
  if (expected === actual) return true;
  if (type.kind === "any" && type.leaf)
    return sameValue(levelType(type.leaf, Array.isArray(expected)), expected, actual);
  if (type.kind === "optional") return sameValue(type.of, expected, actual);
  if (type.kind === "float") return closeEnough(expected, actual, type.tolerance);
  const kind = kindOf(expected);
  if (type.kind === "any" && (kind === "float" || kindOf(actual) === "float")) {
    return closeEnough(expected, actual, DEFAULT_TOLERANCE);
  }
  if (typeof expected !== "object" || expected === null || kind !== kindOf(actual) || kind === "other") return false;
  if (kind === "int") return JSON.stringify(expected) === JSON.stringify(actual);
  const anyOrder = type.kind === "list" && type.anyOrder === true;
  const inOrder = (value: Value): Value[] => (anyOrder ? itemsOf(value).toSorted(compareValues) : orderedItems(value));
  const [wanted, given] = [inOrder(expected), inOrder(actual)];
  if (wanted.length !== given.length) return false;
  if (wanted.every((item, index) => sameValue(itemType(type, index), item, given[index] ?? null))) return true;
  return (
    (kind !== "list" || anyOrder) && sortsUnsteadily(itemType(type, 0)) && canPair(itemType(type, 0), wanted, given)
  );
}

function closeEnough(expected: Value, actual: Value, tolerance: number): boolean {
  const [a, b] = [toNumeric(expected), toNumeric(actual)];
  if (a === undefined || b === undefined) return false;
  const [wanted, given] = [Number(a), Number(b)];
  if (!Number.isFinite(wanted) || !Number.isFinite(given)) return Object.is(wanted, given);
  return Math.abs(wanted - given) <= tolerance * Math.max(1, Math.abs(wanted));
}

function sortsUnsteadily(item: Type): boolean {
  return someType(item, (part) => part.kind === "float" || (part.kind === "list" && part.anyOrder === true));
}

// Rounding can sort two nearly equal items the other way round, so each looks for its partner.
function canPair(type: Type, wanted: Value[], given: Value[]): boolean {
  const free = [...given];
  return wanted.every((item) => {
    const partner = free.findIndex((other) => sameValue(type, item, other));
    return partner >= 0 && free.splice(partner, 1).length > 0;
  });
}
