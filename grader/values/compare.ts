import { accentForm, composed } from "./accents.ts";
import { compareValues, orderedItems } from "./order.ts";
import { isNear } from "./tolerance.ts";
import { DEFAULT_TOLERANCE, itemType, levelType, someType, type Type } from "./type.ts";
import { hasTag, itemsOf, kindOf, toNumeric, type Value } from "./value.ts";

/** Whether two plain values of one declared type are the same answer. An accent may be composed or not. */
export function sameValue(type: Type, expected: Value, actual: Value): boolean {
  if (matches(type, expected, actual)) return true;
  const isDecomposed = [expected, actual].some((value) => accentForm(value).includes("decomposed"));
  return isDecomposed && matches(type, composed(expected), composed(actual));
}

function matches(type: Type, expected: Value, actual: Value): boolean {
  if (expected === actual) return true;
  if (type.kind === "any" && type.leaf) return matches(levelType(type.leaf, Array.isArray(expected)), expected, actual);
  if (type.kind === "optional") return matches(type.of, expected, actual);
  if (type.kind === "float") return isNearValue(expected, actual, type.tolerance);
  if (type.kind === "tree")
    return (
      shapeOf(expected) === shapeOf(actual) &&
      matches({ kind: "list", of: type.of }, itemsOf(expected), itemsOf(actual))
    );
  const kind = kindOf(expected);
  if (type.kind === "any" && (kind === "float" || kindOf(actual) === "float")) {
    return isNearValue(expected, actual, DEFAULT_TOLERANCE);
  }
  if (typeof expected !== "object" || expected === null || kind !== kindOf(actual) || kind === "other") return false;
  if (kind === "int") return JSON.stringify(expected) === JSON.stringify(actual);
  const anyOrder = type.kind === "list" && type.anyOrder === true;
  const inOrder = (value: Value): Value[] => (anyOrder ? itemsOf(value).toSorted(compareValues) : orderedItems(value));
  const wanted = inOrder(expected);
  const given = inOrder(actual);
  if (wanted.length !== given.length) return false;
  if (wanted.every((item, index) => matches(itemType(type, index), item, given[index] ?? null))) return true;
  return (
    (kind !== "list" || anyOrder) && sortsUnsteadily(itemType(type, 0)) && canPair(itemType(type, 0), wanted, given)
  );
}

function shapeOf(tree: Value): string | undefined {
  return hasTag(tree, "$tree") ? tree.shape : undefined;
}

function isNearValue(expected: Value, actual: Value, tolerance: number): boolean {
  const [wanted, given] = [expected, actual].map(toNumeric);
  if (wanted === undefined || given === undefined) return false;
  if (!Number.isFinite(Number(wanted)) || !Number.isFinite(Number(given)))
    return Object.is(Number(wanted), Number(given));
  return isNear(Number(wanted), Number(given), { absolute: tolerance, relative: tolerance });
}

function sortsUnsteadily(item: Type): boolean {
  return someType(item, (part) => part.kind === "float" || (part.kind === "list" && part.anyOrder === true));
}

/** Looks for a partner for each item, since rounding can sort two nearly equal items the other way round. */
function canPair(type: Type, wanted: Value[], given: Value[]): boolean {
  const free = [...given];
  return wanted.every((item) => {
    const partner = free.findIndex((other) => matches(type, item, other));
    return partner >= 0 && free.splice(partner, 1).length > 0;
  });
}
