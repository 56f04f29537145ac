// Finds the code that plainly never runs. It neither meets a rule nor breaks one.

import { conditionText, type OutlineReader } from "./outline-reader.ts";
import { childrenOf, field, fields, type Node } from "./tree.ts";

const LEAVES_BLOCK = /^(return|raise|throw|break|continue)_statement$/;
const BLOCK = /^(block|compound_statement|statement_block)$/;
const JUMPED_TO = /^(labeled_statement|case_statement|preproc_\w+|ERROR)$/;
const CHOICE = /^(if_statement|ternary_expression|conditional_expression)$/;
const FALSE = /^(false|False|0)$/;
const TRUE = /^(true|True|1)$/;

export function deadChildren(node: Node, reader: OutlineReader): Node[] {
  if (CHOICE.test(node.type)) return branchesNotTaken(node);
  if (/^(boolean_operator|binary_expression)$/.test(node.type)) return operandNotReached(node);
  if (BLOCK.test(node.type)) return afterLeaving(childrenOf(node));
  return reader.switchedOff?.(node) ?? [];
}

/** Whether a statement is a loop that is never entered, or has no effect for a reason of the language's own. */
export function isIdle(node: Node, reader: OutlineReader): boolean {
  const isNeverEntered = node.type === "while_statement" && FALSE.test(conditionText(node) ?? "");
  return (isNeverEntered && !field(node, "alternative")) || (reader.hasNoEffect?.(node) ?? false);
}

function branchesNotTaken(choice: Node): Node[] {
  const condition = conditionText(choice) ?? "";
  if (FALSE.test(condition)) return fields(choice, "consequence");
  return TRUE.test(condition) ? fields(choice, "alternative") : [];
}

function operandNotReached(operation: Node): Node[] {
  const operator = field(operation, "operator")?.text ?? "";
  const decides = /^(and|&&)$/.test(operator) ? FALSE : /^(or|\|\|)$/.test(operator) ? TRUE : undefined;
  const left = field(operation, "left");
  return left?.childCount === 0 && decides?.test(left.text) ? fields(operation, "right") : [];
}

function afterLeaving(statements: Node[]): Node[] {
  const leaves = statements.findIndex(({ type }) => LEAVES_BLOCK.test(type));
  const after = leaves < 0 ? [] : statements.slice(leaves + 1);
  return after.some(({ type }) => JUMPED_TO.test(type)) ? [] : after;
}
