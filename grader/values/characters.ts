// A `char` is a text of one character, which some languages write between single quotes.

import { literal, type Notation } from "./literal.ts";
import { itemType, someType, type Type } from "./type.ts";
import { hasTag, type Value } from "./value.ts";

/** A tagged value that is only to be shown, with each `char` as the language's code for it. */
export function withCharacters(notation: Notation, type: Type, value: Value): Value {
  if (!notation.hasCharacters || !someType(type, (part) => part.kind === "str" && part.isChar === true)) return value;
  if (type.kind === "optional") return withCharacters(notation, type.of, value);
  if (typeof value === "string")
    return type.kind === "str" && value.length === 1 ? { $code: singleQuoted(literal(notation, value)) } : value;
  const inner = (item: Value, index: number): Value => withCharacters(notation, itemType(type, index), item);
  if (Array.isArray(value)) return value.map(inner);
  if (hasTag(value, "$tuple")) return { $tuple: value.$tuple.map(inner) };
  if (hasTag(value, "$set")) return { $set: value.$set.map(inner) };
  if (hasTag(value, "$linked")) return { ...value, $linked: value.$linked.map(inner) };
  if (hasTag(value, "$tree")) return { ...value, $tree: value.$tree.map(inner) };
  if (!hasTag(value, "$dict")) return value;
  return {
    ...value,
    $dict: value.$dict.map(([key, item], index) =>
      type.kind === "dict"
        ? [withCharacters(notation, type.keys, key), withCharacters(notation, type.values, item)]
        : [key, inner(item, index)],
    ),
  };
}

export function singleQuoted(doubleQuoted: string): string {
  return `'${doubleQuoted.slice(1, -1).replace(/^'$/, "\\'")}'`;
}
