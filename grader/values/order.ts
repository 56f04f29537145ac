import { hasTag, itemsOf, kindOf, toNumeric, type Value } from "./value.ts";

const KINDS = ["none", "bool", "int", "str", "list", "set", "dict", "other"];

/** A total order on plain values, which is Python's wherever Python has one. */
export function compareValues(a: Value, b: Value): number {
  if (a === b) return 0;
  const byKind = rank(a) - rank(b);
  if (byKind !== 0) return byKind;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (x !== undefined && y !== undefined) {
    return x < y ? -1 : x > y ? 1 : Number(Number.isNaN(x)) - Number(Number.isNaN(y));
  }
  if (typeof a === "boolean") return a ? 1 : -1;
  if (typeof a === "string" && typeof b === "string") return compareText(a, b);
  const byShape = hasTag(a, "$tree") && hasTag(b, "$tree") ? compareText(a.shape, b.shape) : 0;
  return byShape || compareItems(orderedItems(a), orderedItems(b));
}

/** The items of a collection; those of a set or dict are sorted, because their order means nothing. */
export function orderedItems(value: Value): Value[] {
  const unordered = hasTag(value, "$set") || hasTag(value, "$dict");
  return unordered ? itemsOf(value).toSorted(compareValues) : itemsOf(value);
}

/** The same text for equal plain values, and different texts otherwise. */
export function keyOf(value: Value): string {
  const text = JSON.stringify(value);
  if (!text.includes('{"$')) return text;
  return JSON.stringify(value, (tag, part) =>
    tag === "$set" || tag === "$dict" ? part.toSorted(compareValues) : part,
  );
}

function rank(value: Value): number {
  const kind = kindOf(value);
  return KINDS.indexOf(kind === "float" ? "int" : kind === "tuple" ? "list" : kind);
}

/** Compares by code point. JavaScript's own `<` goes by UTF-16 unit, which puts an emoji before some letters. */
function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function compareItems(a: Value[], b: Value[]): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    const order = compareValues(a[index] ?? null, b[index] ?? null);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
