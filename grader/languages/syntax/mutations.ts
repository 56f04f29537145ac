import type { Edit } from "./edits.ts";
import { pictureCode } from "./picture-code.ts";
import type { Syntax } from "./syntax.ts";
import { childrenOf, lineOf, type Node } from "./tree.ts";

/** Puts `text` in place of the source from `start` up to `end`, which are indexes of the string. */
export interface TextEdit {
  start: number;
  end: number;
  /** The line of `start`. */
  line: number;
  text: string;
}

/** Every edit that the language's mutators make, but for those in the code that draws these functions' pictures. */
export function editsOf(root: Node, { mutators }: Syntax, { functions }: { functions: string[] }): TextEdit[] {
  const { editsAt, isLeftAlone, definedBy } = mutators;
  const pictures = new Set(definedBy && pictureCode(root, functions, definedBy).map(({ id }) => id));
  const editsIn = (node: Node): Edit[] =>
    pictures.has(node.id) || isLeftAlone(node) ? [] : [...editsAt(node), ...childrenOf(node).flatMap(editsIn)];
  return editsIn(root).map(({ node, text }) => ({
    start: node.startIndex,
    end: node.endIndex,
    line: lineOf(node),
    text,
  }));
}
