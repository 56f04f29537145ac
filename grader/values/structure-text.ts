// Linked lists and trees on one line, to be read and not to be run.

import { NESTABLE_HEIGHT, rootOf, type TreeNode } from "./tree.ts";
import type { Linked, Tree, Value } from "./value.ts";

/** Such as `1 → 2 → None`. A list in a container stands in brackets, and a circular one ends in `↩`. */
export function linkedText({ $linked, layout, isCut }: Linked, items: string[], none: string): string {
  const { links, container, circular } = layout;
  const arrow = links.length > 1 ? " ⇄ " : " → ";
  const chain = [...items, ...(isCut ? ["…"] : [])].join(arrow);
  if (container) return `[${chain}]`;
  if (isCut) return chain;
  if ($linked.length === 0) return none;
  return circular ? `${chain} ↩` : `${chain} → ${none}`;
}

/** Such as `[2, [1], None]`, with at most `most` nodes. */
export function treeText(tree: Tree, most: number, none: string, write: (item: Value) => string): string {
  const layout = tree.layout ?? { form: "binary", container: undefined };
  let room = most;
  const text = (node: TreeNode<Value> | null, level: number): string => {
    if (!node) return none;
    if (room-- <= 0 || level > NESTABLE_HEIGHT) return "…";
    const item = write(node.item);
    if (!node.children.some(Boolean)) return `[${item}]`;
    const children = node.children.slice(0, Math.max(room, 1) + 1).map((child) => text(child, level + 1));
    return layout.form === "binary" ? `[${item}, ${children.join(", ")}]` : `[${item}, [${children.join(", ")}]]`;
  };
  return layout.container && tree.$tree.length === 0 ? "[]" : text(rootOf(tree, layout), 1);
}

const MOST_STEPS = 12;

/** Fields as they are written after a variable, such as `.left.right`. A long run of one field is counted. */
export function pathText(fields: string[]): string {
  const runs: { field: string; count: number }[] = [];
  for (const field of fields) {
    const last = runs.at(-1);
    if (last?.field === field) last.count++;
    else runs.push({ field, count: 1 });
  }
  const steps = runs.map(({ field, count }) => (count > 3 ? `(.${field} ×${count})` : `.${field}`.repeat(count)));
  return (steps.length > MOST_STEPS ? [...steps.slice(0, 4), "…", ...steps.slice(-4)] : steps).join("");
}
