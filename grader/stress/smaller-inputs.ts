import { type Cut, without } from "../../reference/shrink-grid.ts";
import { violation } from "../values/constraints.ts";
import type { Interval } from "../values/interval.ts";
import { byName, cellsOf, collect, gridOf, type Parameter, type Type } from "../values/type.ts";
import { type Arguments, fromInteger, hasTag, itemsOf, toNumeric, type Value } from "../values/value.ts";
import { clamp, integerSpan, lengthSpan, sideSpan } from "./bounds.ts";
import { integersToward, isSized, type Smaller, shorterValues, simplerValues } from "./smaller.ts";
import { withoutNodes } from "./trees.ts";

/** Inputs one step smaller, the boldest first. A few may break a constraint: the caller filters. */
export function* smallerInputs(params: readonly Parameter[], args: Value[]): Generator<Value[]> {
  const scope = byName(params, args);
  for (const [index, { type }] of params.entries()) {
    for (const shorter of shorterValues(type, args[index] ?? null, scope)) yield follow(params, args, index, shorter);
  }
  yield* withEqualNumbersLowered(args);
  for (const [index, { type }] of params.entries()) {
    for (const value of simplerValues(type, args[index] ?? null, scope)) yield follow(params, args, index, { value });
  }
}

/** Changes one argument, and keeps those that depend on it valid. */
function follow(params: readonly Parameter[], args: Value[], changed: number, smaller: Smaller): Value[] {
  const next = args.with(changed, smaller.value);
  const made = new Map([[params[changed]?.name, smaller]]);
  for (let index = changed + 1; index < params.length; index++) {
    const { name, type } = params[index] as Parameter;
    const cutOf = (interval?: Interval): Cut | undefined => {
      const argument = interval?.max?.argument;
      return argument && argument.measure !== "value" ? made.get(argument.name)?.[argument.measure] : undefined;
    };
    const adjusted = adjust(type, next[index] ?? null, cutOf, byName(params, next));
    next[index] = adjusted.value;
    made.set(name, adjusted);
  }
  return next;
}

function adjust(type: Type, value: Value, cutOf: (interval?: Interval) => Cut | undefined, scope: Arguments): Smaller {
  if (value === null) return { value };
  if (type.kind === "optional") return adjust(type.of, value, cutOf, scope);
  if ((type.kind === "int" || type.kind === "bigint") && type.range) {
    // An index is moved by what was cut before it, so that it goes on pointing at the same item.
    const { start = 0, count = 0 } = cutOf(type.range) ?? {};
    const integer = BigInt(toNumeric(value) ?? 0);
    const moved = integer - BigInt(clamp(Number(integer) - start, { min: 0, max: count }));
    return { value: fromInteger(clamp(moved, integerSpan(type, scope))) };
  }
  if (!violation(type, value, scope)) return { value };
  if (type.kind === "grid") {
    const cells = cellsOf(value);
    const length = cutOf(type.rows) ?? tail(cells.length, sideSpan(type.rows, scope).max);
    const width = cutOf(type.cols) ?? tail(cells[0]?.length ?? 0, sideSpan(type.cols, scope).max);
    return {
      value: gridOf(
        type,
        without(cells, length).map((row) => without(row, width)),
      ),
      length,
      width,
    };
  }
  if (type.kind === "tree" && hasTag(value, "$tree")) {
    const length = tail(value.$tree.length, lengthSpan(type.size, scope).max);
    return { value: withoutNodes(value, length, type.layout), length };
  }
  if (!isSized(type)) return { value };
  const length = cutOf(type.length) ?? tail(itemsOf(value).length, lengthSpan(type.length, scope).max);
  return { value: collect(type, without(itemsOf(value), length)), length };
}

function tail(length: number, most: number): Cut {
  return { start: most, count: Math.max(length - most, 0) };
}

/** A mistake that needs two equal numbers survives only if both get smaller at once. */
function* withEqualNumbersLowered(args: Value[]): Generator<Value[]> {
  const parts: unknown[] = args.map((arg) => (hasTag(arg, "$tree") ? arg.$tree : arg));
  const numbers = parts.flat(4).filter((item): item is number => Number.isInteger(item) && item !== 0);
  if (numbers.length > 50) return;
  for (const repeated of new Set(numbers.filter((number, index) => numbers.indexOf(number) !== index))) {
    for (const nearer of integersToward(0n, BigInt(repeated))) {
      const replace = (value: Value): Value => {
        if (hasTag(value, "$tree")) return { ...value, $tree: value.$tree.map(replace) };
        return Array.isArray(value) ? value.map(replace) : value === repeated ? Number(nearer) : value;
      };
      yield args.map(replace);
    }
  }
}
