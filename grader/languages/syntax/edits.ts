// The parts from which each language makes its mutators.
import { allChildrenOf, childrenOf, field, type Node } from "./tree.ts";

/** Replaces one node's text. */
export interface Edit {
  node: Node;
  text: string;
}

/** What each text may be replaced by. */
export type Swaps = Map<string, string[]>;

/** Reads rows such as `< : <=, >=`, set apart by semicolons or lines. */
export function swaps(text: string): Swaps {
  const rows = text.trim().split(/\s*[;\n]\s*/);
  return new Map(rows.map((row) => row.split(" : ")).map(([from = "", to = ""]) => [from, to.split(", ")]));
}

/** The rows for operators that every language has. A comparison gets its boundary moved, and is turned round. */
export const COMMON_OPERATORS = `
  < : <=, >=   ; <= : <, >  ; > : >=, <=  ; >= : >, <  ; == : !=   ; != : ==
  + : -        ; - : +      ; * : +, /    ; / : *      ; % : *
  += : -=, =   ; -= : +=    ; *= : +=     ; /= : *=    ; %= : *=
  & : |        ; | : &      ; ^ : |       ; << : >>    ; >> : <<`;

export const COMMON_CALLEES = "min : max ; max : min ; floor : ceil ; ceil : floor ; trunc : round";

export function replaced(node: Node | null | undefined, texts: string[] = []): Edit[] {
  return node ? texts.map((text) => ({ node, text })) : [];
}

export function swapped(node: Node | null | undefined, table: Swaps): Edit[] {
  return replaced(node, table.get(node?.text ?? ""));
}

export function swappedOperators(node: Node, table: Swaps): Edit[] {
  const operators = allChildrenOf(node).filter(({ isNamed }) => !isNamed);
  return operators.flatMap((operator) => replaced(operator, table.get(operator.type)));
}

/** A decimal number, one lower and one higher. */
export function shiftedNumber(node: Node): Edit[] {
  const [, digits, suffix = ""] = /^(\d+)(\.\d+|n)?$/.exec(node.text.replaceAll("_", "")) ?? [];
  if (digits === undefined) return [];
  const wholes = [BigInt(digits) - 1n, BigInt(digits) + 1n];
  return replaced(
    node,
    wholes.map((whole) => (whole < 0n ? `(${whole}${suffix})` : `${whole}${suffix}`)),
  );
}

/** A length, one lower and one higher. `len(x) - 1` gets none, because its own 1 is shifted. */
export function shiftedLength(node: Node, numberTypes: string[]): Edit[] {
  const isInSum = /^[+-]$/.test(field(node.parent, "operator")?.text ?? "");
  if (isInSum && childrenOf(node.parent).some(({ type }) => numberTypes.includes(type))) return [];
  return replaced(node, [`(${node.text} - 1)`, `(${node.text} + 1)`]);
}

/** Each child that is of one of these types, one lower and one higher. */
export function shiftedBounds(bounds: Node | null, types: string[]): Edit[] {
  return childrenOf(bounds)
    .filter(({ type }) => types.includes(type))
    .flatMap((bound) => replaced(bound, [`${bound.text} - 1`, `${bound.text} + 1`]));
}

/** An operation replaced by each of its operands. */
export function keptOperands(node: Node): Edit[] {
  return replaced(
    node,
    childrenOf(node).map(({ text }) => text),
  );
}

/** A call replaced by its first argument. */
export function keptArgument(call: Node): Edit[] {
  const [argument] = childrenOf(field(call, "arguments"));
  return argument ? replaced(call, [`(${argument.text})`]) : [];
}

/** A branch's condition replaced by each constant, inside its brackets if it has them. */
export function fixedCondition(branch: Node, constants: string[]): Edit[] {
  const condition = field(branch, "condition");
  const hasBrackets = condition?.type === "parenthesized_expression" || condition?.type === "condition_clause";
  return replaced(hasBrackets ? childrenOf(condition)[0] : condition, constants);
}
