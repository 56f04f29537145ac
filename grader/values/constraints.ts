import { contains, type Interval, intervalText } from "./interval.ts";
import { compareValues, keyOf } from "./order.ts";
import { heightOf } from "./tree.ts";
import {
  choicesOf,
  type GridType,
  itemType,
  levelType,
  optionType,
  type Parameter,
  type ScalarType,
  type TreeType,
  type Type,
  tableType,
  treeItemsType,
} from "./type.ts";
import { type Arguments, hasTag, itemsOf, toNumeric, type Value } from "./value.ts";

const RISING = "items in rising order";

/** A broken constraint, worded for the instructor. */
export interface Violation {
  /** Indices from the whole value down to the offending part. */
  path: number[];
  expected: string;
  found: string;
}

/** The first constraint that a plain value breaks. `scope` holds the arguments that bounds may name. */
export function violation(type: Type, value: Value, scope: Arguments): Violation | undefined {
  switch (type.kind) {
    case "none":
      return undefined;
    case "any":
      return type.leaf && violation(levelType(type.leaf, Array.isArray(value)), value, scope);
    case "optional":
      return value === null ? undefined : violation(type.of, value, scope);
    case "variant":
      return violation(optionType(type, value), itemsOf(value)[1] ?? null, scope);
    case "tree":
      return treeViolation(type, value, scope);
    case "function":
      return violation(tableType(type), value, scope);
    case "grid":
      return gridViolation(type, itemsOf(value), scope);
    case "tuple":
      if (itemsOf(value).length !== type.items.length)
        return broken(`${type.items.length} items`, itemsOf(value).length);
      if (type.linked) return argumentsViolation(type.linked, itemsOf(value), scope);
      return firstInside(itemsOf(value), (item, index) => violation(itemType(type, index), item, scope));
    case "list":
    case "set":
    case "dict":
      return (
        sizeViolation("length", type.length, itemsOf(value).length, scope) ??
        firstInside(itemsOf(value), (item) => violation(itemType(type, 0), item, scope)) ??
        arrangementViolation(type, itemsOf(value))
      );
    case "int":
    case "bigint":
    case "float":
    case "bool":
    case "str":
      return scalarViolation(type, value, scope);
  }
}

/** The first broken constraint of a whole call; the path starts with the parameter's position. */
export function argumentsViolation(
  params: readonly Parameter[],
  args: Value[],
  outer: Arguments = {},
): Violation | undefined {
  const scope: Arguments = { ...outer };
  return firstInside(args, (value, index) => {
    const param = params[index];
    if (!param) return broken(`${params.length} arguments`, args.length);
    scope[param.name] = value;
    return violation(param.type, value, scope);
  });
}

function scalarViolation(type: ScalarType, value: Value, scope: Arguments): Violation | undefined {
  if (type.oneOf && !type.oneOf.includes(value) && !type.oneOf.some((choice) => compareValues(choice, value) === 0)) {
    return broken(`one of ${type.oneOf.map(brief).join(", ")}`, value);
  }
  if (type.kind === "bool") return undefined;
  if (type.kind === "str") {
    if (!type.chars && !type.length) return undefined;
    const stray = type.chars && itemsOf(value).find((char) => !type.chars?.includes(char as string));
    if (stray) return broken(`only the characters ${brief(type.chars?.join("") ?? "")}`, stray);
    return sizeViolation("length", type.length, itemsOf(value).length, scope);
  }
  if (type.kind === "int" && hasTag(value, "$int"))
    return broken("an int within ±2^53 (declare bigint for more)", value);
  if (!type.range || contains(type.range, toNumeric(value) ?? Number.NaN, scope)) return undefined;
  return broken(`a number in ${intervalText(type.range)}`, value);
}

function treeViolation(type: TreeType, tree: Value, scope: Arguments): Violation | undefined {
  const items = itemsOf(tree);
  const inItems = violation(treeItemsType(type), items, scope);
  const isDisordered = inItems?.expected === RISING;
  return (
    sizeViolation("size", type.size, items.length, scope) ??
    sizeViolation("height", type.height, hasTag(tree, "$tree") ? heightOf(tree.shape) : 0, scope) ??
    (inItems && { ...inItems, path: [], ...(isDisordered && { expected: "a search tree, smaller items to the left" }) })
  );
}

function gridViolation(type: GridType, rows: Value[], scope: Arguments): Violation | undefined {
  const width = itemsOf(rows[0] ?? null).length;
  // Each kind of cell is checked once, which keeps large grids quick.
  const allowed = new Set(choicesOf(type.of)?.filter((choice) => !violation(type.of, choice, scope)));
  return (
    sizeViolation("row count", type.rows, rows.length, scope) ??
    (rows.length > 0 ? sizeViolation("column count", type.cols, width, scope) : undefined) ??
    firstInside(rows, (row) => {
      const cells = itemsOf(row);
      if (cells.length !== width) return broken(`a row of ${width} cells, like the first`, cells.length);
      if (allowed.size > 0 && [...new Set(cells)].every((cell) => allowed.has(cell))) return undefined;
      return firstInside(cells, (cell) => violation(type.of, cell, scope));
    })
  );
}

/** Where two items of a distinct collection must differ, if not as wholes. */
export function keyPosition(type: Type): number | undefined {
  if (type.kind === "dict") return 0;
  return type.kind === "list" ? type.uniqueBy : undefined;
}

export function distinctPart(type: Type, item: Value): Value {
  const position = keyPosition(type);
  return position === undefined ? item : (itemsOf(item)[position] ?? null);
}

function arrangementViolation(type: Type, items: Value[]): Violation | undefined {
  if (type.kind === "list" && type.sorted) {
    const at = items.findIndex((item, index) => index > 0 && compareValues(items[index - 1] ?? null, item) > 0);
    if (at >= 0) return { ...broken(RISING, items[at] ?? null), path: [at] };
  }
  if (type.kind === "list" && !type.unique) return undefined;
  const seen = new Set<string>();
  return firstInside(items, (item) => {
    const identity = distinctPart(type, item);
    const key = keyOf(identity);
    if (seen.has(key)) return { path: [], expected: "no repeats", found: `${brief(identity)} twice` };
    seen.add(key);
    return undefined;
  });
}

function sizeViolation(what: string, interval: Interval | undefined, size: number, scope: Arguments) {
  return interval && !contains(interval, size, scope)
    ? broken(`a ${what} of ${intervalText(interval)}`, size)
    : undefined;
}

function firstInside(items: Value[], check: (item: Value, index: number) => Violation | undefined) {
  for (let index = 0; index < items.length; index++) {
    const found = check(items[index] ?? null, index);
    if (found) return { ...found, path: [index, ...found.path] };
  }
  return undefined;
}

function broken(expected: string, found: Value): Violation {
  return { path: [], expected, found: brief(found) };
}

/** A value in a few characters, for an error message. */
export function brief(value: Value): string {
  const text = hasTag(value, "$int") ? value.$int : JSON.stringify(value);
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
