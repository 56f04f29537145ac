// The shapes of trees: every small one, and smaller ones from a given tree.

import { type Cut, cuts } from "../../reference/shrink-grid.ts";
import type { Layout } from "../values/layout.ts";
import { type FlatTree, flatten, nodesOf, rootOf, type TreeNode } from "../values/tree.ts";
import type { Value } from "../values/value.ts";

type Form = Pick<Layout, "form">;

/** Larger trees are shrunk only by cuts, because trying each of their nodes would take too long. */
const MOST_NODES_TRIED = 64;

/** Every shape with this many nodes. */
export function* everyShape(size: number, layout: Form): Generator<string> {
  if (size === 0) return yield "";
  if (layout.form !== "binary") {
    for (const children of everyForest(size - 1, layout)) yield `(.${children})`;
    return;
  }
  for (let onLeft = 0; onLeft < size; onLeft++)
    for (const left of everyShape(onLeft, layout))
      for (const right of everyShape(size - 1 - onLeft, layout)) yield `(${left}.${right})`;
}

function* everyForest(size: number, layout: Form): Generator<string> {
  if (size === 0) return yield "";
  for (let inFirst = 1; inFirst <= size; inFirst++)
    for (const first of everyShape(inFirst, layout))
      for (const rest of everyForest(size - inFirst, layout)) yield first + rest;
}

/** Trees with fewer nodes, and at least `least`: a subtree alone, the tree without a subtree, or without some nodes. */
export function* smallerTrees(tree: FlatTree<Value>, layout: Form, least: number): Generator<FlatTree<Value>> {
  const size = tree.$tree.length;
  const [boldest, ...others] = cuts(size, least);
  if (!boldest) return;
  yield withoutNodes(tree, boldest, layout);
  if (size <= MOST_NODES_TRIED) {
    const parts = [...subtreesAndRests(tree, layout)].filter(({ $tree }) => $tree.length >= least);
    yield* parts.sort((a, b) => a.$tree.length - b.$tree.length);
  }
  for (const cut of others) yield withoutNodes(tree, cut, layout);
}

function* subtreesAndRests(tree: FlatTree<Value>, layout: Form): Generator<FlatTree<Value>> {
  const root = rootOf(tree, layout);
  for (const node of nodesOf(root)) {
    const { children } = node;
    for (const [side, child] of children.entries()) {
      if (!child) continue;
      yield flatten(child, layout);
      node.children = children.with(side, null);
      yield flatten(root, layout);
      node.children = children;
    }
  }
}

/** Takes out a run of the items. The others keep their order, and each stays below the ancestors that are left. */
export function withoutNodes(tree: FlatTree<Value>, { start, count }: Cut, layout: Form): FlatTree<Value> {
  const kept = levelsOf(tree).toSpliced(start, count);
  const spine: typeof kept = [];
  for (const one of kept) {
    const isBinary = layout.form === "binary";
    let below: TreeNode<Value> | null = null;
    // A binary node takes the deeper nodes before it as its left side. A branching one only comes after them.
    const isPassed = (level: number): boolean =>
      isBinary ? level > one.level : spine.length > 1 && level >= one.level;
    for (let top = spine.at(-1); top && isPassed(top.level); top = spine.at(-1)) below = spine.pop()?.node ?? null;
    const parent = spine.at(-1)?.node;
    if (isBinary) one.node.children = [below, null];
    if (parent) parent.children[isBinary ? 1 : parent.children.length] = one.node;
    spine.push(one);
  }
  return flatten(spine[0]?.node ?? null, layout);
}

/** A childless node for each item, with the level that it had. */
function levelsOf({ $tree: items, shape }: FlatTree<Value>): { node: TreeNode<Value>; level: number }[] {
  const found: ReturnType<typeof levelsOf> = [];
  let level = 0;
  for (const mark of shape) {
    if (mark === ".") found.push({ node: { item: items[found.length] ?? null, children: [] }, level });
    else level += mark === "(" ? 1 : -1;
  }
  return found;
}
