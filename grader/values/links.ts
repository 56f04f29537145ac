// The items of a tuple or a record whose bounds name each other, as `end` does in `start+1..100`.

import type { Interval } from "./interval.ts";
import { type Parameter, someType, type TupleType, type Type } from "./type.ts";

/**
 * The name under which bounds find an item. No parameter can have it, so an item never hides a parameter. `level` tells
 * it from the items of the tuples around its own.
 */
export function itemKey(name: string, level: number): string {
  return `${name}#${level}`;
}

export function isItemKey(name: string): boolean {
  return name.includes("#");
}

/** A record's fields, or the names that a tuple gives its items. */
export function itemNames(type: TupleType): string[] | undefined {
  return type.fields ?? type.names;
}

/** The items of a declared tuple or record, if some are bounded by others. A block of input lines has none. */
export function linkedFields(type: Type): Parameter[] | undefined {
  return type.kind === "tuple" && itemNames(type) ? type.linked : undefined;
}

/** The same tuple with other types for its items. */
export function withItems(type: TupleType, items: Type[]): TupleType {
  const linked = type.linked?.map((param, index) => ({ ...param, type: items[index] ?? param.type }));
  return { ...type, items, ...(linked && { linked }) };
}

/** Every name that a bound uses, in this type or in one inside it. */
export function namesInBounds(type: Type): string[] {
  const names: string[] = [];
  someType(type, (part) => {
    const bounds = intervalsOf(part).flatMap((interval) => [interval?.min, interval?.max]);
    names.push(...bounds.flatMap((bound) => bound?.argument?.name ?? []));
    return false;
  });
  return names;
}

/** The intervals that a type has itself, leaving aside the types inside it. */
export function intervalsOf(type: Type): (Interval | undefined)[] {
  if (type.kind === "grid") return [type.rows, type.cols];
  if (type.kind === "tree") return [type.size, type.height];
  if ("range" in type) return [type.range];
  return "length" in type ? [type.length] : [];
}
