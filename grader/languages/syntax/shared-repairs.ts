// The repairs that read the same in every language, and the parts from which a language makes its own.

import { replaced, swappedOperators, swaps } from "./edits.ts";
import type { Around, Repair, Repairer } from "./repairer.ts";
import { allChildrenOf, childrenOf, field, type Node } from "./tree.ts";

const BOUNDARIES = swaps("< : <= ; <= : < ; > : >= ; >= : >");
const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
const ANY_COMPARISON = new Map(COMPARISONS.map((one) => [one, COMPARISONS.filter((other) => other !== one)]));
const ARITHMETIC = swaps(`
  + : *, / ; - : *, / ; * : - ; / : %, +, - ; % : / ; & : %, && ; | : || ; = : +=, *=, -= ; += : *= ; -= : = ; *= : = ; /= : %= ; %= : /=`);
const WITH_OPERATORS = /^(binary|comparison|assignment|augmented_assignment)(_operator|_expression)?$/;
const BLOCKS = /^(block|compound_statement|statement_block|module|program)$/;

const operators =
  (table: Map<string, string[]>): Repairer =>
  (node) =>
    WITH_OPERATORS.test(node.type) ? swappedOperators(node, table) : [];

export const movedBoundary = operators(BOUNDARIES);
export const otherComparison = operators(ANY_COMPARISON);
export const otherArithmetic = operators(ARITHMETIC);

export function otherVariable(isVariable: (node: Node) => boolean): Repairer {
  return (node, { variables }) => (isVariable(node) ? replaced(node, without(variables, node.text)) : []);
}

/** Two operands, or two arguments side by side, in the other order. */
export const swappedOrder: Repairer = (node, { source }) => {
  if (!/^(binary_operator|binary_expression|argument_list|arguments)$/.test(node.type)) return [];
  const parts = childrenOf(node);
  return parts.slice(1).map((second, index) => swapOf(parts[index] as Node, second, source));
};

export const swappedStatements: Repairer = (node, { source }) => {
  const next = isStatement(node) ? nextStatement(node) : undefined;
  return next && isOneLine(node) && isOneLine(next) ? [swapOf(node, next, source)] : [];
};

/** `nothing` is the language's empty statement. */
export function deletedStatement(nothing: string): Repairer {
  return (node) => (isStatement(node) && isOneLine(node) ? replaced(node, [nothing]) : []);
}

/** A call of another of the file's functions. */
export const otherFunction: Repairer = (node, { functions }: Around) => {
  const callee = /^(call|call_expression|method_invocation)$/.test(node.type)
    ? (field(node, "function") ?? field(node, "name"))
    : null;
  return callee?.type === "identifier" && !field(node, "object")
    ? replaced(callee, without(functions, callee.text))
    : [];
};

/** Each form with the node's text in place of its `@`. An operation is put in brackets first. */
export function wrapped(node: Node | null | undefined, forms: string[]): Repair[] {
  if (!node) return [];
  const text =
    /_(operator|expression)$|^lambda$/.test(node.type) && /\s|[-+*/<>]/.test(node.text) ? `(${node.text})` : node.text;
  return replaced(
    node,
    forms.map((form) => form.replace("@", () => text)),
  );
}

export function isStatement(node: Node): boolean {
  return BLOCKS.test(node.parent?.type ?? "");
}

export function nextStatement(node: Node): Node | undefined {
  return childrenOf(node.parent).find(({ startIndex }) => startIndex > node.startIndex);
}

export function isLastStatement(node: Node): boolean {
  return isStatement(node) && !nextStatement(node);
}

/** Whether a node is inside one of these types, within its own function. */
export function isInside(node: Node, types: RegExp): boolean {
  const { parent } = node;
  return (
    parent !== null && !/^(function|method)_/.test(parent.type) && (types.test(parent.type) || isInside(parent, types))
  );
}

/** Whether a node is this field of its parent. */
export function isField(node: Node, name: string): boolean {
  return field(node.parent, name)?.id === node.id;
}

/** The token that a node ends with, leaving comments aside. */
export function lastToken(node: Node): Node {
  const last = allChildrenOf(node).findLast(({ isExtra }) => !isExtra);
  return last ? lastToken(last) : node;
}

function isOneLine({ startPosition, endPosition }: Node): boolean {
  return startPosition.row === endPosition.row;
}

function swapOf(first: Node, second: Node, source: string): Repair {
  return {
    node: first,
    end: second.endIndex,
    text: second.text + source.slice(first.endIndex, second.startIndex) + first.text,
  };
}

function without(names: string[], name: string): string[] {
  return names.filter((other) => other !== name);
}
