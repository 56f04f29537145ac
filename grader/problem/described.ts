import * as z from "zod";
import { drawGrid, PATTERNS, seededNumbers } from "../../reference/patterns.ts";
import { argumentsViolation, distinctPart } from "../values/constraints.ts";
import { resolve } from "../values/interval.ts";
import { isItemKey, namesInBounds } from "../values/links.ts";
import { compareValues, keyOf } from "../values/order.ts";
import { BUILDS, drawShape } from "../values/tree-shapes.ts";
import {
  choicesOf,
  collect,
  type GridType,
  gridOf,
  itemType,
  type Parameter,
  type TreeType,
  type Type,
  treeItemsType,
} from "../values/type.ts";
import { type Arguments, fromInteger, itemsOf, type Value } from "../values/value.ts";
import { ProblemError } from "./problem.ts";
import { strict } from "./schema.ts";
import { validate } from "./validate.ts";
import type { YamlNode } from "./yaml/node.ts";
import { unexpected } from "./yaml-tree.ts";

// What these descriptions give must never change, because stored problems rely on it.

const MAX_ITEMS = 4_000_000;
const size = z.int().min(0).max(MAX_ITEMS);
const seed = z.int().default(1);

const gridSchema = strict({
  pattern: z.enum(PATTERNS),
  rows: size,
  cols: size,
  seed,
  density: z.number().min(0).max(1).optional(),
});
const sequenceSchema = strict({ pattern: z.enum(["random", "rising", "falling", "same"]), length: size, seed });

const treeSchema = strict({ pattern: z.enum(BUILDS), size, seed });

/** Builds a large value from its description, such as `{ pattern: random, rows: 200, cols: 200, seed: 1 }`. */
export function describedValue(type: Type, node: YamlNode): Value {
  if (type.kind === "grid") return describedGrid(type, node);
  if (type.kind === "tree") return describedTree(type, node);
  if (type.kind === "list" || type.kind === "set" || type.kind === "str")
    return describedSequence(type, validate(sequenceSchema, node), node);
  throw unexpected(
    node,
    `a value of type ${type.kind}`,
    "Only a grid, list, set, str or tree can be described by a pattern.",
  );
}

function describedGrid(type: GridType, node: YamlNode): Value {
  const { pattern, rows, cols, seed, density } = validate(gridSchema, node);
  if (rows * cols > MAX_ITEMS)
    throw new ProblemError(node, `expected at most ${MAX_ITEMS} cells, found ${rows * cols}.`);
  const chance = seededNumbers(seed);
  const [blank = pick(type.of, () => 0, node), ...others] = choicesOf(type.of) ?? [];
  const filled = (): Value => (others.length > 0 ? choose(others, chance) : pick(type.of, chance, node));
  const share = density ?? (others.length > 0 ? 0.5 : 1);
  return gridOf(type, drawGrid({ pattern, rows, cols, blank, filled, density: share, chance }));
}

function describedTree(type: TreeType, node: YamlNode): Value {
  const { pattern, size, seed } = validate(treeSchema, node);
  const items = describedSequence(treeItemsType(type), { pattern: "random", length: size, seed }, node);
  const plan = { size, build: pattern, height: Number.POSITIVE_INFINITY, chance: seededNumbers(seed + 1) };
  return { $tree: itemsOf(items), shape: drawShape(plan, type.layout) };
}

function describedSequence(
  type: Extract<Type, { kind: "list" | "set" | "str" }>,
  { pattern, length, seed }: z.output<typeof sequenceSchema>,
  node: YamlNode,
): Value {
  const chance = seededNumbers(seed);
  const of: Type = type.kind === "str" ? { kind: "str", oneOf: type.chars ?? LETTERS } : itemType(type, 0);
  const next = (): Value => pick(of, chance, node);
  const distinct = type.kind === "set" || (type.kind === "list" && type.unique);
  let items: Value[];
  if (pattern === "same") items = new Array(length).fill(next());
  else items = distinct ? distinctItems(type, length, next, node) : Array.from({ length }, next);
  if (pattern === "rising" || pattern === "falling" || (type.kind === "list" && type.sorted)) items.sort(compareValues);
  return collect(type, pattern === "falling" ? items.reverse() : items);
}

function distinctItems(type: Type, length: number, next: () => Value, node: YamlNode): Value[] {
  const items = new Map<string, Value>();
  for (let tries = 0; items.size < length; tries++) {
    if (tries > 20 * length + 100)
      throw new ProblemError(node, `cannot find ${length} different items. Widen their range.`);
    const item = next();
    items.set(keyOf(distinctPart(type, item)), item);
  }
  return [...items.values()];
}

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

function choose(choices: Value[], chance: () => number): Value {
  return choices[Math.floor(chance() * choices.length)] ?? null;
}

/** `scope` has the earlier items of the tuples that this value is in. */
function pick(type: Type, chance: () => number, node: YamlNode, scope: Arguments = {}): Value {
  const choices = choicesOf(type);
  if (choices) return choose(choices, chance);
  if (type.kind === "tuple" && type.linked) return pickLinked(type.linked, chance, node, scope);
  if (type.kind === "tuple") return type.items.map((item) => pick(item, chance, node, scope));
  if (type.kind !== "int" && type.kind !== "bigint" && type.kind !== "float" && type.kind !== "str") {
    throw unexpected(node, "a list of scalars or tuples", "Keep a value of any other shape in a file.");
  }
  const interval = type.kind === "str" ? type.length : type.range;
  if (!namesInBounds(type).every(isItemKey)) {
    throw unexpected(node, "items whose bounds name no other argument", "Keep this value in a file.");
  }
  const spread = type.kind === "str" ? 10 : 100;
  const ends = resolve(interval, scope);
  const min = Number(ends.min ?? Math.min(0, Number(ends.max ?? 0)));
  const max = Number(ends.max ?? min + spread);
  if (type.kind === "float") return min + chance() * (max - min);
  const drawn = min + Math.floor(chance() * (max - min + 1));
  return type.kind === "str"
    ? Array.from({ length: drawn }, () => choose(type.chars ?? LETTERS, chance)).join("")
    : fromInteger(drawn);
}

const MOST_TRIES = 1000;

/** Picks again when an early item leaves no room for a later one. */
function pickLinked(linked: Parameter[], chance: () => number, node: YamlNode, outer: Arguments): Value {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const scope = { ...outer };
    const items = linked.map(({ name, type }) => {
      scope[name] = pick(type, chance, node, scope);
      return scope[name];
    });
    if (!argumentsViolation(linked, items, outer)) return items;
  }
  throw new ProblemError(node, "cannot find items that meet each other's bounds. Keep this value in a file.");
}
