import { type Bound, type Interval, parseInterval } from "../values/interval.ts";
import { itemNames } from "../values/links.ts";
import {
  ANY,
  DEFAULT_TOLERANCE,
  type GridType,
  type ListType,
  layoutOf,
  type ScalarType,
  someType,
  type Type,
} from "../values/type.ts";
import { boundWithin, type Nameable, readNamedItems, UNNAMED_ITEMS } from "./bound-names.ts";
import { refuseLostText } from "./lost-text.ts";
import { readLayout } from "./read-layout.ts";
import { namedObject } from "./read-object.ts";
import { readScalar } from "./read-scalar.ts";
import { CLASS_NAME, type TypeName } from "./schema.ts";
import type { YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { child, isTrue, listOf, toPlain, unexpected } from "./yaml-tree.ts";

/** Builds a type from YAML that the schema has passed. Its bounds may name the `earlier` parameters. */
export function readType(node: YamlNode | undefined, earlier: Nameable[], isAnswer = false): Type {
  if (!node) return ANY;
  const kind = textOf(child(node, "type") ?? node) as TypeName | "object";
  if (kind === "object" || CLASS_NAME.test(kind)) return namedObject(node);
  const inner = (key: string): Type => readPart(child(node, key), earlier);
  const flag = (key: string): boolean => isTrue(child(node, key));
  const length = readSize(child(node, "length"), earlier);
  const forms = [textOf(child(node, "as")), ...listOf(child(node, "as")).map(textOf)].filter(Boolean);
  const anyOrder = child(node, "order") !== undefined;
  switch (kind) {
    case "int":
    case "bigint": {
      const width = child(node, "bits") && { bits: 64 };
      return withChoices({ kind, range: readIntegerRange(node, kind, earlier), ...width }, node);
    }
    case "float": {
      const tolerance = Number(textOf(child(node, "tolerance")) || DEFAULT_TOLERANCE);
      return withChoices({ kind, range: readInterval(child(node, "range"), earlier), tolerance }, node);
    }
    case "bool":
      return withChoices({ kind }, node);
    case "str":
      return withChoices({ kind, length, chars: readChars(child(node, "chars")) }, node);
    case "char":
      return readChar(node);
    case "tree": {
      const layout = readLayout(node, kind, inner("of"));
      if (flag("sorted") && layout.form !== "binary")
        throw unexpected(child(node, "sorted") ?? node, "`sorted` only in a binary tree", "Remove it.");
      const [size, height] = ["size", "height"].map((key) => readSize(child(node, key), earlier));
      return { kind, of: inner("of"), size, height, sorted: flag("sorted"), unique: flag("unique"), layout };
    }
    case "function":
      return readFunctionType(node, earlier, isAnswer);
    case "linked":
    case "tuple":
    case "list":
      if (child(node, "items")) return readFixedTuple(node, earlier);
      return {
        kind: "list",
        of: inner("of"),
        length,
        sorted: flag("sorted"),
        unique: flag("unique"),
        ...readUniqueBy(child(node, "uniqueBy"), inner("of")),
        asTuple: kind === "tuple" || forms.join() === "tuple",
        eitherForm: new Set(forms).size > 1,
        anyOrder,
        ...(kind === "linked" && { layout: readLayout(node, kind, inner("of")) }),
      };
    case "generator":
      if (!isAnswer) throw unexpected(node, "a generator only as what a function returns", "Use a list here.");
      return {
        kind: "list",
        of: inner("of"),
        anyOrder,
        take: Number(textOf(child(node, "take")) || Number.POSITIVE_INFINITY),
      };
    case "record": {
      const { names: fields, ...parts } = readNamedItems(child(node, "fields"), earlier, readPart);
      if (fields.length === 0)
        throw unexpected(node, "a record with `fields`", "For example: { type: record, fields: { x: int } }.");
      return { kind: "tuple", ...parts, fields, className: textOf(child(node, "class")) || undefined };
    }
    case "set":
      return { kind, of: hashable(inner("of"), node), length };
    case "dict":
      return { kind, keys: hashable(inner("keys"), node), values: inner("values"), length };
    case "optional":
      return { kind, of: inner("of") };
    case "grid":
      return readGrid(node, earlier);
    case "none":
      return { kind };
    case "any":
      return child(node, "of") ? { kind: "any", leaf: leafType(inner("of"), node) } : ANY;
  }
}

/** A type inside another. */
function readPart(node: YamlNode | undefined, earlier: Nameable[]): Type {
  const type = readType(node, earlier);
  if (node && type.kind === "function") throw unexpected(node, "a function only as a parameter of its own");
  return type;
}

function readChar(node: YamlNode): Type {
  const type: ScalarType = {
    kind: "str",
    isChar: true,
    length: parseInterval("1"),
    chars: readChars(child(node, "chars")),
  };
  const long = listOf(child(node, "oneOf")).find((choice) => [...textOf(choice)].length !== 1);
  if (long) throw unexpected(long, "one character", "Declare the type as str for longer texts.");
  return withChoices(type, node);
}

function readFunctionType(node: YamlNode, earlier: Nameable[], isAnswer: boolean): Type {
  if (isAnswer) throw unexpected(node, "a function only as a parameter", "Try a returned one in a case with `code`.");
  const returns = child(node, "returns");
  if (!returns)
    throw unexpected(
      node,
      "a function with `params` and `returns`",
      "For example: { type: function, params: [int], returns: bool }.",
    );
  const part = (declared: YamlNode): Type => {
    const type = readType(declared, earlier);
    if (!someType(type, (one) => one.kind === "function" || one.kind === "none" || layoutOf(one) !== undefined))
      return type;
    throw unexpected(declared, "a type that a table can hold", "That is any but none, linked, tree and function.");
  };
  return { kind: "function", params: listOf(child(node, "params")).map(part), returns: part(returns) };
}

function readUniqueBy(node: YamlNode | undefined, item: Type): Pick<ListType, "unique" | "uniqueBy"> {
  if (!node) return {};
  if (item.kind !== "tuple")
    throw unexpected(node, "`uniqueBy` only in a list of records, or of tuples with `items`", "Write `unique: true`.");
  const positions = item.items.map((_, index) => String(index));
  const parts = itemNames(item) ?? positions;
  const uniqueBy = Math.max(parts.indexOf(textOf(node)), item.names ? positions.indexOf(textOf(node)) : -1);
  const noun = item.fields ? "fields" : item.names ? "items" : "positions";
  if (uniqueBy < 0) throw unexpected(node, `one of the ${noun} ${parts.join(", ")}`);
  return { unique: true, uniqueBy };
}

function leafType(type: Type, node: YamlNode): Type {
  const { kind } = type.kind === "optional" ? type.of : type;
  if (["int", "bigint", "float", "bool", "str"].includes(kind)) return type;
  throw unexpected(child(node, "of") ?? node, "a scalar type, or an optional one, at the bottom of nested lists");
}

function withChoices(type: ScalarType, node: YamlNode): Type {
  const choices = child(node, "oneOf");
  if (!choices) return type;
  if (type.kind === "str") refuseLostText(choices);
  return { ...type, oneOf: listOf(choices).map((choice) => readScalar(type, choice)) };
}

function readFixedTuple(node: YamlNode, earlier: Nameable[]): Type {
  const extra = ["of", "length", "sorted", "unique", "uniqueBy"].map((key) => child(node, key)).find(Boolean);
  if (extra) throw unexpected(extra, "a tuple with either `items` or the keys of a list", "Remove one of them.");
  const items = child(node, "items");
  if (items?.kind === "map") return { kind: "tuple", ...readNamedItems(items, earlier, readPart) };
  return { kind: "tuple", items: listOf(items).map((item) => readPart(item, [...earlier, UNNAMED_ITEMS])) };
}

function hashable(type: Type, node: YamlNode): Type {
  const canHash = (part: Type): boolean => {
    if (part.kind === "tree" || part.kind === "function") return false;
    if (part.kind === "tuple") return !part.fields && part.items.every(canHash);
    if (part.kind === "list" || part.kind === "grid") return part.asTuple === true && canHash(part.of);
    return part.kind === "optional" ? canHash(part.of) : part.kind !== "set" && part.kind !== "dict";
  };
  if (canHash(type)) return type;
  throw unexpected(node, "scalars or tuples as a set's items and a dict's keys", "Python cannot hash the others.");
}

function readChars(node: YamlNode | undefined): string[] | undefined {
  if (!node) return undefined;
  if (textOf(node) === "") throw unexpected(node, "at least one character");
  return [...new Set(textOf(node))];
}

function readGrid(node: YamlNode, earlier: Nameable[]): GridType {
  const cells = child(node, "cells");
  const of = child(node, "of");
  if (cells && of) throw unexpected(of, "either `cells` or `of`", "Remove one of them.");
  if (!cells && !of) throw unexpected(node, "a grid with `cells` or `of`", 'For example: { type: grid, cells: ".#" }.');
  return {
    kind: "grid",
    of: cells ? readCells(cells) : readPart(of, earlier),
    rows: readSize(child(node, "rows"), earlier),
    cols: readSize(child(node, "cols"), earlier),
    text: cells?.kind === "scalar",
    asTuple: textOf(child(node, "as")) === "tuple",
  };
}

function readCells(node: YamlNode): Type {
  if (node.kind === "scalar") {
    if (!/^-?\d+\.\.-?\d+$/.test(node.text)) return { kind: "str", oneOf: readChars(node) };
    throw unexpected(node, "each cell, not a range", `For numbers write: of: { type: int, range: ${node.text} }.`);
  }
  refuseLostText(node);
  const values = listOf(node).map(toPlain);
  let type: ScalarType = { kind: "str" };
  if (values.every((value) => typeof value === "boolean")) type = { kind: "bool" };
  else if (values.every(Number.isInteger) && !listOf(node).some((cell) => textOf(cell).includes(".")))
    type = { kind: "int" };
  else if (values.every(Number.isFinite)) type = { kind: "float", tolerance: DEFAULT_TOLERANCE };
  return { ...type, oneOf: listOf(node).map((cell) => readScalar(type, cell)) };
}

function readIntegerRange(node: YamlNode, kind: "int" | "bigint", earlier: Nameable[]): Interval | undefined {
  const range = child(node, "range");
  const index = child(node, "index");
  if (range && index) throw unexpected(index, "either `range` or `index`", "Remove one of them.");
  if (index) return readInterval(index, earlier, `0..len(${textOf(index)})-1`);
  const interval = readWholeInterval(range, earlier);
  const unsafe = (bound?: Bound): boolean => !Number.isSafeInteger(Number(bound?.constant ?? 0));
  if (range && kind === "int" && (unsafe(interval?.min) || unsafe(interval?.max))) {
    throw unexpected(range, "a range within ±2^53", "Declare the type as bigint for larger integers.");
  }
  return interval;
}

export function readSize(node: YamlNode | undefined, earlier: Nameable[]): Interval | undefined {
  const interval = readWholeInterval(node, earlier);
  const negative = [interval?.min, interval?.max].some((bound) => bound && !bound.argument && bound.constant < 0);
  if (node && negative) throw unexpected(node, "a size of 0 or more");
  return interval;
}

function readWholeInterval(node: YamlNode | undefined, earlier: Nameable[]): Interval | undefined {
  const interval = readInterval(node, earlier);
  // A bound with a decimal point is refused for an integer. In much of the world 1.000 is a thousand, so it must not
  // pass for 1.
  const fractional = [interval?.min, interval?.max].some(
    (bound) =>
      bound &&
      ((!Number.isInteger(Number(bound.constant)) && typeof bound.constant === "number") || /\.\d+$/.test(bound.text)),
  );
  if (node && fractional) throw unexpected(node, "a range of whole numbers");
  return interval;
}

function readInterval(node: YamlNode | undefined, earlier: Nameable[], text = textOf(node)): Interval | undefined {
  if (!node) return undefined;
  const interval = parseInterval(text);
  if (!interval) throw unexpected(node, "a range such as 5, -5..5, 1..10^9 or 0..len(items)");
  const { min, max } = interval;
  if (min && max && !min.argument && !max.argument && min.constant > max.constant) {
    throw unexpected(node, "a range with its smaller end first");
  }
  return { min: boundWithin(min, node, earlier), max: boundWithin(max, node, earlier) };
}
