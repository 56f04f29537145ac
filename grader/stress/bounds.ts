import { type Interval, resolve } from "../values/interval.ts";
import type { FloatType, IntegerType, TextType, Type } from "../values/type.ts";
import type { Arguments } from "../values/value.ts";

// What generation uses where a constraint is absent. docs/problem-format.md lists these.
const SPREAD = { int: 100n, bigint: 10n ** 20n, float: 100 };
const EXTRA_LENGTH = 10;
const EXTRA_SIDE = 7;
const CHARS = [..."abcxyzAB019 .-"];

/** What stands in for a value of type `any`. */
export const ANY_SHAPES: Type[] = [{ kind: "int" }, { kind: "str" }, { kind: "list", of: { kind: "int" } }];

export interface Span<N> {
  min: N;
  max: N;
}

export function integerSpan({ kind, range }: IntegerType, scope: Arguments): Span<bigint> {
  const ends = resolve(range, scope);
  const min = whole(ends.min, Math.ceil);
  const max = whole(ends.max, Math.floor);
  const spread = SPREAD[kind];
  return {
    min: min ?? (max !== undefined && max < 0n ? max - spread : -spread),
    max: max ?? (min !== undefined && min > 0n ? min + spread : spread),
  };
}

function whole(end: number | bigint | undefined, round: (number: number) => number): bigint | undefined {
  return typeof end === "number" ? BigInt(round(end)) : end;
}

export function floatSpan({ range }: FloatType, scope: Arguments): Span<number> {
  const { min, max } = resolve(range, scope);
  return {
    min: Number(min ?? Math.min(Number(max ?? 0), 0) - SPREAD.float),
    max: Number(max ?? Math.max(Number(min ?? 0), 0) + SPREAD.float),
  };
}

export function lengthSpan(length: Interval | undefined, scope: Arguments): Span<number> {
  return sizeSpan(length, scope, 0, EXTRA_LENGTH);
}

export function sideSpan(side: Interval | undefined, scope: Arguments): Span<number> {
  return sizeSpan(side, scope, 1, EXTRA_SIDE);
}

function sizeSpan(size: Interval | undefined, scope: Arguments, least: number, extra: number): Span<number> {
  const ends = resolve(size, scope);
  const min = Math.max(Number(ends.min ?? Math.min(least, Number(ends.max ?? least))), 0);
  return { min, max: Math.max(Number(ends.max ?? min + extra), min) };
}

/** The type of the items from which a collection or a text is generated. */
export function partType(type: Type): Type {
  if (type.kind === "str") return { kind: "str", oneOf: charsOf(type) };
  if (type.kind === "dict") return { kind: "tuple", items: [type.keys, type.values] };
  return "of" in type ? type.of : type;
}

export function charsOf({ chars }: TextType): string[] {
  return chars ?? CHARS;
}

export function clamp<N extends number | bigint>(value: N, { min, max }: Span<N>): N {
  return value < min ? min : value > max ? max : value;
}
