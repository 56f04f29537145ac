import { type Node, ParseTooSlow, walk, withSyntaxTree } from "../../languages/syntax.ts";

/** A program as the kinds of its nodes, in order: no name, value, comment or layout is left. */
export interface Tokens {
  kinds: string[];
  /** The line of each, counted from 1. Empty unless asked for, as it slows the walk. */
  lines: number[];
}

// Comments, and what a formatter or a type annotation adds.
const DROPPED = /comment$|^(?:[()[\]{},;:.]|->|line_continuation|empty_statement|type|type_annotation)$/;
const WRAPPER = /^(?:parenthesized_expression|expression_statement|typed_parameter)$/;
const BLOCK = /^(?:block|statement_block|compound_statement)$/;
const TEXT = /^(?:string|concatenated_string|template_string|string_literal)$/;

/** Undefined for a language with no grammar, and for a file that is too slow to parse. */
export async function tokenise(language: string, source: string, withLines = false): Promise<Tokens | undefined> {
  try {
    return await withSyntaxTree(language, source, (root) => tokensOf(root, withLines));
  } catch (error) {
    if (error instanceof ParseTooSlow) return undefined;
    throw error;
  }
}

function tokensOf(root: Node, withLines: boolean): Tokens {
  const kinds: string[] = [];
  const lines: number[] = [];
  const open: string[] = [];
  walk(
    root,
    (at) => {
      const kind = at.nodeType;
      const isText = TEXT.test(kind);
      // A string that stands alone, as a docstring does, is a comment.
      if (DROPPED.test(kind) || (isText && open.at(-1) === "expression_statement")) return false;
      // The root and a block start at whatever comes first in them, which may be a comment.
      if (open.length > 0 && !WRAPPER.test(kind) && !BLOCK.test(kind)) {
        kinds.push(isText ? "string" : kind.endsWith("identifier") ? "identifier" : kind);
        if (withLines) lines.push(at.startPosition.row + 1);
      }
      if (!isText) open.push(kind);
      return !isText;
    },
    () => {
      if (!BLOCK.test(open.pop() ?? "")) return;
      kinds.push("end");
      if (withLines) lines.push(lines.at(-1) ?? 1);
    },
  );
  return { kinds, lines };
}
