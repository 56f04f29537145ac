import type { Keywords } from "./syntax.ts";
import { allChildrenOf, type Node } from "./tree.ts";

export function isKeyword(word: string, { reserved, contextual }: Keywords): boolean {
  return reserved.includes(word) || contextual.includes(word);
}

/** Each keyword that a file uses, with its node, in the order of the text. */
export function* keywordsIn(root: Node, keywords: Keywords): Generator<[word: string, at: Node]> {
  const { reserved, contextual, notCode, partsOf } = keywords;
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isNamed && notCode.includes(node.type)) continue;
    const parts = partsOf?.(node) ?? (node.childCount === 0 ? [node.text] : allChildrenOf(node));
    for (const part of parts.reverse()) {
      if (typeof part !== "string") pending.push(part);
      else if (reserved.includes(part) || (!node.isNamed && contextual.includes(part))) yield [part, node];
    }
  }
}
