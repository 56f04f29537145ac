// A generated value as the text of a file.

import type { DeclaredFile } from "../../problem/run-files.ts";
import type { Type } from "../../values/type.ts";
import { itemType } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { hasTag, itemsOf } from "../../values/value.ts";

const JSON_INDENT = "    ";

/** A text is written as it is. Anything else ends with a line end, unless it is an empty collection. */
export function fileText({ type, isJson, header, separators }: DeclaredFile, value: Value): string {
  const first = header === undefined ? "" : `${header}\n`;
  if (typeof value === "string") return first + value;
  if (isJson) return `${first}${jsonText(type, value, "")}\n`;
  const isEmpty = scalarText(type, value) === undefined && itemsOf(value).length === 0;
  return isEmpty ? first : `${first}${joined(type, value, separators)}\n`;
}

function joined(declared: Type, value: Value, separators: string[]): string {
  const type = declared.kind === "optional" ? declared.of : declared;
  const deeper = separators.length > 1 ? separators.slice(1) : separators;
  const items = (): string[] => itemsOf(value).map((item, index) => joined(itemType(type, index), item, deeper));
  return scalarText(type, value) ?? items().join(separators[0]);
}

/** Undefined for a collection. */
function scalarText(type: Type, value: Value): string | undefined {
  if (value === null) return "";
  if (hasTag(value, "$int")) return value.$int;
  if (hasTag(value, "$float")) return value.$float;
  if (typeof value === "object") return undefined;
  return type.kind === "float" && /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}

/** It is written by hand because JSON.stringify has no form for a large integer, and writes 2.0 as 2. */
function jsonText(declared: Type, value: Value, indent: string): string {
  const type = declared.kind === "optional" ? declared.of : declared;
  if (value === null || typeof value === "string") return JSON.stringify(value);
  const scalar = scalarText(type, value);
  if (scalar !== undefined) return scalar;
  const inner = indent + JSON_INDENT;
  const members = membersOf(type, value).map(
    ({ key, of, item }) =>
      `\n${inner}${key === undefined ? "" : `${JSON.stringify(key)}: `}${jsonText(of, item, inner)}`,
  );
  const [open, close] = type.kind === "dict" || (type.kind === "tuple" && type.fields) ? "{}" : "[]";
  return `${open}${members.join(",")}${members.length > 0 ? `\n${indent}` : ""}${close}`;
}

function membersOf(type: Type, value: Value): { key?: string; of: Type; item: Value }[] {
  return itemsOf(value).map((item, index) => {
    if (type.kind !== "dict")
      return { key: type.kind === "tuple" ? type.fields?.[index] : undefined, of: itemType(type, index), item };
    const [key = null, held = null] = itemsOf(item);
    return { key: joined(type.keys, key, [","]), of: type.values, item: held };
  });
}
