import { blankerGrids, cuts, narrowerGrids, without } from "../../reference/shrink-grid.ts";
import { keyOf } from "../values/order.ts";
import {
  byName,
  cellsOf,
  choicesOf,
  collect,
  type FunctionType,
  type GridType,
  gridOf,
  levelType,
  optionType,
  type Parameter,
  type Type,
  tableType,
  treeItemsType,
} from "../values/type.ts";
import { type Arguments, fromInteger, hasTag, itemsOf, toNumeric, type Value } from "../values/value.ts";
import { arrange, isSized } from "./arrange.ts";
import { clamp, floatSpan, integerSpan, lengthSpan, partType, sideSpan } from "./bounds.ts";
import { follow, type Smaller } from "./follow.ts";
import { smallerTrees } from "./trees.ts";
import { dimensionsSetBy } from "./weight.ts";

/** Arguments with something cut from one of them, the boldest first. Those that depend on it follow. */
export function* shorterArguments(params: readonly Parameter[], args: Value[], outer: Arguments): Generator<Value[]> {
  const scope = { ...outer, ...byName(params, args) };
  for (const [index, { name, type }] of params.entries()) {
    const value = args[index] ?? null;
    const shorter = dimensionsSetBy(name, params) ? lowerCounts(type, value, scope) : shorterValues(type, value, scope);
    for (const smaller of shorter) yield follow(params, args, index, smaller, outer);
  }
}

/** Arguments of which one has simpler contents, the boldest first. Those that depend on it follow. */
export function* simplerArguments(params: readonly Parameter[], args: Value[], outer: Arguments): Generator<Value[]> {
  const scope = { ...outer, ...byName(params, args) };
  for (const [index, { type }] of params.entries()) {
    for (const value of simplerValues(type, args[index] ?? null, scope))
      yield follow(params, args, index, { value }, outer);
  }
}

/** A count is lowered by each cut that could be made in what it counts, so that any item can go, and not only the last. */
function* lowerCounts(type: Type, count: Value, scope: Arguments): Generator<Smaller> {
  if (type.kind !== "int" || type.oneOf || typeof count !== "number") return;
  const least = Math.max(Number(integerSpan(type, scope).min), 0);
  for (const cut of cuts(count, least)) yield { value: count - cut.count, counted: cut };
}

/** Values with items, nodes, rows or columns removed, the boldest first. */
function* shorterValues(type: Type, value: Value, scope: Arguments): Generator<Smaller> {
  if (value === null || choicesOf(type)) return;
  if (type.kind === "optional") return yield* shorterValues(type.of, value, scope);
  if (type.kind === "grid") {
    const narrower = narrowerGrids(cellsOf(value), sideSpan(type.rows, scope).min, sideSpan(type.cols, scope).min);
    for (const { cells, rowCut, colCut } of narrower)
      yield { value: gridOf(type, cells), length: rowCut, width: colCut };
  } else if (type.kind === "tree" && hasTag(value, "$tree")) {
    for (const tree of smallerTrees(value, type.layout, lengthSpan(type.size, scope).min)) yield { value: tree };
  } else if (isSized(type)) {
    const items = itemsOf(value);
    for (const cut of cuts(items.length, lengthSpan(type.length, scope).min))
      yield { value: collect(type, without(items, cut)), length: cut };
  }
}

