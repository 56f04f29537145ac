// Linked lists and trees as tables of objects, which is all that a runner knows of them: see languages/protocol.ts.

import type { Layout } from "./layout.ts";
import { nodesOf, rootOf } from "./tree.ts";
import type { Linked, NodeRow, Nodes, Value } from "./value.ts";
import { hasTag, itemsOf } from "./value.ts";

/** A tagged value as a runner is sent it, where each linked list and each tree is a table of objects. */
export function withNodeTables(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withNodeTables);
  if ("$linked" in value) return { $nodes: listRows(value), layout: value.layout };
  if ("$tree" in value && value.layout) return { $nodes: treeRows(value, value.layout), layout: value.layout };
  if ("$tuple" in value) return { $tuple: value.$tuple.map(withNodeTables) };
  if (!("$dict" in value)) return value;
  return { ...value, $dict: value.$dict.map(([key, item]) => [key, withNodeTables(item)]) };
}

function listRows({ $linked: items, layout }: Linked): NodeRow[] {
  const { container, circular, sentinels } = layout;
  const blank = layout.values.map(() => null);
  const contents = [
    ...(sentinels ? [blank] : []),
    ...items.map((item) => ownValues(item, layout)),
    ...(sentinels && container?.last ? [blank] : []),
  ];
  const start = container ? 1 : 0;
  const rowAt = (position: number): number | null => {
    const wrapped = circular ? (position + contents.length) % contents.length : position;
    return wrapped >= 0 && wrapped < contents.length ? start + wrapped : null;
  };
  const rows = contents.map((values, position): NodeRow => {
    const links = [rowAt(position + 1), rowAt(position - 1)].slice(0, layout.links.length);
    return [layout.node, ...values, ...links];
  });
  return [...containerRows(layout, items.length, rowAt(0), rowAt(contents.length - 1)), ...rows];
}

function treeRows(tree: Extract<Value, { $tree: unknown }>, layout: Layout): NodeRow[] {
  const nodes = nodesOf(rootOf(tree, layout));
  const start = layout.container ? 1 : 0;
  const indexes = new Map(nodes.map((node, index) => [node, start + index]));
  const rows = nodes.map(({ item, children }): NodeRow => {
    const links = children.map((child) => (child && indexes.get(child)) ?? null);
    return [layout.node, ...ownValues(item, layout), ...(layout.form === "binary" ? links : [links])];
  });
  return [...containerRows(layout, nodes.length, nodes.length > 0 ? start : null, null), ...rows];
}

function containerRows({ container }: Layout, size: number, first: number | null, last: number | null): NodeRow[] {
  if (!container) return [];
  const fields = [container.size && [size], container.first && [first], container.last && [last]];
  return [[container.name, ...fields.flatMap((field) => field || [])]];
}

function ownValues(item: Value, { isSpread }: Layout): Value[] {
  return isSpread ? itemsOf(item).map((entry) => itemsOf(entry)[1] ?? null) : [item];
}

/** The name of the class of what a table stands for. */
export function classOfTable({ $nodes: rows }: Nodes): string {
  return rows[0]?.[0] ?? "pointer";
}

/** Whether a tagged value is a linked list or a tree, with its layout. */
export function isStructure(value: Value): value is Extract<Value, { $linked: unknown } | { $tree: unknown }> & {
  layout: Layout;
} {
  return hasTag(value, "$linked") || (hasTag(value, "$tree") && value.layout !== undefined);
}
