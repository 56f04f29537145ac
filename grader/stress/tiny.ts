/*
 * Every small input, smallest first. A value's size is its distance from the simplest of its type: a number's rank
 * in 0, 1, -1, 2, …; a collection's or a tree's extra items plus their sizes; a grid's extra cells.
 */
import { violation } from "../values/constraints.ts";
import type { Interval } from "../values/interval.ts";
import { keyOf } from "../values/order.ts";
import {
  cellsOf,
  choicesOf,
  collect,
  type FloatType,
  type GridType,
  gridOf,
  type IntegerType,
  levelType,
  optionType,
  type Parameter,
  type TreeType,
  type Type,
  tableType,
  treeItemsType,
} from "../values/type.ts";
import { type Arguments, fromInteger, itemsOf, toNumeric, type Value } from "../values/value.ts";
import type { SizedType } from "./arrange.ts";
import { ANY_SHAPES, clamp, floatSpan, integerSpan, lengthSpan, partType, sideSpan } from "./bounds.ts";
import { everyShape } from "./trees.ts";

const MAX_SIZE = 400;
const MAX_TINY_ITEMS = 64;

export class Enumerator {
  /** Bounds the search where constraints make most sizes empty. */
  private work = 300_000;

  /** `maxSide` keeps grids squarish, so that the budget is not spent on long single rows. */
  constructor(
    private readonly params: readonly Parameter[],
    private readonly maxSide = Number.POSITIVE_INFINITY,
  ) {}

  /** Inputs of size under `below`. Some may break `sorted` or `unique`: the caller filters. */
  *inputs(below = MAX_SIZE): Generator<Value[]> {
    for (let size = 0; size < Math.min(below, MAX_SIZE) && this.work > 0; size++)
      yield* this.argumentsOfSize(this.params, size, {});
  }

  private *argumentsOfSize(
    [param, ...later]: readonly Parameter[],
    size: number,
    scope: Arguments,
  ): Generator<Value[]> {
    if (!param) {
      if (size === 0) yield [];
      return;
    }
    const restIsFree = later.every(({ type }) => isPosition(type));
    for (let own = restIsFree ? size : 0; own <= size && this.work-- > 0; own++) {
      for (const value of this.ofSize(param.type, own, scope)) {
        for (const rest of this.argumentsOfSize(later, size - own, { ...scope, [param.name]: value }))
          yield [value, ...rest];
      }
    }
  }

  private *ofSize(type: Type, size: number, scope: Arguments): Generator<Value> {
    if (this.work-- <= 0) return;
    if (isPosition(type)) return yield* size === 0 ? positions(type, scope) : [];
    const choices = choicesOf(type);
    if (choices) return yield* choices.slice(size, size + 1);
    switch (type.kind) {
      case "int":
      case "bigint":
      case "float":
        return yield* numberOfRank(type, size, scope);
      case "none":
        return yield* size === 0 ? [null] : [];
      case "any":
        for (const shape of type.leaf ? [type.leaf, levelType(type.leaf, true)] : ANY_SHAPES)
          yield* this.ofSize(shape, size, scope);
        return;
      case "optional":
        return yield* size === 0 ? [null] : this.ofSize(type.of, size - 1, scope);
      case "tuple":
        return yield* type.linked
          ? this.argumentsOfSize(type.linked, size, scope)
          : this.sequences(type.items, size, scope);
      case "variant":
        for (const option of type.options)
          for (const payload of this.ofSize(option.type, size, scope)) yield [option.name, payload];
        return;
      case "grid":
        return yield* this.grids(type, size, scope);
      case "tree":
        return yield* this.trees(type, size, scope);
      case "function":
        return yield* this.ofSize(tableType(type), size, scope);
      case "bool":
        return;
      case "str":
      case "list":
      case "set":
      case "dict":
        return yield* this.collections(type, size, scope);
    }
  }

  private *collections(type: SizedType, size: number, scope: Arguments): Generator<Value> {
    const { min, max } = lengthSpan(type.length, scope);
    for (let length = min; length <= Math.min(max, min + size, MAX_TINY_ITEMS); length++) {
      const types = new Array<Type>(length).fill(partType(type));
      for (const items of this.sequences(types, size - (length - min), scope)) yield collect(type, items);
    }
  }

  /** Items that break a constraint are dropped here, before they are multiplied by the shapes. */
  private *trees(type: TreeType, size: number, scope: Arguments): Generator<Value> {
    const listType = treeItemsType(type);
    for (const items of this.collections(listType, size, scope)) {
      if (violation(listType, items, scope)) continue;
      for (const shape of everyShape(itemsOf(items).length, type.layout)) {
        if (this.work-- <= 0) return;
        yield { $tree: itemsOf(items), shape };
      }
    }
  }

  private *sequences([first, ...rest]: Type[], size: number, scope: Arguments): Generator<Value[]> {
    if (!first) return yield* size === 0 ? [[]] : [];
    for (let own = rest.length === 0 ? size : 0; own <= size && this.work > 0; own++) {
      for (const value of this.ofSize(first, own, scope)) {
        for (const others of this.sequences(rest, size - own, scope)) yield [value, ...others];
      }
    }
  }

