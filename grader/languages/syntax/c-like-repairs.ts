// The repairs for what JavaScript, Java and C write alike.

import { replaced } from "./edits.ts";
import type { Repair, Repairer, Repairs } from "./repairer.ts";
import {
  deletedStatement,
  isField,
  isInside,
  isLastStatement,
  isStatement,
  lastToken,
  movedBoundary,
  otherArithmetic,
  otherComparison,
  otherFunction,
  otherVariable,
  swappedOrder,
  swappedStatements,
  wrapped,
} from "./shared-repairs.ts";
import { allChildrenOf, childrenOf, field, type Node, words } from "./tree.ts";

const LOOPS = /^(for|for_in|enhanced_for|for_range|while|do)_(statement|loop)$/;
const BODIES = /^(block|compound_statement|statement_block)$/;
const NAMED_BY =
  /^(function_declarator|function_declaration|method_declaration|class_declaration|method_invocation|call_expression)$/;

/** `mutants` are the language's own, and so are the repairs after them. */
export function cLikeRepairs(
  mutants: Repairer,
  { likely = [], unlikely = [], ofWording = [] }: Partial<Record<"likely" | "unlikely" | "ofWording", Repairer[]>> = {},
): Repairs {
  return {
    functions: words(
      "function_definition function_declaration method_declaration method_definition constructor_declaration",
    ),
    isVariable,
    ofWording: [...ofWording, lineEnds],
    sorts: [
      movedBoundary,
      straySemicolon,
      assignmentAsTest,
      ...likely,
      (node, around) => (isNumber(node) ? mutants(node, around).reverse() : []),
      mutants,
      movedOutOfBlock,
      otherArithmetic,
      otherComparison,
      missingElse,
      deletedStatement(";"),
      otherUse,
      swappedOrder,
      shiftedBound,
      addedJump,
      swappedStatements,
      ...unlikely,
      otherFunction,
    ],
  };
}

function isVariable(node: Node): boolean {
  const isName =
    NAMED_BY.test(node.parent?.type ?? "") && ["function", "name", "declarator"].some((one) => isField(node, one));
  return node.type === "identifier" && !isName && !isField(node, "field") && !/^\p{Lu}\p{Ll}/u.test(node.text);
}

function isNumber({ type }: Node): boolean {
  return /^(number|number_literal|decimal_\w+)$/.test(type);
}

/** Renaming a declaration would not compile. */
const otherUse: Repairer = (node, around) =>
  /declara|parameter/.test(node.parent?.type ?? "") && !isField(node, "value")
    ? []
    : otherVariable(isVariable)(node, around);

const straySemicolon: Repairer = (node) => {
  if (node.type !== "if_statement" && !LOOPS.test(node.type)) return [];
  const body = field(node, "body") ?? field(node, "consequence");
  return body?.text === ";" ? replaced(body, [""]) : [];
};

const assignmentAsTest: Repairer = (node) => {
  const isTest = /^(condition_clause|parenthesized_expression|binary_expression)$/.test(node.parent?.type ?? "");
  const operator = node.type === "assignment_expression" && isTest ? allChildrenOf(node)[1] : undefined;
  return operator?.text === "=" ? replaced(operator, ["=="]) : [];
};

/** The last statement of a loop or a branch, put after its closing brace. */
const movedOutOfBlock: Repairer = (node, { source }): Repair[] => {
  const block = node.parent;
  const owner = block?.parent?.type === "else_clause" ? block.parent.parent : block?.parent;
  if (!block || !owner || !isLastStatement(node) || !BODIES.test(block.type) || !isStatement(owner)) return [];
  if (!LOOPS.test(owner.type) && owner.type !== "if_statement") return [];
  return [{ node, end: owner.endIndex, text: `${source.slice(node.endIndex, owner.endIndex)} ${node.text}` }];
};

/** An `if` that follows another gains an `else`, and one that follows an `else` loses it. */
const missingElse: Repairer = (node, { source }): Repair[] => {
  if (node.type !== "if_statement") return [];
  if (node.previousNamedSibling?.type === "if_statement" && isStatement(node))
    return [{ node, end: node.startIndex, text: "else " }];
  const before = /\belse\s+$/.exec(source.slice(Math.max(node.startIndex - 40, 0), node.startIndex))?.[0];
  return before ? [{ node, start: node.startIndex - before.length, end: node.startIndex, text: "" }] : [];
};

/** An index, an answer or one side of a comparison, one lower and one higher. */
const shiftedBound: Repairer = (node) => {
  const parent = node.parent?.type ?? "";
  const isCompared = parent === "binary_expression" && /^[<>=!]=?=?$/.test(field(node.parent, "operator")?.text ?? "");
  const isBound = (isCompared && isField(node, "right")) || isField(node, "index") || isField(node, "value");
  const isShifted = isBound || parent === "subscript_argument_list" || parent === "return_statement";
  return isShifted && !isNumber(node) ? wrapped(node, ["@ - 1", "@ + 1"]) : [];
};

/** A `break` that ends a branch or a case, or a `return` that ends a function. */
const addedJump: Repairer = (node, { variables }) => {
  if (/^(case_statement|switch_case|switch_block_statement_group)$/.test(node.type)) {
    const last = childrenOf(node).at(-1);
    return last?.type === "break_statement" ? [] : replaced(last, [`${last?.text} break;`]);
  }
  if (node.type === "return_statement" || !isLastStatement(node)) return [];
  const owner = node.parent?.parent?.type ?? "";
  if (/^(function|method)_/.test(owner))
    return endedBy(
      node,
      ["0", ...variables].map((value) => ` return ${value};`),
    );
  return /^(if_statement|else_clause)$/.test(owner) && isInside(node, LOOPS) ? endedBy(node, [" break;"]) : [];
};

/** Text after a statement, which counts as on its last line. */
function endedBy(statement: Node, texts: string[]): Repair[] {
  return texts.map((text) => ({
    node: lastToken(statement),
    start: statement.endIndex,
    end: statement.endIndex,
    text,
  }));
}

/** A printed text with a line end added or removed, or with its last space removed. */
const lineEnds: Repairer = (node) => {
  if (!/^string(_literal)?$/.test(node.type) || !/^"/.test(node.text)) return [];
  const inside = node.text.slice(1, -1);
  const forms = inside.endsWith("\\n")
    ? [inside.slice(0, -2), inside.replace(/ +\\n$/, "\\n")]
    : [`${inside}\\n`, `${inside} `, inside.trimEnd()];
  return replaced(
    node,
    [...forms, inside.replace(/\\n(?!$)/g, " ")].map((form) => `"${form}"`),
  );
};

/** A division of whole numbers made a real one, and a product made wide enough. */
export const widerOperand: Repairer = (node) => {
  const operator = node.type === "binary_expression" ? field(node, "operator")?.text : undefined;
  return wrapped(field(node, "left"), operator === "/" ? ["(double) @"] : operator === "*" ? ["(long) @"] : []);
};
