// When one argument gets smaller, keeps valid those that it bounds.

import { type Cut, without } from "../../reference/shrink-grid.ts";
import { violation } from "../values/constraints.ts";
import type { Interval } from "../values/interval.ts";
import {
  byName,
  cellsOf,
  collect,
  type GridType,
  gridOf,
  itemType,
  optionType,
  type Parameter,
  type Type,
} from "../values/type.ts";
import { type Arguments, fromInteger, hasTag, itemsOf, toNumeric, type Value } from "../values/value.ts";
import { isSized } from "./arrange.ts";
import { clamp, integerSpan, lengthSpan, sideSpan } from "./bounds.ts";
import { withoutNodes } from "./trees.ts";

/** A simpler value, and what was cut from it, for the sake of arguments that index it or share its length. */
export interface Smaller {
  value: Value;
  length?: Cut;
  width?: Cut;
  /** For a count: what goes from all that it counts. */
  counted?: Cut;
}

/** What bounds are measured against: the values so far by name, and what was cut from each. */
interface Earlier {
  scope: Arguments;
  changes: ReadonlyMap<string, Smaller>;
}

/** Changes one argument, and keeps those that depend on it valid. */
export function follow(
  params: readonly Parameter[],
  args: Value[],
  changed: number,
  smaller: Smaller,
  outer: Arguments,
): Value[] {
  const kept = [...args.slice(0, changed), smaller.value];
  const earlier = {
    scope: { ...outer, ...byName(params, kept) },
    changes: new Map([[params[changed]?.name ?? "", smaller]]),
  };
  return [...kept, ...adjustInTurn(params.slice(changed + 1), args.slice(changed + 1), earlier)];
}

function adjustInTurn(params: readonly Parameter[], args: Value[], earlier: Earlier): Value[] {
  const scope = { ...earlier.scope };
  const changes = new Map(earlier.changes);
  return params.map(({ name, type }, index) => {
    const adjusted = adjust(type, args[index] ?? null, { scope, changes });
    scope[name] = adjusted.value;
    changes.set(name, adjusted);
    return adjusted.value;
  });
}

function adjust(type: Type, value: Value, earlier: Earlier): Smaller {
  const { scope } = earlier;
  if (value === null) return { value };
  if (type.kind === "optional") return adjust(type.of, value, earlier);
  if ((type.kind === "int" || type.kind === "bigint") && type.range) {
    // An index is moved by what was cut before it, so that it goes on pointing at the same item.
    const cut = cutOf(type.range, earlier);
    const integer = BigInt(toNumeric(value) ?? 0);
    const moved = integer - BigInt(cut ? clamp(Number(integer) - cut.start, { min: 0, max: cut.count }) : 0);
    return { value: fromInteger(clamp(moved, integerSpan(type, scope))) };
  }
  if (!violation(type, value, scope)) return { value };
  if (type.kind === "grid") return adjustGrid(type, cellsOf(value), earlier);
  if (type.kind === "tree" && hasTag(value, "$tree")) {
    const length = tail(value.$tree.length, lengthSpan(type.size, scope).max);
    return { value: withoutNodes(value, length, type.layout), length };
  }
  const items = itemsOf(value);
  if (type.kind === "variant")
    return { value: items.with(1, adjust(optionType(type, value), items[1] ?? null, earlier).value) };
  if (type.kind === "tuple" && type.linked) return { value: adjustInTurn(type.linked, items, earlier) };
  const adjustEach = (some: Value[]): Value[] =>
    some.map((item, index) => adjust(itemType(type, index), item, earlier).value);
  if (type.kind === "tuple") return { value: adjustEach(items) };
  if (!isSized(type)) return { value };
  const length = cutOf(type.length, earlier) ?? tail(items.length, lengthSpan(type.length, scope).max);
  return { value: collect(type, adjustEach(without(items, length))), length };
}

function adjustGrid(type: GridType, cells: Value[][], earlier: Earlier): Smaller {
  const length = cutOf(type.rows, earlier) ?? tail(cells.length, sideSpan(type.rows, earlier.scope).max);
  const width = cutOf(type.cols, earlier) ?? tail(cells[0]?.length ?? 0, sideSpan(type.cols, earlier.scope).max);
  const kept = without(cells, length).map((row) => without(row, width));
  return { value: gridOf(type, kept), length, width };
}

/** What was cut from the argument that bounds this interval from above, if anything was. */
function cutOf(interval: Interval | undefined, { changes }: Earlier): Cut | undefined {
  const argument = interval?.max?.argument;
  return argument && changes.get(argument.name)?.[argument.measure === "value" ? "counted" : argument.measure];
}

function tail(length: number, most: number): Cut {
  return { start: most, count: Math.max(length - most, 0) };
}