  private *grids(type: GridType, size: number, scope: Arguments): Generator<Value> {
    const down = sideSpan(type.rows, scope);
    const across = sideSpan(type.cols, scope);
    const least = down.min * across.min;
    const choices = choicesOf(type.of);
    const longest = Math.min(this.maxSide, least + size + 1);
    for (let rows = down.min; rows <= clamp(longest, down); rows++) {
      for (let cols = across.min; cols <= clamp(longest, across); cols++) {
        const spare = size - (rows * cols - least);
        if (spare < 0 || (choices && spare > 0) || rows * cols > MAX_TINY_ITEMS) continue;
        const fillings = choices
          ? everyFilling(choices, rows * cols)
          : this.sequences(new Array(rows * cols).fill(type.of), spare, scope);
        for (const cells of fillings) {
          yield gridOf(
            type,
            Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)),
          );
        }
      }
    }
  }
}

/** Those with the fewest filled cells first. */
function* everyFilling(choices: Value[], length: number): Generator<Value[]> {
  const [blank = null, ...others] = choices;
  function* withFilled(cells: number, filled: number): Generator<Value[]> {
    if (filled === 0) return yield new Array(cells).fill(blank);
    for (const other of others) for (const rest of withFilled(cells - 1, filled - 1)) yield [other, ...rest];
    if (cells > filled) for (const rest of withFilled(cells - 1, filled)) yield [blank, ...rest];
  }
  for (let filled = 0; filled <= length; filled++) yield* withFilled(length, filled);
}

/** An index into an earlier argument adds nothing to an input's size: all its values are tried together. */
function isPosition(type: Type): type is IntegerType & { range: Interval } {
  if (type.kind !== "int" || type.oneOf || type.range?.min?.constant !== 0n) return false;
  const measure = type.range.max?.argument?.measure;
  return measure === "length" || measure === "width";
}

function* positions(type: IntegerType, scope: Arguments): Generator<Value> {
  const { min, max } = integerSpan(type, scope);
  for (let position = min; position <= max; position++) yield Number(position);
}

function numberOfRank(type: IntegerType | FloatType, rank: number, scope: Arguments): Value[] {
  const steps = rank % 2 === 1 ? (rank + 1) / 2 : -rank / 2;
  if (type.kind === "float") {
    const span = floatSpan(type, scope);
    const value = clamp(0, span) + (span.min >= 0 ? rank : span.max <= 0 ? -rank : steps) / 2;
    return clamp(value, span) === value ? [value] : [];
  }
  const span = integerSpan(type, scope);
  const value = clamp(0n, span) + BigInt(span.min >= 0n ? rank : span.max <= 0n ? -rank : steps);
  return value >= span.min && value <= span.max ? [fromInteger(value)] : [];
}

/** The size at which the enumerator gives this input, or a little more. */
export function inputSize(params: readonly Parameter[], args: readonly Value[], outer: Arguments = {}): number {
  const scope: Arguments = { ...outer };
  return params.reduce((sum, { name, type }, index) => {
    scope[name] = args[index] ?? null;
    return sum + sizeOf(type, args[index] ?? null, scope);
  }, 0);
}

function sizeOf(type: Type, value: Value, scope: Arguments): number {
  if (value === null || isPosition(type)) return 0;
  const sum = (items: Value[], typeAt: (index: number) => Type): number =>
    items.reduce<number>((total, item, index) => total + sizeOf(typeAt(index), item, scope), 0);
  const choices = choicesOf(type);
  if (choices)
    return Math.max(0, choices.includes(value) ? choices.indexOf(value) : choices.map(keyOf).indexOf(keyOf(value)));
  switch (type.kind) {
    case "int":
    case "bigint":
    case "float": {
      const { min, max } = type.kind === "float" ? floatSpan(type, scope) : integerSpan(type, scope);
      const offset =
        (Number(toNumeric(value)) - clamp(0, { min: Number(min), max: Number(max) })) * (type.kind === "float" ? 2 : 1);
      return min >= 0 || max <= 0 ? Math.abs(offset) : offset > 0 ? 2 * offset - 1 : -2 * offset;
    }
    case "variant":
      return sizeOf(optionType(type, value), itemsOf(value)[1] ?? null, scope);
    case "optional":
      return 1 + sizeOf(type.of, value, scope);
    case "tuple":
      if (type.linked) return inputSize(type.linked, itemsOf(value), scope);
      return sum(itemsOf(value), (index) => type.items[index] ?? type);
    case "tree":
      return sizeOf(treeItemsType(type), itemsOf(value), scope);
    case "function":
      return sizeOf(tableType(type), value, scope);
    case "grid": {
      const cells = cellsOf(value).flat();
      const least = sideSpan(type.rows, scope).min * sideSpan(type.cols, scope).min;
      return cells.length - least + (choicesOf(type.of) ? 0 : sum(cells, () => type.of));
    }
    case "none":
    case "any":
    case "bool":
      return keyOf(value).length - 1;
    case "str":
    case "list":
    case "set":
    case "dict": {
      const part = partType(type);
      return itemsOf(value).length - lengthSpan(type.length, scope).min + sum(itemsOf(value), () => part);
    }
  }
}
