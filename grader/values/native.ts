import { readNodes } from "./read-nodes.ts";
import { nestedTree } from "./tree.ts";
import { type Entry, fromFloat, fromInteger, type Nodes, toNumeric, type Value } from "./value.ts";
import { MAX_DEPTH } from "./wire.ts";

// These are taken before a student's program runs, because it shares the globals of the runner that bundles this file.
const { isArray } = Array;
const { entries, getPrototypeOf } = Object;
const { stringify } = JSON;

/** The classes whose instances are records in the call that is being answered. */
export const recordFields: { byClass: Record<string, string[]> } = { byClass: {} };

/** How some code holds linked lists and trees. */
export interface Structures {
  /** Without it, they are made as arrays. */
  make?(table: Nodes): unknown;
  /** Gives nothing for an object that is to be read as any other. `depth` is how many collections hold it. */
  read(native: object, depth: number): Value | undefined;
}

/** Those of the call that is being answered, if it takes or gives any. */
export const structures: { current?: Structures } = {};

/** How some code holds the objects of a problem's classes. */
export interface Instances {
  make(className: string, entries: Entry[]): unknown;
  /** Gives nothing for an object of any other class. `inner` reads each thing that it shows. */
  read(native: object, inner: (item: unknown) => Value): Value | undefined;
}

/** Those of the call that is being answered, if it takes or gives any. Without them, objects are plain records. */
export const instances: { current?: Instances } = {};

/** A tagged value as JavaScript code receives it. */
export function toNative(value: Value): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isArray(value)) return value.map(toNative);
  if ("$tuple" in value) return value.$tuple.map(toNative);
  if ("$set" in value) return new Set(value.$set.map(toNative));
  if ("$dict" in value) {
    const pairs = value.$dict.map(([key, item]) => [toNative(key), toNative(item)] as const);
    return value.record === undefined ? new Map(pairs) : Object.fromEntries(pairs);
  }
  if ("$new" in value && instances.current) return instances.current.make(value.className, value.$new);
  if ("className" in value) return toNative({ $dict: "$new" in value ? value.$new : value.$seen, record: "" });
  if ("$linked" in value) return value.$linked.map(toNative);
  if ("$tree" in value && value.layout) return nestedTree({ ...value, $tree: value.$tree.map(toNative) }, value.layout);
  if ("$nodes" in value && structures.current?.make) return structures.current.make(value);
  if ("$nodes" in value && value.layout) return toNative(readNodes(value, value.layout).value);
  if ("$function" in value) return tableFunction(value.$function, value.otherwise);
  return toNumeric(value);
}

/** Arguments past the table's own are ignored, since `filter` and `map` pass some more. */
function tableFunction(rows: Value[][], otherwise: Value): (...args: unknown[]) => unknown {
  const count = (rows[0]?.length ?? 1) - 1;
  const keyOf = (args: unknown[]): string => stringify(fromNative(args.slice(0, count)));
  const results = new Map(rows.map((row) => [keyOf(row.map(toNative)), row[count]]));
  return (...args) => {
    const result = results.get(keyOf(args));
    return toNative(result === undefined ? otherwise : result);
  };
}

/** What JavaScript code answered, as a tagged value. */
export function fromNative(native: unknown, enclosing: unknown[] = []): Value {
  if (native === undefined || native === null) return null;
  if (typeof native === "boolean" || typeof native === "string") return native;
  if (typeof native === "bigint") return fromInteger(native);
  if (typeof native === "number") return Number.isInteger(native) ? fromInteger(native) : fromFloat(native);
  if (typeof native !== "object") return { $other: typeof native };
  const structure = structures.current?.read(native, enclosing.length);
  if (structure !== undefined) return structure;
  if (enclosing.length >= MAX_DEPTH || enclosing.includes(native)) return { $other: "..." };
  const path = [...enclosing, native];
  const inner = (item: unknown): Value => fromNative(item, path);
  const shown = instances.current?.read(native, inner);
  if (shown !== undefined) return shown;
  if (isArray(native)) return Array.from(native, inner);
  if (native instanceof Set) return { $set: Array.from(native, inner) };
  if (native instanceof Map) return { $dict: Array.from(native, ([key, item]) => [inner(key), inner(item)]) };
  const prototype = getPrototypeOf(native);
  const name = String(prototype?.constructor?.name);
  const fields = Object.hasOwn(recordFields.byClass, name) ? recordFields.byClass[name] : undefined;
  if (fields) return { $dict: fields.map((field) => [field, inner((native as Record<string, unknown>)[field])]) };
  if (prototype !== null && prototype !== Object.prototype) {
    return { $other: String(prototype.constructor?.name || prototype[Symbol.toStringTag] || "object") };
  }
  return { $dict: entries(native).map(([key, item]) => [key, inner(item)]), textKeys: true };
}
