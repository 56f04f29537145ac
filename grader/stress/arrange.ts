import { compareValues, keyOf } from "../values/order.ts";
import { collect, type DictType, type ListType, type SetType, type TextType } from "../values/type.ts";
import { itemsOf, type Value } from "../values/value.ts";

/** The types that have a `length`. */
export type SizedType = ListType | SetType | DictType | TextType;

export function isDistinct(type: SizedType): boolean {
  return type.kind === "list" ? type.unique === true : type.kind !== "str";
}

/** What must differ between two items of a distinct collection. */
export function identity(type: SizedType, item: Value): string {
  return keyOf(type.kind === "dict" ? (itemsOf(item)[0] ?? null) : item);
}

/** Makes a collection of the items, in order if its type asks for that. */
export function arrange(type: SizedType, items: Value[]): Value {
  return collect(type, type.kind === "list" && type.sorted ? items.toSorted(compareValues) : items);
}

/** `length` items from `next`, or fewer if they must differ and too few do. */
export function fill(type: SizedType, length: number, next: (attempt: number) => Value): Value {
  if (!isDistinct(type))
    return arrange(
      type,
      Array.from({ length }, (_, index) => next(index)),
    );
  const items = new Map<string, Value>();
  for (let attempt = 0; items.size < length && attempt < 10 * length + 20; attempt++) {
    const item = next(attempt);
    items.set(identity(type, item), item);
  }
  return arrange(type, [...items.values()]);
}
