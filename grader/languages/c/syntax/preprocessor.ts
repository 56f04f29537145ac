import { allChildrenOf, field, type Node } from "../../syntax/tree.ts";

const NOT_CODE = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*|\/\*[\s\S]*?\*\//g;

/** A macro's body without its strings and comments. The grammar leaves it as text. */
export function macroCode(definition: Node): string {
  return field(definition, "value")?.text.replace(NOT_CODE, " ") ?? "";
}

/** The children of an `#if` that the compiler never reads: for `#if 0`, all but its `#else`. */
export function switchedOff(directive: Node): Node[] {
  if (field(directive, "condition")?.text !== "0") return [];
  const alternative = field(directive, "alternative");
  return allChildrenOf(directive).filter(({ id }) => id !== alternative?.id);
}
