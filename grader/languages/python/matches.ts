// Python expressions that test an answer as values/compare.ts does.

import { conform, tag } from "../../values/conform.ts";
import { type Layout, nodeClasses } from "../../values/layout.ts";
import { literal } from "../../values/literal.ts";
import { withNodeTables } from "../../values/nodes.ts";
import { isObject, type ObjectType } from "../../values/objects.ts";
import {
  ANY,
  DEFAULT_TOLERANCE,
  itemType,
  type ListType,
  layoutOf,
  someType,
  type TreeType,
  type Type,
  valueTypes,
} from "../../values/type.ts";
import { hasTag, itemsOf, kindOf, toNumeric, type Value } from "../../values/value.ts";
import { notation } from "./notation.ts";

const PRINTABLE = /^[ \p{L}\p{N}\p{P}\p{S}\p{M}]*$/u;

export function code(type: Type, value: Value): string {
  return literal(notation, tag(type, value));
}

/** What Python's prompt shows, for a value that every right answer shows in the same way. */
export function plainRepr(type: Type, value: Value, isInner = false): string | undefined {
  if (value === null) return isInner ? "None" : undefined;
  if (type.kind === "optional") return plainRepr(type.of, value, isInner);
  if (typeof value === "string") return PRINTABLE.test(value) && !/['\\]/.test(value) ? `'${value}'` : undefined;
  if (type.kind === "int" || type.kind === "bigint" || type.kind === "bool") return code(type, value);
  if ((type.kind !== "list" && type.kind !== "grid") || isLoose(type)) return undefined;
  const items = itemsOf(value).map((item, index) => plainRepr(itemType(type, index), item, true));
  if (!items.every((item) => item !== undefined)) return undefined;
  return type.asTuple ? notation.tuple(items) : notation.list(items);
}

/** Whether a right answer may differ from the expected one under `==`. */
function isLoose(type: Type): boolean {
  return someType(type, (part) => {
    if (layoutOf(part)) return true;
    if (part.kind === "list") return Boolean(part.anyOrder || part.eitherForm);
    return part.kind === "float" || part.kind === "any" || (part.kind === "tuple" && part.className !== undefined);
  });
}

/** Conditions that all hold when the expression `got` is right. */
export function conditions(got: string, type: Type, value: Value, depth = 0): string[] {
  if (value === null) return [`${got} is None`];
  if (type.kind === "optional") return conditions(got, type.of, value, depth);
  if ((type.kind === "list" || type.kind === "tree") && type.layout)
    return nodeConditions(got, type, type.layout, value);
  if (type.kind === "float") return [close(got, value, type.tolerance)];
  if (kindOf(value) === "float") return [close(got, value, DEFAULT_TOLERANCE)];
  const items = itemsOf(value);
  const isScalar = !["list", "set", "dict"].includes(kindOf(value));
  if (isScalar || !isLoose(type)) return [`${got} == ${code(type, value)}`];
  const each = (at: (index: number) => string): string[] =>
    items.flatMap((item, index) => conditions(at(index), itemType(type, index), item, depth));
  if (isObject(type)) return each((index) => shownBy(got, type, type.fields[index] ?? ""));
  if (type.kind === "tuple" && type.fields) {
    const { fields, className } = type;
    return each((index) => (className ? `${got}.${fields[index]}` : `${got}["${fields[index]}"]`));
  }
  const size = `len(${got}) == ${items.length}`;
  if (kindOf(value) === "dict") return [size, ...entryConditions(got, type, items, depth)];
  if (kindOf(value) === "set" || (type.kind === "list" && type.anyOrder))
    return [size, ...inAnyOrder(got, itemType(type, 0), items, depth)];
  if (type.kind === "list" && !isLoose(type.of)) return [`list(${got}) == ${code({ ...type, asTuple: false }, value)}`];
  return [size, ...each((index) => `${got}[${index}]`)];
}

/** Tests each field of each node. A node is named by the first way that leads to it. */
function nodeConditions(got: string, type: ListType | TreeType, layout: Layout, value: Value): string[] {
  const table = withNodeTables(tag(type, value));
  const rows = hasTag(table, "$nodes") ? table.$nodes : [];
  const paths = new Map<number, string>();
  const link = (path: string, to: Value): string[] => {
    if (Array.isArray(to))
      return [`len(${path}) == ${to.length}`, ...to.flatMap((one, index) => link(`${path}[${index}]`, one))];
    if (typeof to !== "number") return [`${path} is None`];
    if (paths.has(to)) return [`${path} is ${paths.get(to)}`];
    paths.set(to, path);
    return [];
  };
  const found = link(got, rows.length > 0 ? 0 : null);
  for (const [row, path] of paths) {
    const [name = "", ...cells] = rows[row] ?? [];
    const { values = [], links = [] } = nodeClasses(layout)[name] ?? {};
    const types: Type[] = name === layout.node ? valueTypes(type) : [{ kind: "int" }];
    for (const [index, field] of values.entries()) {
      const held = types[index] ?? ANY;
      const cell = conform(held, cells[index] ?? null, "tuples");
      // A sentinel's empty item is of no type, and is not tested.
      if (!cell.mismatch) found.push(...conditions(`${path}.${field}`, held, cell.value));
    }
    for (const [index, field] of links.entries())
      found.push(...link(`${path}.${field}`, cells[values.length + index] ?? null));
  }
  return found;
}

function shownBy(got: string, { object }: ObjectType, member: string): string {
  if (member === "__str__") return `str(${got})`;
  return `${got}.${member}${object.use === "seen" && object.attributes.includes(member) ? "" : "()"}`;
}

function close(got: string, value: Value, tolerance: number): string {
  if (Number.isNaN(toNumeric(value))) return `math.isnan(${got})`;
  return `math.isclose(${got}, ${code({ kind: "float", tolerance }, value)}, rel_tol=${tolerance}, abs_tol=${tolerance})`;
}

function entryConditions(got: string, type: Type, entries: Value[], depth: number): string[] {
  const entry = itemType(type, 0);
  const keys = itemType(entry, 0);
  if (isLoose(keys) && !entries.every((one) => typeof itemsOf(one)[0] === "string"))
    return inAnyOrder(`${got}.items()`, entry, entries, depth);
  return entries.map(itemsOf).flatMap(([key = null, item = null]) => {
    return conditions(`${got}[${code(keys, key)}]`, itemType(entry, 1), item, depth);
  });
}

function inAnyOrder(got: string, type: Type, items: Value[], depth: number): string[] {
  const item = "x".repeat(depth + 1);
  const counts = new Map<string, number>();
  for (const value of items) {
    const count = isLoose(type)
      ? `[${conditions(item, type, value, depth + 1).join(" and ")} for ${item} in ${got}].count(True)`
      : `${got}.count(${code(type, value)})`;
    counts.set(count, (counts.get(count) ?? 0) + 1);
  }
  return [...counts].map(([count, times]) => `${count} >= ${times}`);
}
