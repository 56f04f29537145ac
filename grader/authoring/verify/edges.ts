// What makes a generated input likely to be one that the statement rules out.

import { compareValues, keyOf } from "../../values/order.ts";
import { choicesOf, itemType, optionType, type Parameter, type Type } from "../../values/type.ts";
import { itemsOf, toNumeric, type Value } from "../../values/value.ts";

/** In the order in which they are shown, when there is no room for all. */
export const EDGES = ["empty", "equal", "falling", "negative", "zero", "repeated", "unsorted", "spaced"] as const;
export type Edge = (typeof EDGES)[number];

/** The edges that an input is at. `equal` and `falling` are said of neighbours in a tuple, or among the arguments. */
export function edgesOf(params: Parameter[], values: Value[]): Set<Edge> {
  return new Set(edgesIn({ kind: "tuple", items: params.map(({ type }) => type) }, values));
}

function* edgesIn(type: Type, value: Value): Generator<Edge> {
  if (choicesOf(type) || type.kind === "function") return;
  if (value === null) return yield "empty";
  if (type.kind === "optional") return yield* edgesIn(type.of, value);
  if (type.kind === "variant") return yield* edgesIn(optionType(type, value), itemsOf(value)[1] ?? null);
  if (typeof value === "string") return yield* textEdges(value);
  if (typeof value === "boolean") return;
  const number = toNumeric(value);
  if (number !== undefined) return yield* numberEdges(Number(number));
  const items = itemsOf(value);
  yield* type.kind === "tuple" ? neighbourEdges(items) : collectionEdges(items);
  for (const [index, item] of items.entries()) yield* edgesIn(itemType(type, index), item);
}

function* numberEdges(number: number): Generator<Edge> {
  if (number === 0) yield "zero";
  if (number < 0) yield "negative";
}

function* textEdges(text: string): Generator<Edge> {
  if (text === "") yield "empty";
  if (/^ | $| {2}/.test(text)) yield "spaced";
}

function* neighbourEdges(items: Value[]): Generator<Edge> {
  for (const [one, next] of neighbours(items)) {
    if (keyOf(one) === keyOf(next)) yield "equal";
    else if (isFalling(one, next)) yield "falling";
  }
}

function* collectionEdges(items: Value[]): Generator<Edge> {
  if (items.length === 0) yield "empty";
  if (new Set(items.map(keyOf)).size < items.length) yield "repeated";
  if (neighbours(items).some(([one, next]) => compareValues(one, next) > 0)) yield "unsorted";
}

function isFalling(one: Value, next: Value): boolean {
  return (toNumeric(one) ?? Number.NaN) > (toNumeric(next) ?? Number.NaN);
}

function neighbours(items: Value[]): [Value, Value][] {
  return items.slice(1).map((item, index) => [items[index] ?? null, item]);
}
