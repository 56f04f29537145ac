import { distinctPart, keyPosition } from "../values/constraints.ts";
import { contains } from "../values/interval.ts";
import { isItemKey, linkedFields, namesInBounds, withItems } from "../values/links.ts";
import { compareValues, keyOf } from "../values/order.ts";
import {
  collect,
  type DictType,
  type IntegerType,
  itemType,
  type ListType,
  type SetType,
  type TextType,
  type Type,
} from "../values/type.ts";
import { type Arguments, fromInteger, itemsOf, type Value } from "../values/value.ts";
import { integerSpan, partType } from "./bounds.ts";

/** The types that have a `length`. */
export type SizedType = ListType | SetType | DictType | TextType;

export function isSized(type: Type): type is SizedType {
  return type.kind === "list" || type.kind === "set" || type.kind === "dict" || type.kind === "str";
}

export function isDistinct(type: SizedType): boolean {
  return type.kind === "list" ? type.unique === true : type.kind !== "str";
}

/** The type to draw items from. Where a distinct collection's integers have no upper bound, it grows with the length. */
export function roomyPart(type: SizedType, length: number, scope: Arguments): Type {
  const widen = (item: Type): Type => {
    if (item.kind !== "int" || item.range?.max || length < 50) return item;
    const constant = integerSpan(item, scope).max + BigInt(4 * length);
    return { ...item, range: { min: item.range?.min, max: { text: String(constant), constant } } };
  };
  const part = partType(type);
  const position = keyPosition(type);
  if (position !== undefined && part.kind === "tuple")
    return withItems(part, part.items.with(position, widen(itemType(part, position))));
  return isDistinct(type) ? widen(part) : part;
}

/** What must differ between two items of a distinct collection. */
function identity(type: SizedType, item: Value): string {
  return keyOf(distinctPart(type, item));
}

/** Makes a collection of the items, in order if its type asks for that. */
export function arrange(type: SizedType, items: Value[]): Value {
  return collect(type, type.kind === "list" && type.sorted ? items.toSorted(compareValues) : items);
}

/**
 * `length` items from `next`, or fewer if they must differ and too few do. `next` is told how many of its items in a
 * row were repeats.
 */
export function fill(type: SizedType, length: number, scope: Arguments, next: (repeats: number) => Value): Value {
  if (!isDistinct(type))
    return arrange(
      type,
      Array.from({ length }, () => next(0)),
    );
  const items = new Map<string, Value>();
  const add = (item: Value): boolean => items.size < items.set(identity(type, item), item).size;
  const position = keyPosition(type);
  const key = position === undefined ? partType(type) : itemType(partType(type), position);
  const countable =
    (key.kind === "int" || key.kind === "bigint") && !key.oneOf && !isLinkedAt(partType(type), position);
  for (let repeats = 0; items.size < length && repeats < (countable ? 12 : 100); ) {
    repeats = add(next(repeats)) ? 0 : repeats + 1;
  }
  if (!countable) return arrange(type, [...items.values()]);
  // The rest are counted out, since chance is slow to find the last few numbers of a permutation, or more than the
  // default bounds hold.
  for (const integer of everyInteger(key, scope)) {
    if (items.size >= length) break;
    add(position === undefined ? integer : itemsOf(next(0)).with(position, integer));
  }
  return arrange(type, [...items.values()]);
}

/** Whether one item of a tuple bounds another or is bounded by one, so that it cannot be replaced alone. */
function isLinkedAt(tuple: Type, position: number | undefined): boolean {
  const linked = linkedFields(tuple) ?? [];
  const item = position === undefined ? undefined : linked[position];
  if (!item) return false;
  return namesInBounds(tuple).includes(item.name) || namesInBounds(item.type).some(isItemKey);
}

/** Upward from the least that is generated, then downward, for as long as the declared range allows. */
function* everyInteger(type: IntegerType, scope: Arguments): Generator<Value> {
  const { min } = integerSpan(type, scope);
  for (let up = min; contains(type.range, up, scope); up++) yield fromInteger(up);
  for (let down = min - 1n; contains(type.range, down, scope); down--) yield fromInteger(down);
}
