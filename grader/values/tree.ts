// Trees in their flat form and as nodes. Nothing here recurses, because a tree may be as deep as it is large.

import type { Layout } from "./layout.ts";

/**
 * In `shape` each node is a pair of brackets around its children and a dot, which stands for its item. The items are in
 * the order of the dots. A binary node's dot is between its two children, so a search tree's items are sorted. A
 * branching node's dot comes first.
 */
export interface FlatTree<Item> {
  $tree: Item[];
  shape: string;
}

export interface TreeNode<Item> {
  item: Item;
  /** A binary node has two, of which either may be null. */
  children: (TreeNode<Item> | null)[];
}

type Form = Pick<Layout, "form">;

export function flatten<Item>(root: TreeNode<Item> | null, { form }: Form): FlatTree<Item> {
  const items: Item[] = [];
  const marks: string[] = [];
  const pending: (TreeNode<Item> | null | { dot: Item } | ")")[] = [root];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next === null) continue;
    if (next === ")") marks.push(")");
    else if ("dot" in next) {
      marks.push(".");
      items.push(next.dot);
    } else {
      marks.push("(");
      pending.push(")");
      const inside = (next.children as typeof pending).toSpliced(form === "binary" ? 1 : 0, 0, { dot: next.item });
      for (const part of inside.reverse()) pending.push(part);
    }
  }
  return { $tree: items, shape: marks.join("") };
}

export function rootOf<Item>({ $tree: items, shape }: FlatTree<Item>, { form }: Form): TreeNode<Item> | null {
  const open: { node: TreeNode<Item>; side: number }[] = [];
  let root: TreeNode<Item> | null = null;
  let taken = 0;
  for (const mark of shape) {
    const parent = open.at(-1);
    if (mark === "(") {
      const node: TreeNode<Item> = { item: undefined as Item, children: form === "binary" ? [null, null] : [] };
      if (!parent) root = node;
      else if (form === "binary") parent.node.children[parent.side] = node;
      else parent.node.children.push(node);
      open.push({ node, side: 0 });
    } else if (mark === ")") open.pop();
    else if (parent) {
      parent.node.item = items[taken++] as Item;
      parent.side = 1;
    }
  }
  return root;
}

/** Every node, level by level, so each comes after its parent. */
export function nodesOf<Item>(root: TreeNode<Item> | null): TreeNode<Item>[] {
  const nodes = root ? [root] : [];
  for (const node of nodes) for (const child of node.children) if (child) nodes.push(child);
  return nodes;
}

/** Works out a result for each node from those of its children, and gives the root's. */
export function foldTree<Item, Result>(
  root: TreeNode<Item> | null,
  empty: Result,
  combine: (item: Item, children: Result[]) => Result,
): Result {
  const results = new Map<TreeNode<Item> | null, Result>([[null, empty]]);
  for (const node of nodesOf(root).reverse()) {
    const children = node.children.map((child) => results.get(child) as Result);
    results.set(node, combine(node.item, children));
  }
  return results.get(root) as Result;
}

/** The number of levels: 0 for the empty tree, and 1 for a lone node. */
export function heightOf(shape: string): number {
  let depth = 0;
  let height = 0;
  for (const mark of shape) {
    if (mark === "(") height = Math.max(height, ++depth);
    else if (mark === ")") depth--;
  }
  return height;
}

/** Trees up to this height may be handled as nested lists, by code that recurses. */
export const NESTABLE_HEIGHT = 40;

/** The tree as cases.yaml and reference.ts have it: `[item, left, right]` or `[item, children]`, and null for none. */
export function nestedTree<Item>(tree: FlatTree<Item>, layout: Form): unknown {
  return foldTree<Item, unknown>(rootOf(tree, layout), null, (item, children) =>
    layout.form === "binary" ? [item, ...children] : [item, children],
  );
}

/** The inverse of `nestedTree`. It gives nothing for what is no such tree, or has more than `most` nodes. */
export function fromNested(nested: unknown, layout: Form, most: number): FlatTree<unknown> | undefined {
  const top: TreeNode<unknown> = { item: null, children: [] };
  const pending: [parent: TreeNode<unknown>, nested: unknown][] = [[top, nested]];
  for (const [parent, part] of pending) {
    if (part === null && (layout.form === "binary" || parent === top)) {
      parent.children.push(null);
      continue;
    }
    if (!Array.isArray(part) || part.length !== (layout.form === "binary" ? 3 : 2)) return undefined;
    const children: unknown = layout.form === "binary" ? part.slice(1) : part[1];
    if (!Array.isArray(children) || pending.length > 2 * most) return undefined;
    const node: TreeNode<unknown> = { item: part[0], children: [] };
    parent.children.push(node);
    for (const child of children) pending.push([node, child]);
  }
  return flatten(top.children[0] ?? null, layout);
}
