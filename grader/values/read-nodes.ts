// Reads a table of objects as a linked list or a tree, or finds why it is neither. The table comes from a student's
// process, so any row may hold anything.

import type { Layout } from "./layout.ts";
import { flatten, type TreeNode } from "./tree.ts";
import type { Linked, NodeRow, Nodes, Tree, Value } from "./value.ts";
import { hasTag, kindOf } from "./value.ts";

/** A field, as the fields that lead to it from the list's first node or the tree's root, or from their container. */
export type FieldPath = string[];

/** Why some objects are no list or tree. `at` is the field that is wrong. */
export type StructureFault =
  /** It leads back to `to`, which is on the way to it. */
  | { kind: "cycle"; at: FieldPath; to: FieldPath }
  /** It leads to the node that `to` leads to as well. */
  | { kind: "shared"; at: FieldPath; to: FieldPath }
  | { kind: "freed" | "invalid"; at: FieldPath }
  /** It holds what is no node. `found` is a class's name or a `ValueKind`. */
  | { kind: "stray"; at: FieldPath; found: string }
  /** It leads to one of the arguments' nodes, where the answer must have its own. */
  | { kind: "given"; at: FieldPath }
  /** It should lead to `to`, or to nothing if that is absent. */
  | { kind: "link"; at: FieldPath; to?: FieldPath }
  | { kind: "size"; at: FieldPath; stated: string; counted: number };

/** The items are tagged. With a fault, `value` is as much as could be read. */
export interface ReadNodes {
  value: Linked | Tree;
  fault?: StructureFault;
}

export function readNodes(table: Nodes, layout: Layout): ReadNodes {
  const reader = new Reader(table, layout);
  const value = layout.form === "list" ? reader.list() : reader.tree();
  return { value, fault: reader.fault };
}

/** A node that was reached, with the way to it. */
interface Place {
  row?: number;
  field?: string;
  from?: Place;
}

/** Stands in a tree where a link is at fault. */
const BROKEN: Place = {};

function pathOf(place: Place): FieldPath {
  const fields: FieldPath = [];
  for (let at: Place | undefined = place; at; at = at.from) if (at.field) fields.push(at.field);
  return fields.reverse();
}

class Reader {
  /** The first that was found. */
  fault?: StructureFault;
  private readonly reached = new Map<Value | undefined, Place>();
  private readonly given: Set<number>;

  constructor(
    private readonly table: Nodes,
    private readonly layout: Layout,
  ) {
    this.given = new Set(layout.fresh ? table.given : []);
  }

  list(): Linked {
    const { layout } = this;
    const { container, circular, sentinels } = layout;
    const [next = "", previous] = layout.links;
    const chain: Place[] = [];
    for (let place = this.firstOfList(); place; ) {
      chain.push(place);
      const link = this.link(place, 0);
      if (circular && link === chain[0]?.row) break;
      if (circular && link === null) this.expectLink(place, next, link, chain[0]);
      place = this.follow(place, next, link);
    }
    if (previous)
      for (const [index, place] of chain.entries())
        this.expectLink(place, previous, this.link(place, 1), index > 0 || circular ? chain.at(index - 1) : undefined);
    if (container?.last) this.expectLink({}, container.last, this.containerRow().at(-1), chain.at(-1));
    const ends = sentinels ? (container?.last ? 2 : 1) : 0;
    if (chain.length < ends) this.note({ kind: "stray", at: this.endOf(chain), found: "none" });
    const held = chain.slice(Math.min(ends, 1), ends > 1 ? -1 : undefined);
    this.expectSize(held.length);
    return { $linked: held.map((place) => this.item(place)), layout };
  }

  tree(): Tree {
    const { layout } = this;
    const pending: [Place, TreeNode<Value>][] = [];
    const nodeAt = (place: Place | undefined): TreeNode<Value> | null => {
      if (!place) return null;
      const node: TreeNode<Value> = { item: place === BROKEN ? { $code: "?" } : this.item(place), children: [] };
      if (place !== BROKEN) pending.push([place, node]);
      return node;
    };
    const root = nodeAt(this.first());
    for (const [place, node] of pending) node.children = this.children(place).map(nodeAt);
    this.expectSize(pending.length);
    return { ...flatten(root, layout), layout };
  }

