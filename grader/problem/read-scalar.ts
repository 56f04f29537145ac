import type { ScalarType } from "../values/type.ts";
import { fromFloat, fromInteger, type Value } from "../values/value.ts";
import { refuseCutText } from "./lost-text.ts";
import type { ScalarNode, YamlNode } from "./yaml/node.ts";
import { QUOTE_ADVICE, unexpected } from "./yaml-tree.ts";

const INTEGER = /^[+-]?\d+(_\d+)*$/;
const FLOAT = /^[+-]?(\d[\d_]*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WORDS = {
  int: "a whole number",
  bigint: "a whole number",
  float: "a number",
  bool: "true or false",
  str: "text",
};

/** Reads a scalar by its declared type and not by YAML's guess, so that `007` is 7 in an int and "007" in a str. */
export function readScalar(type: ScalarType, node: YamlNode): Value {
  if (node.kind !== "scalar") throw unexpected(node, WORDS[type.kind], type.kind === "str" ? "Put it in quotes." : "");
  if (type.kind === "str") {
    if (node.bare && node.text === "") throw unexpected(node, "text", `${QUOTE_ADVICE} The empty text is "".`);
    refuseCutText(node);
    return node.text;
  }
  const value =
    type.kind === "bool"
      ? parseBool(node.text)
      : type.kind === "float"
        ? parseFloatText(node.text)
        : parseInteger(node.text);
  // Only a bigint may be quoted: JSON has no other way to hold one.
  if (value !== undefined && (node.bare || type.kind === "bigint")) return value;
  throw unexpected(node, WORDS[type.kind], value === undefined ? "" : "Remove the quotes.");
}

/** Reads a scalar that has no declared type. */
export function guessScalar(node: ScalarNode): Value {
  if (!node.bare) return node.text;
  if (isNone(node)) return null;
  if (node.text === "") throw unexpected(node, "a value", QUOTE_ADVICE);
  return typeof node.value === "boolean"
    ? node.value
    : (parseInteger(node.text) ?? parseFloatText(node.text) ?? node.text);
}

export function isNone(node: YamlNode): boolean {
  return node.kind === "scalar" && node.bare && /^(null|Null|NULL|None|~)$/.test(node.text);
}

function parseBool(text: string): boolean | undefined {
  if (/^(true|yes)$/i.test(text)) return true;
  return /^(false|no)$/i.test(text) ? false : undefined;
}

function parseInteger(text: string): Value | undefined {
  // Most numbers are short, and a list may hold millions, so these skip the slower way through a bigint.
  if (/^(0|-?[1-9]\d{0,14})$/.test(text)) return Number(text);
  const isInteger = INTEGER.test(text) || /^0(x[\da-f]+|o[0-7]+|b[01]+)$/i.test(text);
  return isInteger ? fromInteger(BigInt(text.replaceAll("_", ""))) : undefined;
}

function parseFloatText(text: string): Value | undefined {
  if (/^\.?nan$/i.test(text)) return fromFloat(Number.NaN);
  if (/^[+-]?\.?inf$/i.test(text)) return fromFloat(text.startsWith("-") ? -Infinity : Infinity);
  return FLOAT.test(text) ? fromFloat(Number(text.replaceAll("_", ""))) : undefined;
}
