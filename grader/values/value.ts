import type { Layout } from "./layout.ts";
import { type FlatTree, heightOf, NESTABLE_HEIGHT, nestedTree } from "./tree.ts";

/**
 * Every argument and answer, in a form that JSON carries without loss.
 *
 * A value is *plain* when its declared type is known: tuples are arrays and whole floats are numbers. It is *tagged*
 * when it must describe itself, on its way to or from a program: `$tuple` and `$float` then mark those two as well,
 * and a linked list, which is a plain array, becomes `$linked`.
 */
export type Value =
  | null
  | boolean
  | number
  | string
  | Value[]
  | { $int: string }
  | { $float: string }
  | { $tuple: Value[] }
  | { $set: Value[] }
  /** `textKeys`: a JavaScript object. `record`: a record on its way to a program, with its class's name or "". */
  | { $dict: Entry[]; textKeys?: true; record?: string }
  /** An object to make: its constructor's arguments, and then any steps. */
  | { $new: Entry[]; className: string }
  /** What an object showed of itself. */
  | { $seen: Entry[]; className: string }
  /** An expression that stands for a value, in code to paste. */
  | { $code: string }
  | Linked
  | Tree
  | Nodes
  /** A tagged function. Each row is some arguments and then their result. */
  | { $function: Value[][]; otherwise: Value }
  /** An answer of reference.ts, which has arrays for linked lists and trees. */
  | { $plain: Value }
  | { $other: string };

export interface Linked {
  $linked: Value[];
  layout: Layout;
  /** It is as much of a broken list as could be read. */
  isCut?: true;
}

/** It has a layout when it is tagged. */
export interface Tree extends FlatTree<Value> {
  layout?: Layout;
}

/** A linked list or a tree as it travels to or from a runner: see languages/protocol.ts. */
export interface Nodes {
  $nodes: NodeRow[];
  layout?: Layout;
  given?: number[];
  root?: "freed" | "invalid";
}

export type NodeRow = [className: string, ...fields: Value[]];

/** No tree in an answer is read past this many nodes. */
export const MAX_NODES = 2_000_000;

export type Entry = [key: Value, value: Value];

/** A call's arguments by parameter name. */
export type Arguments = Record<string, Value>;

export type Numeric = number | bigint;

type Tag =
  | "$int"
  | "$float"
  | "$tuple"
  | "$set"
  | "$dict"
  | "$new"
  | "$seen"
  | "$code"
  | "$linked"
  | "$tree"
  | "$nodes"
  | "$function"
  | "$plain"
  | "$other";

export function hasTag<T extends Tag>(value: Value, tag: T): value is Extract<Value, Record<T, unknown>> {
  return typeof value === "object" && value !== null && tag in value;
}

export function fromInteger(integer: Numeric): Value {
  const rounded = Number(integer);
  return Number.isSafeInteger(rounded) ? rounded + 0 : { $int: BigInt(integer).toString() };
}

export function fromFloat(float: number): Value {
  if (Number.isFinite(float)) return float + 0;
  if (Number.isNaN(float)) return { $float: "nan" };
  return { $float: float > 0 ? "inf" : "-inf" };
}

/** The number that a value stands for, or undefined if it is not one. */
export function toNumeric(value: Value): Numeric | undefined {
  if (typeof value === "number") return value;
  if (hasTag(value, "$int")) return BigInt(value.$int);
  if (hasTag(value, "$float")) return Number(value.$float.replace("inf", "Infinity"));
  return undefined;
}

/** The characters of a text, the items of a list, tuple, set or tree, or the entries of a dict. */
export function itemsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  if (typeof value === "string") return [...value];
  if (hasTag(value, "$tuple")) return value.$tuple;
  if (hasTag(value, "$set")) return value.$set;
  if (hasTag(value, "$dict")) return value.$dict;
  if (hasTag(value, "$linked")) return value.$linked;
  return hasTag(value, "$tree") ? value.$tree : [];
}

export type ValueKind = "none" | "bool" | "int" | "float" | "str" | "list" | "tuple" | "set" | "dict" | "other";

/** What a tagged value is. */
export function kindOf(value: Value): ValueKind {
  if (value === null) return "none";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  if (typeof value === "string") return "str";
  if (Array.isArray(value)) return "list";
  if ("$int" in value) return "int";
  if ("$float" in value) return "float";
  if ("$tuple" in value) return "tuple";
  if ("$set" in value) return "set";
  return "$dict" in value ? "dict" : "other";
}

/** Drops the tags that only a tagged value has. A function, and a tree unless it is very deep, become as in cases.yaml. */
export function untag(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(untag);
  if ("$tuple" in value) return value.$tuple.map(untag);
  if ("$set" in value) return { $set: value.$set.map(untag) };
  if ("$dict" in value) return { $dict: value.$dict.map(([key, item]) => [untag(key), untag(item)]) };
  if ("className" in value) return untag({ $dict: "$new" in value ? value.$new : value.$seen });
  if ("$linked" in value) return value.$linked.map(untag);
  if ("$plain" in value) return untag(value.$plain);
  if ("$function" in value) return untag({ $dict: Object.entries({ when: value.$function, else: value.otherwise }) });
  if ("$tree" in value) {
    const tree = { $tree: value.$tree.map(untag), shape: value.shape };
    return value.layout && heightOf(tree.shape) <= NESTABLE_HEIGHT ? (nestedTree(tree, value.layout) as Value) : tree;
  }
  if ("$float" in value) return fromFloat(Number(toNumeric(value)));
  if ("$int" in value) return value.$int.length < 18 ? fromInteger(BigInt(value.$int)) : value;
  return value;
}
