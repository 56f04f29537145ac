// The nodes, functions and characters of a call, as C++ writes them.

import type { Construction, ObjectNotation } from "../../values/construction.ts";
import { itemType, type Type } from "../../values/type.ts";
import { hasTag, type Value } from "../../values/value.ts";
import { characterLiteral } from "./prototype/literal.ts";

export const CPP_OBJECTS: ObjectNotation = {
  make: (className, args) => `new ${className}{${args.join(", ")}}`,
  declare: (variable, value) => `auto ${variable} = ${value}`,
  end: ";",
  children: (nodes) => `{${nodes.join(", ")}}`,
  lambda: (params, body) => `[](${params.map((name) => `auto ${name}`).join(", ")}) { return ${body}; }`,
  choose: (test, then, otherwise) => `${test} ? ${then} : ${otherwise}`,
  equals: (expression, _, value) => `${expression} == ${value}`,
  part(expression, type, index) {
    const field = type.kind === "tuple" ? type.fields?.[index] : undefined;
    return field === undefined ? `get<${index}>(${expression})` : `${expression}.${field}`;
  },
  operators: { and: " && ", or: " || ", not: "!" },
};

/** The statements that make nodes ready. Each variable is a pointer, so its fields are reached with an arrow. */
export function setupOf({ setup }: Construction): string[] {
  return setup.map((statement) => `${statement.replace(/^([\p{L}\d_]+)\./u, "$1->")}; `);
}

/** A tagged value in which each `char` is written between single quotes. */
export function withCharacters(type: Type, value: Value): Value {
  if (type.kind === "optional") return withCharacters(type.of, value);
  if (typeof value === "string") return type.kind === "str" && type.isChar ? { $code: characterLiteral(value) } : value;
  const inner = (item: Value, index: number): Value => withCharacters(itemType(type, index), item);
  if (Array.isArray(value)) return value.map(inner);
  if (hasTag(value, "$tuple")) return { $tuple: value.$tuple.map(inner) };
  if (hasTag(value, "$set")) return { $set: value.$set.map(inner) };
  if (!hasTag(value, "$dict")) return value;
  if (type.kind !== "dict") return { ...value, $dict: value.$dict.map(([key, item], at) => [key, inner(item, at)]) };
  return {
    $dict: value.$dict.map(([key, item]) => [withCharacters(type.keys, key), withCharacters(type.values, item)]),
  };
}
