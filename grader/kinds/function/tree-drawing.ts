// A tree as lines of text. Where it is too large for a screen, an ellipsis stands for each part that is left out.

import type { Layout } from "../../values/layout.ts";
import { rootOf, type TreeNode } from "../../values/tree.ts";
import type { Tree, Value } from "../../values/value.ts";

type Labelled = TreeNode<string>;

const MOST_LEVELS = 10;
const MOST_WIDTH = 56;
const MOST_LINES = 20;

export function treeLines(tree: Tree, layout: Layout, label: (item: Value) => string): string[] {
  const root = rootOf(tree, layout);
  if (!root) return [];
  const draw = layout.form === "binary" ? binaryLines : branchingLines;
  for (let levels = MOST_LEVELS; ; levels--) {
    const lines = draw(topOf(root, levels, label));
    const fits = lines.length <= MOST_LINES && lines.every((line) => [...line].length <= MOST_WIDTH);
    if (fits || levels <= 2) return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "⋮"] : lines;
  }
}

function topOf({ item, children }: TreeNode<Value>, levels: number, label: (item: Value) => string): Labelled {
  if (levels === 0) return { item: "…", children: [] };
  const shown = children.slice(0, MOST_LINES + 1);
  // A branching node's many children would make the deeper levels too many to draw, so they get fewer levels.
  const below = shown.length > 3 ? Math.min(levels - 1, 2) : levels - 1;
  return { item: label(item), children: shown.map((child) => child && topOf(child, below, label)) };
}

/** Each node has columns of its own, between those of its left side and of its right side. */
function binaryLines(root: Labelled): string[] {
  const rows: string[][] = [];
  let free = 0;
  const put = (level: number, column: number, text: string): void => {
    rows[level] ??= [];
    for (const [offset, char] of [...text].entries()) rows[level][column + offset] = char;
  };
  const place = ({ item, children: [left, right] }: Labelled, level: number): number => {
    const leftMiddle = left ? place(left, level + 1) : undefined;
    const start = free;
    const end = start + [...item].length;
    free = end + 1;
    const rightMiddle = right ? place(right, level + 1) : undefined;
    if (leftMiddle !== undefined) put(level, leftMiddle, `┌${"─".repeat(start - leftMiddle - 2)} `);
    put(level, start, item);
    if (rightMiddle !== undefined) put(level, end, ` ${"─".repeat(rightMiddle - end - 1)}┐`);
    return Math.floor((start + end - 1) / 2);
  };
  place(root, 0);
  return rows.map((row) => Array.from(row, (char) => char ?? " ").join(""));
}

function branchingLines({ item, children }: Labelled): string[] {
  const below = children.flatMap((child, index) => {
    const [first, rest] = index === children.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return child ? branchingLines(child).map((line, at) => (at === 0 ? first : rest) + line) : [];
  });
  return [item, ...below];
}
