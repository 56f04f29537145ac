import type { Syntax, TokenRules } from "./syntax.ts";
import { lineOf, type Node, walk, words } from "./tree.ts";

/** A program as the kinds of its nodes, in order: no name, value, comment or layout is left. */
export interface Tokens {
  kinds: string[];
  /** The line of each, counted from 1. Empty unless asked for, as it slows the walk. */
  lines: number[];
}

const PUNCTUATION = words("( ) [ ] { } , ; : . ->");

export function tokensOf(root: Node, { tokens: rules }: Syntax, { withLines }: { withLines: boolean }): Tokens {
  const roles = rolesByType(rules);
  const kinds: string[] = [];
  const lines: number[] = [];
  const open: string[] = [];
  walk(
    root,
    (at) => {
      const type = at.nodeType;
      const role = roles.get(type);
      const isString = role === "strings";
      // A string that stands alone is dropped, because it is a comment, as a docstring is.
      if (role === "dropped" || (isString && open.at(-1) === "expression_statement")) return false;
      // The root and a block give no token, because they start at whatever comes first in them, which may be a comment.
      if (open.length > 0 && role !== "wrappers" && role !== "blocks") {
        kinds.push(isString ? "string" : type.endsWith("identifier") ? "identifier" : type);
        if (withLines) lines.push(lineOf(at));
      }
      if (!isString) open.push(type);
      return !isString;
    },
    () => {
      if (roles.get(open.pop() ?? "") !== "blocks") return;
      kinds.push("end");
      if (withLines) lines.push(lines.at(-1) ?? 1);
    },
  );
  return { kinds, lines };
}

function rolesByType(rules: TokenRules): Map<string, keyof TokenRules> {
  const roles = new Map<string, keyof TokenRules>(PUNCTUATION.map((type) => [type, "dropped"]));
  for (const role of Object.keys(rules) as (keyof TokenRules)[]) for (const type of rules[role]) roles.set(type, role);
  return roles;
}
