// Large trees of each build. What these give must never change, because the patterns of stored problems rely on it.

import type { Layout } from "./layout.ts";

/** `left`, `right` and `zigzag` are chains. `full` fills each level before the next. */
export const BUILDS = ["random", "left", "right", "zigzag", "full"] as const;
export type Build = (typeof BUILDS)[number];

export interface ShapePlan {
  size: number;
  build: Build;
  /** The shape keeps to this many levels, if its nodes fit in them. */
  height: number;
  /** A number from 0 up to 1. */
  chance(): number;
}

export function drawShape(plan: ShapePlan, { form }: Pick<Layout, "form">): string {
  const marks: string[] = [];
  const pending: (string | { size: number; level: number })[] = [{ size: plan.size, level: 1 }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "string") marks.push(next);
    else if (next.size > 0) {
      const { size, level } = next;
      const sizes = (form === "binary" ? binarySizes : branchingSizes)(size - 1, level, plan);
      const children: typeof pending = sizes.map((one) => ({ size: one, level: level + 1 }));
      marks.push("(");
      pending.push(")");
      for (const part of children.toSpliced(form === "binary" ? 1 : 0, 0, ".").reverse()) pending.push(part);
    }
  }
  return marks.join("");
}

/** How many of the nodes `below` one at this level go to each side. */
function binarySizes(below: number, level: number, { build, height, chance }: ShapePlan): number[] {
  const half = 2 ** Math.floor(Math.log2(below + 1)) / 2;
  const wanted = {
    random: Math.floor(chance() * (below + 1)),
    left: below,
    right: 0,
    zigzag: level % 2 === 1 ? below : 0,
    full: Math.min(2 * half - 1, below - Math.floor(half - 0.5)),
  }[build];
  const room = Math.max(2 ** (height - level) - 1, Math.ceil(below / 2));
  const left = Math.max(Math.min(wanted, room), below - room);
  return [left, below - left];
}

/** A branching tree's `left` is a chain, its `right` a star, and its `zigzag` a chain with a leaf at each node. */
function branchingSizes(below: number, level: number, { build, height, chance }: ShapePlan): number[] {
  const sizes: number[] = [];
  for (let left = below; left > 0; left -= sizes.at(-1) ?? left) {
    const wanted = {
      random: 1 + Math.floor(chance() ** 2 * left),
      left,
      right: 1,
      zigzag: sizes.length === 0 ? 1 : left,
      full: Math.min(left, Math.ceil(below / 3)),
    }[build];
    sizes.push(level + 1 >= height ? 1 : wanted);
  }
  return sizes;
}