  private children(place: Place): (Place | undefined)[] {
    const { form, links } = this.layout;
    const child = (field: string, link: Value | undefined): Place => this.follow(place, field, link) ?? BROKEN;
    if (form === "binary")
      return links.map((field, side) =>
        this.link(place, side) === null ? undefined : child(field, this.link(place, side)),
      );
    const [field = ""] = links;
    const children = this.link(place, 0);
    if (!Array.isArray(children)) return this.stray({ from: place, field }, children) ?? [];
    return children.map((link, index) => {
      const named = `${field}[${index}]`;
      if (link === null) this.stray({ from: place, field: named }, null);
      return child(named, link);
    });
  }

  private first(): Place | undefined {
    const { container } = this.layout;
    const { $nodes: rows, root } = this.table;
    if (!container) return this.follow(undefined, undefined, root ?? (rows.length > 0 ? 0 : null));
    if (this.given.has(0)) this.note({ kind: "given", at: [] });
    return this.follow(undefined, container.first ?? container.last, this.containerRow()[container.size ? 2 : 1]);
  }

  /** A circular list's container may hold only its last node, which leads to the first. */
  private firstOfList(): Place | undefined {
    const held = this.first();
    const { container, links } = this.layout;
    if (!held || !container || container.first) return held;
    this.reached.clear();
    const link = this.link(held, 0);
    if (link === null) this.stray({ from: held, field: links[0] }, link);
    return this.follow(held, links[0], link);
  }

  /** The node that a link leads to. Gives nothing for null, and for a link that is at fault. */
  private follow(from: Place | undefined, field: string | undefined, link: Value | undefined): Place | undefined {
    if (link === null) return undefined;
    const place: Place = { from, field };
    if (link === "freed" || link === "invalid") return this.note({ kind: link, at: pathOf(place) });
    if (typeof link !== "number" || this.table.$nodes[link]?.[0] !== this.layout.node) return this.stray(place, link);
    const earlier = this.reached.get(link);
    if (earlier) return this.fault ? undefined : this.note(reachedAgain(place, earlier));
    if (this.given.has(link) && !this.fault) this.note({ kind: "given", at: pathOf(place) });
    place.row = link;
    this.reached.set(link, place);
    return place;
  }

  private stray(place: Place, link: Value | undefined): undefined {
    if (this.fault) return undefined;
    const held = link ?? null;
    const name = typeof held === "number" ? this.table.$nodes[held]?.[0] : hasTag(held, "$other") && held.$other;
    return this.note({ kind: "stray", at: pathOf(place), found: name || kindOf(held) });
  }

  private expectLink(from: Place, field: string, link: Value | undefined, wanted: Place | undefined): void {
    if (this.fault || link === (wanted?.row ?? null)) return;
    const at = pathOf({ from, field });
    if (link === "freed" || link === "invalid") this.note({ kind: link, at });
    else this.note({ kind: "link", at, to: wanted && pathOf(wanted) });
  }

  private expectSize(counted: number): void {
    const field = this.layout.container?.size;
    const stated = this.containerRow()[1] ?? null;
    if (field && stated !== counted)
      this.note({ kind: "size", at: [field], stated: JSON.stringify(stated).slice(0, 20), counted });
  }

  /** The link at which a chain ends. */
  private endOf(chain: Place[]): FieldPath {
    const from = chain.at(-1);
    return pathOf({ from, field: from ? this.layout.links[0] : this.layout.container?.first });
  }

  private note(fault: StructureFault): undefined {
    this.fault ??= fault;
    return undefined;
  }

  private containerRow(): NodeRow | [] {
    return this.table.$nodes[0] ?? [];
  }

  private link({ row = 0 }: Place, which: number): Value | undefined {
    return this.table.$nodes[row]?.[1 + this.layout.values.length + which];
  }

  private item({ row = 0 }: Place): Value {
    const { values, isSpread } = this.layout;
    const cell = (index: number): Value => this.table.$nodes[row]?.[1 + index] ?? null;
    return isSpread ? { $dict: values.map((field, index) => [field, cell(index)]), record: "" } : cell(0);
  }
}

function reachedAgain(place: Place, earlier: Place): StructureFault {
  let ancestor = place.from;
  while (ancestor && ancestor !== earlier) ancestor = ancestor.from;
  return { kind: ancestor ? "cycle" : "shared", at: pathOf(place), to: pathOf(earlier) };
}
