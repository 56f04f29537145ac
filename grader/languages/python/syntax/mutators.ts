import {
  COMMON_CALLEES,
  COMMON_OPERATORS,
  type Edit,
  fixedCondition,
  keptArgument,
  keptOperands,
  replaced,
  shiftedBounds,
  shiftedLength,
  shiftedNumber,
  swapped,
  swappedOperators,
  swaps,
} from "../../syntax/edits.ts";
import type { Mutators } from "../../syntax/syntax.ts";
import { childrenOf, field, type Node, words } from "../../syntax/tree.ts";
import { pythonRepairs } from "./repairs.ts";

const OPERATORS = swaps(`${COMMON_OPERATORS}
  in : not in ; not in : in ; is : is not ; is not : is ; and : or ; or : and ; // : *, / ; //= : *= ; ** : *`);
// `round` is not swapped, because Python has no built-in `floor`, and that mutant would only raise a NameError.
const CALLEES = swaps(`${COMMON_CALLEES} ; any : all ; all : any`);
const BOOLEANS = swaps("True : False ; False : True");
const WITH_OPERATORS = words("binary_operator boolean_operator comparison_operator augmented_assignment");
const NUMBERS = words("integer float");
const BOUNDS = words("identifier attribute");
const LEFT_ALONE = /^(type|import_\w+|decorator|(raise|assert)_statement)$/;
const MAIN_GUARD = /^if\s+__name__\s*==/;

export const mutators: Mutators = {
  editsAt,
  repairs: pythonRepairs(editsAt),
  isLeftAlone: (node) => LEFT_ALONE.test(node.type) || (node.type === "if_statement" && MAIN_GUARD.test(node.text)),
  definedBy,
};

function editsAt(node: Node): Edit[] {
  return [
    ...(WITH_OPERATORS.includes(node.type) ? swappedOperators(node, OPERATORS) : []),
    ...(node.type === "true" || node.type === "false" ? swapped(node, BOOLEANS) : swapped(calleeOf(node), CALLEES)),
    ...offByOne(node),
    ...droppedOperands(node),
    ...fixedConditions(node),
  ];
}

function offByOne(node: Node): Edit[] {
  if (NUMBERS.includes(node.type)) return shiftedNumber(node);
  if (node.type === "slice") return shiftedBounds(node, BOUNDS);
  const callee = calleeOf(node)?.text;
  if (callee === "len") return shiftedLength(node, NUMBERS);
  return callee === "range" || callee === "slice" ? shiftedBounds(field(node, "arguments"), BOUNDS) : [];
}

function droppedOperands(node: Node): Edit[] {
  if (node.type === "comparison_operator") return halvesOfChain(node);
  const isNegation = node.type === "unary_operator" && field(node, "operator")?.text === "-";
  if (isNegation || node.type === "not_operator" || node.type === "boolean_operator") return keptOperands(node);
  return calleeOf(node)?.text === "abs" ? keptArgument(node) : [];
}

/** `a < b` and `b < c`, for `a < b < c`. */
function halvesOfChain(node: Node): Edit[] {
  const parts = childrenOf(node);
  const middle = parts[1];
  if (!middle || parts.length !== 3) return [];
  const { text, startIndex } = node;
  return replaced(node, [text.slice(0, middle.endIndex - startIndex), text.slice(middle.startIndex - startIndex)]);
}

function fixedConditions(node: Node): Edit[] {
  if (node.type === "if_clause") return replaced(childrenOf(node)[0], ["True"]);
  if (node.type === "conditional_expression") return replaced(childrenOf(node)[1], ["True", "False"]);
  return node.type === "if_statement" || node.type === "elif_clause" ? fixedCondition(node, ["True", "False"]) : [];
}

/** The last name of what a call calls: `floor` in `math.floor(x)`. */
function calleeOf(node: Node): Node | null {
  const callee = node.type === "call" ? field(node, "function") : null;
  return field(callee, "attribute") ?? callee;
}

function definedBy(node: Node): string[] {
  if (node.type === "decorated_definition" || node.type === "expression_statement")
    return childrenOf(node).flatMap(definedBy);
  const name = field(node, node.type === "assignment" ? "left" : "name");
  return name ? [name.text] : [];
}
