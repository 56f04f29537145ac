import { type Node, withSyntaxTree } from "../../languages/syntax.ts";
import { type Edit, editsAt, namedChildrenOf } from "./edits.ts";
import { pictureCode } from "./picture-code.ts";

/** One slip in the reference. */
export interface Mutation {
  line: number;
  /** The lines that it touches, as one line. */
  before: string;
  after: string;
}

export interface Mutant extends Mutation {
  source: string;
}

// Types, imports and the wording of errors change no answer.
const LEFT_ALONE =
  /^(type|type_(annotation|arguments|parameters|alias_declaration)|(literal|tuple|union)_type|interface_declaration|import_\w+|decorator|(raise|throw|assert)_statement)$/;
const MAIN_GUARD = /^if\s+__name__\s*==/;

/** Every program that is one slip away from this one, in the order of the text. `functions` are the problem's. */
export async function mutantsOf(languageId: string, source: string, functions: string[]): Promise<Mutant[]> {
  const mutants = await withSyntaxTree(languageId, source, (root) => {
    const pictures = new Set(pictureCode(root, functions).map(({ id }) => id));
    const edits = (node: Node): Edit[] =>
      pictures.has(node.id) ||
      LEFT_ALONE.test(node.type) ||
      (node.type === "if_statement" && MAIN_GUARD.test(node.text))
        ? []
        : [...editsAt(node, languageId === "python"), ...namedChildrenOf(node).flatMap(edits)];
    return edits(root).map((edit) => applied(source, edit));
  });
  const distinct = new Map(mutants?.map((mutant) => [mutant.source, mutant]));
  distinct.delete(source);
  return [...distinct.values()].sort((a, b) => a.line - b.line);
}

function applied(source: string, { node, text }: Edit): Mutant {
  const [head, tail] = [source.slice(0, node.startIndex), source.slice(node.endIndex)];
  const [left, right] = [head.slice(head.lastIndexOf("\n") + 1), tail.split("\n", 1)[0]];
  const shown = (middle: string): string => `${left}${middle}${right}`.trim().replace(/\s*\n\s*/g, " ");
  return { line: node.startPosition.row + 1, before: shown(node.text), after: shown(text), source: head + text + tail };
}