/** Values of the same length with simpler contents, the boldest first. */
function* simplerValues(type: Type, value: Value, scope: Arguments): Generator<Value> {
  if (value === null) return;
  const choices = choicesOf(type);
  if (choices) return yield* choices.slice(0, Math.max(0, choices.map(keyOf).indexOf(keyOf(value))));
  switch (type.kind) {
    case "int":
    case "bigint": {
      const integer = BigInt(toNumeric(value) ?? 0);
      for (const nearer of integersToward(clamp(0n, integerSpan(type, scope)), integer)) yield fromInteger(nearer);
      return;
    }
    case "float":
      return yield* simplerFloats(clamp(0, floatSpan(type, scope)), Number(toNumeric(value)));
    case "optional":
      yield null;
      return yield* simplerValues(type.of, value, scope);
    case "tuple":
      if (type.linked) {
        yield* shorterArguments(type.linked, itemsOf(value), scope);
        return yield* simplerArguments(type.linked, itemsOf(value), scope);
      }
      return yield* withSimplerItem(itemsOf(value), (index) => type.items[index] ?? type, scope);
    case "variant":
      for (const payload of allSmaller(optionType(type, value), itemsOf(value)[1] ?? null, scope))
        yield itemsOf(value).with(1, payload);
      return;
    case "tree":
      if (!hasTag(value, "$tree")) return;
      for (const items of simplerValues(treeItemsType(type), value.$tree, scope))
        yield { ...value, $tree: itemsOf(items) };
      return;
    case "function":
      return yield* simplerTables(type, value, scope);
    case "grid":
      return yield* simplerGrids(type, cellsOf(value), scope);
    case "any":
      if (!type.leaf) return yield* simplerAnything(value, scope);
      if (Array.isArray(value)) yield* value.slice(0, 4);
      return yield* allSmaller(levelType(type.leaf, Array.isArray(value)), value, scope);
    case "none":
    case "bool":
      return;
    case "str":
    case "list":
    case "set":
    case "dict":
      for (const items of withSimplerItem(itemsOf(value), () => partType(type), scope)) yield arrange(type, items);
  }
}

function* allSmaller(type: Type, value: Value, scope: Arguments): Generator<Value> {
  for (const shorter of shorterValues(type, value, scope)) yield shorter.value;
  yield* simplerValues(type, value, scope);
}

export function* integersToward(origin: bigint, value: bigint): Generator<bigint> {
  for (let gap = value - origin; gap !== 0n; gap /= 2n) yield value - gap;
  if (origin === 0n && value < 0n) yield -value;
}

function* simplerFloats(origin: number, value: number): Generator<Value> {
  if (value === origin) return;
  yield origin;
  if (!Number.isFinite(value)) return;
  if (Number.isInteger(value)) {
    for (const nearer of integersToward(BigInt(Math.trunc(origin)), BigInt(value)))
      if (Number(nearer) !== value) yield Number(nearer);
    return;
  }
  const rounded = [0, 1, 2, 4].map((decimals) => Number(value.toFixed(decimals)) + 0);
  yield* [Math.trunc(value) + 0, ...rounded].filter(
    (other) => Number.isInteger(other) || String(other).length < String(value).length,
  );
  const whole = BigInt(Math.trunc(value));
  for (const nearer of integersToward(0n, whole)) {
    if (nearer !== -whole) yield Number((value - Number(whole - nearer)).toPrecision(12));
  }
}

function* simplerAnything(value: Value, scope: Arguments): Generator<Value> {
  if (Number.isInteger(value)) return yield* allSmaller({ kind: "int" }, value, scope);
  if (typeof value === "string") return yield* allSmaller({ kind: "str" }, value, scope);
  if (!Array.isArray(value)) return;
  yield* value.slice(0, 4);
  yield* allSmaller({ kind: "list", of: { kind: "any" } }, value, scope);
}

/** A constant function is the simplest, whichever of its results it keeps. */
function* simplerTables(type: FunctionType, table: Value, scope: Arguments): Generator<Value> {
  const results = itemsOf(itemsOf(table)[0] ?? []).map((row) => itemsOf(row)[1] ?? null);
  for (const result of new Map(results.map((one) => [keyOf(one), one])).values()) yield [[], result];
  yield* simplerValues(tableType(type), table, scope);
}

function* simplerGrids(type: GridType, cells: Value[][], scope: Arguments): Generator<Value> {
  const choices = choicesOf(type.of);
  if (choices) for (const blanker of blankerGrids(cells, choices[0] ?? null)) yield gridOf(type, blanker);
  if (choices && choices.length <= 2) return;
  for (const [index, row] of cells.entries()) {
    for (const simpler of withSimplerItem(row, () => type.of, scope)) yield gridOf(type, cells.with(index, simpler));
  }
}

function* withSimplerItem(items: Value[], typeAt: (index: number) => Type, scope: Arguments): Generator<Value[]> {
  for (const [index, item] of items.entries()) {
    for (const smaller of allSmaller(typeAt(index), item, scope)) yield items.with(index, smaller);
  }
}
