import { isObject } from "../values/objects.ts";
import {
  choicesOf,
  collect,
  type FunctionType,
  type GridType,
  itemType,
  levelType,
  type Type,
} from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { describedValue } from "./described.ts";
import type { ProblemFiles } from "./files.ts";
import { refuseLostRows, refuseLostText } from "./lost-text.ts";
import { ProblemError } from "./problem.ts";
import { readObject, readStep } from "./read-object.ts";
import { guessScalar, isNone, readScalar } from "./read-scalar.ts";
import { readTree } from "./read-tree.ts";
import type { MapNode, YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { child, listOf, QUOTE_ADVICE, unexpected } from "./yaml-tree.ts";

/** Reads a value of cases.yaml by its declared type. Constraints are checked later, on the whole call. */
export function readValue(type: Type, node: YamlNode, files: ProblemFiles): Value {
  if (type.kind === "any")
    return type.leaf ? readValue(levelType(type.leaf, node.kind === "list"), node, files) : readUntyped(node, files);
  if (type.kind === "optional") return isNone(node) ? null : readValue(type.of, node, files);
  if (type.kind === "variant") return readStep(type, node, (part, given) => readValue(part, given, files));
  if (isObject(type)) return readObject(type, node, (part, given) => readValue(part, given, files));
  if (type.kind === "tuple" && type.fields) return readRecord(type, type.fields, node, files);
  if (type.kind === "dict") return readDict(type, node, files);
  if (child(node, "file") && node.kind === "map") return readFromFile(type, node, files);
  if (child(node, "pattern") && node.kind === "map") return describedValue(type, node);
  switch (type.kind) {
    case "none":
      if (isNone(node) || (node.kind === "scalar" && /^(none)?$/.test(node.text))) return null;
      throw unexpected(node, "null, because the function returns nothing");
    case "tree":
      return readTree(type, node, (item) => readValue(type.of, item, files));
    case "function":
      return readTable(type, node, files);
    case "grid":
      return readGrid(type, node, files);
    case "list":
    case "set":
    case "tuple":
      return readItems(type, node, files);
    case "int":
    case "bigint":
    case "float":
    case "bool":
    case "str":
      return readScalar(type, node);
  }
}

function readUntyped(node: YamlNode, files: ProblemFiles): Value {
  if (node.kind === "scalar") return guessScalar(node);
  if (node.kind === "list") {
    refuseLostText(node);
    return node.items.map((item) => readUntyped(item, files));
  }
  return { $dict: node.entries.map(([key, value]) => [readUntyped(key, files), readUntyped(value, files)]) };
}

function readItems(type: Type, node: YamlNode, files: ProblemFiles): Value {
  if (node.kind !== "list") throw unexpected(node, "a list in square brackets");
  if (type.kind === "tuple" && node.items.length !== type.items.length) {
    throw new ProblemError(node, `expected ${type.items.length} items, found ${node.items.length}.`);
  }
  if (type.kind !== "grid" && mayBeText(itemType(type, 0))) refuseLostText(node);
  return collect(
    type,
    node.items.map((item, index) => readValue(itemType(type, index), item, files)),
  );
}

function readRecord(type: Type, fields: string[], node: YamlNode, files: ProblemFiles): Value {
  const given = fields.map((field) => child(node, field));
  if (node.kind !== "map" || node.entries.length !== fields.length || given.includes(undefined)) {
    throw unexpected(node, `a map with just the keys ${fields.join(", ")}`);
  }
  return given.map((field, index) => readValue(itemType(type, index), field ?? node, files));
}

/** Reads `{ when: [[argument, result], …], else: result }`. */
function readTable({ params, returns }: FunctionType, node: YamlNode, files: ProblemFiles): Value {
  const rows = child(node, "when");
  const otherwise = child(node, "else");
  if (node.kind !== "map" || !otherwise || node.entries.length !== (rows ? 2 : 1) || (rows && rows.kind !== "list")) {
    const example = "For example: { when: [[2, true], [4, true]], else: false }.";
    throw unexpected(node, "a function as a table, where each row is its arguments and then its result", example);
  }
  const read = listOf(rows).map(
    (row) => readValue({ kind: "tuple", items: [...params, returns] }, row, files) as Value[],
  );
  return [read.map((row) => [row.slice(0, -1), row.at(-1) ?? null]), readValue(returns, otherwise, files)];
}

function readDict(type: Extract<Type, { kind: "dict" }>, node: YamlNode, files: ProblemFiles): Value {
  if (node.kind !== "map") throw unexpected(node, "a map such as { a: 1 }");
  return {
    $dict: node.entries.map(([key, item]) => [readValue(type.keys, key, files), readValue(type.values, item, files)]),
  };
}

function readGrid(type: GridType, node: YamlNode, files: ProblemFiles): Value {
  refuseLostRows(node, type);
  if (node.kind === "scalar" && !node.bare) return gridFromText(type, node.text, node);
  if (node.kind !== "list") throw unexpected(node, "a list of rows, or a block of rows after |", QUOTE_ADVICE);
  return readItems(type, node, files);
}

function mayBeText(type: Type): boolean {
  return type.kind === "optional" ? mayBeText(type.of) : type.kind === "str" || type.kind === "any";
}

function gridFromText(type: GridType, text: string, place: YamlNode): Value {
  const rows = text === "" ? [] : text.replace(/(?<!\n)\n+$/, "").split("\n");
  if (type.text) return choicesOf(type.of)?.includes(" ") ? rows : rows.map((row) => row.trimEnd());
  const cellType = type.of;
  if (!("oneOf" in cellType || "range" in cellType || cellType.kind === "bool" || cellType.kind === "str")) {
    throw unexpected(place, "a list of rows");
  }
  const { file, line, source, start, end } = place;
  const cell = (text: string): Value =>
    readScalar(cellType, { kind: "scalar", file, line, source, start, end, text, bare: true, value: text });
  return rows.map((row) => row.trim().split(/\s+/).map(cell));
}

function readFromFile(type: Type, node: MapNode, files: ProblemFiles): Value {
  if (node.entries.length > 1) throw unexpected(node, "`file` with no other key");
  const name = textOf(child(node, "file"));
  if (type.kind === "str") return files.text(name, node).replace(/\n$/, "");
  if (type.kind === "grid" && !/\.(ya?ml|json)$/i.test(name)) return gridFromText(type, files.text(name, node), node);
  const content = files.yaml(name, node);
  if (child(content, "file")) throw unexpected(content, "the value itself, not another file");
  return readValue(type, content, files);
}
