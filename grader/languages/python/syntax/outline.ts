import {
  argumentsOf,
  type Definition,
  endlessLoops,
  evaluatedWords,
  type OutlineReader,
} from "../../syntax/outline-reader.ts";
import { field, type Node, words } from "../../syntax/tree.ts";

const COMPREHENSIONS = words("list_comprehension dictionary_comprehension set_comprehension generator_expression");
const ONLY_VALUES = [...COMPREHENSIONS, ...words("identifier lambda conditional_expression subscript")];
const EFFECTS = words("call named_expression yield await");
const NOTHING = /^(\[\]|\(\)|""|''|range\(0\))$/;
const WORD = /[\p{L}\d_]+/gu;
const LONGEST_SEARCHED = 5000;

function assigned(node: Node): Definition | undefined {
  const name = field(node, "left");
  if (name?.type !== "identifier") return undefined;
  if (field(node, "right")?.type === "lambda") return { kind: "function", name };
  return node.parent?.parent?.type === "module" ? { kind: "variable", name } : undefined;
}

/** Whether a statement loops over nothing, or works out a value that it drops or gives to a local name that is never read. */
function hasNoEffect(node: Node): boolean {
  if (node.type === "for_statement")
    return NOTHING.test(field(node, "right")?.text ?? "") && !field(node, "alternative");
  const expression = node.type === "expression_statement" && node.namedChildCount === 1 ? node.firstNamedChild : null;
  const value = expression?.type === "assignment" ? field(expression, "right") : expression;
  if (!expression || !value || !ONLY_VALUES.includes(value.type)) return false;
  if (value.descendantsOfType(EFFECTS).some((one) => !/^(range|len)$/.test(field(one, "function")?.text ?? "")))
    return false;
  return value === expression || isNeverRead(field(expression, "left"));
}

function isNeverRead(name: Node | null): boolean {
  let around = name;
  while (around && !/^(function|class)_definition$/.test(around.type)) around = around.parent;
  if (name?.type !== "identifier" || around?.type !== "function_definition") return false;
  const { text } = around;
  const isOutside = ({ index }: RegExpExecArray): boolean => {
    const at = around.startIndex + index;
    return at < name.startIndex || at >= (name.parent?.endIndex ?? 0);
  };
  // A very long function gets the benefit of the doubt, so that the work stays in proportion to the file.
  return (
    text.length < LONGEST_SEARCHED && ![...text.matchAll(WORD)].some((word) => word[0] === name.text && isOutside(word))
  );
}

export const outline: OutlineReader = {
  definitionAt(node) {
    if (node.type === "assignment") return assigned(node);
    if (node.type === "class_definition") return { kind: "class", name: field(node, "name") };
    if (node.type !== "function_definition") return undefined;
    const name = field(node, "name");
    const isConstructor = name?.text === "__init__";
    return { kind: "function", name, isConstructor, isImplicit: /^__\w+__$/.test(name?.text ?? "") };
  },
  callAt(node) {
    const callee = node.type === "call" ? field(node, "function") : null;
    if (callee?.type === "identifier") return { name: callee, args: argumentsOf(node) };
    if (callee?.type !== "attribute") return undefined;
    return { name: field(callee, "attribute"), receiver: field(callee, "object"), args: argumentsOf(node) };
  },
  wordsAt: evaluatedWords,
  aliasAt: (node) =>
    node.type === "assignment" ? { name: field(node, "left"), value: field(node, "right") } : undefined,
  hasNoEffect,
  isMainGuard: (node) => node.type === "if_statement" && /__name__/.test(field(node, "condition")?.text ?? ""),
  isDocumentation: (node) => node.type === "expression_statement" && node.firstNamedChild?.type === "string",
  constructs: {
    loop: { types: ["for_statement", "while_statement", ...COMPREHENSIONS] },
    "while-true": endlessLoops(["while_statement"]),
    comprehension: { types: COMPREHENSIONS },
    "list-comprehension": { types: ["list_comprehension"] },
    "dict-comprehension": { types: ["dictionary_comprehension"] },
    "set-comprehension": { types: ["set_comprehension"] },
    "generator-expression": { types: ["generator_expression"] },
    lambda: { types: ["lambda"] },
    ternary: { types: ["conditional_expression"] },
    slicing: { types: ["slice"] },
    "f-string": { types: ["string_start"], holds: ({ text }) => /f/i.test(text) },
    "regular-expression": { uses: /^re\./ },
  },
  hasOverloads: false,
  redefines: true,
};
