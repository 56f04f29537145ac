// The slips that are planted in a reference. The grammars of Python and TypeScript share no name that means two things.
import type { Node } from "../../languages/syntax.ts";

/** Replaces one node's text. */
export interface Edit {
  node: Node;
  text: string;
}

// A comparison gets its boundary moved, and is turned round.
const OPERATORS = table(`
  < : <=, >=      ; <= : <, >       ; > : >=, <=     ; >= : >, <
  == : !=         ; != : ==         ; === : !==      ; !== : ===
  in : not in     ; not in : in     ; is : is not    ; is not : is
  + : -           ; - : +           ; * : +, /       ; / : *          ; // : *, /     ; % : *     ; ** : *
  += : -=, =      ; -= : +=         ; *= : +=        ; /= : *=        ; //= : *=      ; %= : *=
  ++ : --         ; -- : ++         ; && : ||        ; || : &&        ; and : or      ; or : and
  & : |           ; | : &           ; ^ : |          ; << : >>        ; >> : <<`);

const CALLEES = table(`
  min : max ; max : min ; any : all ; all : any ; some : every ; every : some ; floor : ceil ; ceil : floor
  round : floor ; trunc : round`);

const WORDS = table("true : false ; false : true ; True : False ; False : True ; break : continue ; continue : break");

const WITH_OPERATORS = new Set([
  ...["binary_expression", "augmented_assignment_expression", "update_expression"],
  ...["binary_operator", "boolean_operator", "comparison_operator", "augmented_assignment"],
]);
const BRANCHES = new Set(["if_statement", "elif_clause", "ternary_expression"]);
const NUMBERS = new Set(["number", "integer", "float"]);

/** The changes to make at one node, not counting those inside it. */
export function editsAt(node: Node, isPython: boolean): Edit[] {
  return [
    ...swappedOperators(node, isPython),
    ...swappedWords(node, isPython),
    ...offByOne(node),
    ...droppedOperands(node),
    ...fixedConditions(node, isPython ? ["True", "False"] : ["true", "false"]),
  ];
}

function swappedOperators(node: Node, isPython: boolean): Edit[] {
  if (!WITH_OPERATORS.has(node.type)) return [];
  const operators = childrenOf(node).filter(({ isNamed, type }) => !isNamed && (isPython || type !== "in"));
  return operators.flatMap((operator) => replaced(operator, OPERATORS.get(operator.type)));
}

function swappedWords(node: Node, isPython: boolean): Edit[] {
  if (WORDS.has(node.type) && node.childCount === 0) return replaced(node, WORDS.get(node.text));
  const callee = calleeOf(node);
  // Python has no built-in floor, so that mutant would only raise a NameError.
  return callee && !(isPython && callee.text === "round") ? replaced(callee, CALLEES.get(callee.text)) : [];
}

function offByOne(node: Node): Edit[] {
  if (NUMBERS.has(node.type)) return replaced(node, nextTo(node.text));
  const isLength =
    calleeOf(node)?.text === "len" ||
    (node.type === "member_expression" && /^(length|size)$/.test(node.childForFieldName("property")?.text ?? ""));
  // `len(x) - 1` is covered by its own 1.
  if (isLength) return hasNumberBeside(node) ? [] : replaced(node, [`(${node.text} - 1)`, `(${node.text} + 1)`]);
  const takesBounds = /^(range|slice|substring)$/.test(calleeOf(node)?.text ?? "");
  const bounds = node.type === "slice" ? node : takesBounds ? node.childForFieldName("arguments") : null;
  return namedChildrenOf(bounds)
    .filter(({ type }) => type === "identifier" || type === "attribute")
    .flatMap((bound) => replaced(bound, [`${bound.text} - 1`, `${bound.text} + 1`]));
}

function nextTo(number: string): string[] {
  const [, digits, suffix] = /^(\d+)(\.\d+|n)?$/.exec(number.replaceAll("_", "")) ?? [];
  if (digits === undefined) return [];
  return [BigInt(digits) - 1n, BigInt(digits) + 1n].map((whole) =>
    whole < 0n ? `(${whole}${suffix ?? ""})` : `${whole}${suffix ?? ""}`,
  );
}

function hasNumberBeside({ parent }: Node): boolean {
  const isSum = /^[+-]$/.test(parent?.childForFieldName("operator")?.text ?? "");
  return isSum && namedChildrenOf(parent).some(({ type }) => NUMBERS.has(type));
}

function droppedOperands(node: Node): Edit[] {
  const parts = namedChildrenOf(node);
  const texts = parts.map(({ text }) => text);
  const operator = node.type === "not_operator" ? "not" : (node.childForFieldName("operator")?.text ?? "");
  if (node.type === "comparison_operator" && parts.length === 3) {
    const [, middle] = parts as [Node, Node];
    const [from, to] = [middle.startIndex - node.startIndex, middle.endIndex - node.startIndex];
    return replaced(node, [node.text.slice(0, to), node.text.slice(from)]);
  }
  const isNegation = /^unary_/.test(node.type) && operator === "-";
  if (isNegation || /^(&&|\|\||and|or|!|not)$/.test(operator)) return replaced(node, texts);
  const argument = namedChildrenOf(node.childForFieldName("arguments"))[0];
  return argument && calleeOf(node)?.text === "abs" ? replaced(node, [`(${argument.text})`]) : [];
}

function fixedConditions(node: Node, [always, never]: [string, string]): Edit[] {
  if (node.type === "if_clause") return replaced(namedChildrenOf(node)[0], [always]);
  if (node.type === "conditional_expression") return replaced(namedChildrenOf(node)[1], [always, never]);
  const condition = BRANCHES.has(node.type) ? node.childForFieldName("condition") : null;
  const inner = condition?.type === "parenthesized_expression" ? namedChildrenOf(condition)[0] : condition;
  return replaced(inner, [always, never]);
}

/** The last name of what a call calls: `floor` in `Math.floor(x)`. */
function calleeOf(node: Node): Node | null {
  const callee = /^call(_expression)?$/.test(node.type) ? node.childForFieldName("function") : null;
  return callee?.childForFieldName("property") ?? callee?.childForFieldName("attribute") ?? callee;
}

function replaced(node: Node | null | undefined, texts: string[] = []): Edit[] {
  return node ? texts.map((text) => ({ node, text })) : [];
}

function childrenOf(node: Node | null): Node[] {
  return (node?.children ?? []).filter((child): child is Node => child !== null && child.type !== "comment");
}

export function namedChildrenOf(node: Node | null): Node[] {
  return childrenOf(node).filter(({ isNamed, type }) => isNamed && type !== "line_continuation");
}

function table(text: string): Map<string, string[]> {
  const rows = text.trim().split(/\s*[;\n]\s*/);
  return new Map(rows.map((row) => row.split(" : ")).map(([from = "", to = ""]) => [from, to.split(", ")]));
}
