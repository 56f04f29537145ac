import type { Keywords } from "./syntax.ts";
import { allChildrenOf, lineOf, type Node } from "./tree.ts";

export function isKeyword(word: string, { reserved, contextual }: Keywords): boolean {
  return reserved.includes(word) || contextual.includes(word);
}

/** For each keyword that a file uses, the line of its first use. */
export function keywordLines(root: Node, { reserved, contextual, notCode, partsOf }: Keywords): Map<string, number> {
  const lines = new Map<string, number>();
  const note = (word: string, at: Node): void => {
    const counts = reserved.includes(word) || (!at.isNamed && contextual.includes(word));
    if (counts && !lines.has(word)) lines.set(word, lineOf(at));
  };
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isNamed && notCode.includes(node.type)) continue;
    const parts = partsOf?.(node) ?? (node.childCount === 0 ? [node.text] : allChildrenOf(node));
    for (const part of parts.reverse()) {
      if (typeof part === "string") note(part, node);
      else pending.push(part);
    }
  }
  return lines;
}
