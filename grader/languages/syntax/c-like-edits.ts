// The edits for what JavaScript, Java and C write alike, and their grammars name alike.
import {
  COMMON_CALLEES,
  COMMON_OPERATORS,
  type Edit,
  fixedCondition,
  keptArgument,
  keptOperands,
  shiftedNumber,
  swapped,
  swappedOperators,
  swaps,
} from "./edits.ts";
import { field, type Node, words } from "./tree.ts";

export interface CLikeGrammar {
  /** The types of node that are a number. */
  numbers: string[];
  /** How to write a condition that always holds, and one that never does. */
  constants: [string, string];
  /** The last name of what a call calls: `floor` in `Math.floor(x)`. Null for any other node. */
  calleeOf(node: Node): Node | null;
}

const OPERATORS = swaps(`${COMMON_OPERATORS}
  === : !== ; !== : === ; ** : * ; ++ : -- ; -- : ++ ; && : || ; || : &&`);
const CALLEES = swaps(`${COMMON_CALLEES} ; round : floor ; some : every ; every : some`);
const WORDS = swaps("true : false ; false : true ; break : continue ; continue : break");
const WITH_OPERATORS = words(
  "binary_expression assignment_expression augmented_assignment_expression update_expression",
);
const BRANCHES = words("if_statement ternary_expression conditional_expression");

export function cLikeEdits(node: Node, { numbers, constants, calleeOf }: CLikeGrammar): Edit[] {
  const { type } = node;
  const callee = calleeOf(node);
  const operator = field(node, "operator")?.text ?? "";
  const isDroppable = /^(&&|\|\||!)$/.test(operator) || (type === "unary_expression" && operator === "-");
  return [
    ...(WITH_OPERATORS.includes(type) ? swappedOperators(node, OPERATORS) : []),
    ...(WORDS.has(type) ? swapped(node, WORDS) : swapped(callee, CALLEES)),
    ...(numbers.includes(type) ? shiftedNumber(node) : []),
    ...(isDroppable ? keptOperands(node) : []),
    ...(callee?.text === "abs" ? keptArgument(node) : []),
    ...(BRANCHES.includes(type) ? fixedCondition(node, constants) : []),
  ];
}
