import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type Node = TreeSitter.Node;

/** Visits nodes in the order of the text, at any depth. Where `enter` returns false, neither the children nor `leave` follow. */
export function walk(root: Node, enter: (at: TreeSitter.TreeCursor) => boolean, leave: () => void = () => {}): void {
  const cursor = root.walk();
  try {
    for (;;) {
      if (enter(cursor)) {
        if (cursor.gotoFirstChild()) continue;
        leave();
      }
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return;
        leave();
      }
    }
  } finally {
    cursor.delete();
  }
}

/** The named children, without comments and whatever else may stand anywhere. */
export function childrenOf(node: Node | null | undefined): Node[] {
  return (node?.namedChildren ?? []).filter((child): child is Node => child !== null && !isLayout(child));
}

/** Every child, keywords and punctuation included. */
export function allChildrenOf(node: Node): Node[] {
  return node.children.filter((child) => child !== null);
}

export function field(node: Node | null | undefined, name: string): Node | null {
  return node?.childForFieldName(name) ?? null;
}

export function fields(node: Node, name: string): Node[] {
  return node.childrenForFieldName(name).filter((child): child is Node => child?.isNamed === true);
}

/** It counts from 1. */
export function lineOf(node: Pick<Node, "startPosition">): number {
  return node.startPosition.row + 1;
}

/** The words of a text, for writing a long list briefly. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** What the parser could not place is extra too, but may hold code. */
function isLayout(node: Node): boolean {
  return node.isExtra && !node.isError;
}
