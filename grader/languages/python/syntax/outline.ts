import { argumentsOf, type Definition, endlessLoops, type OutlineReader } from "../../syntax/outline-reader.ts";
import { field, type Node, words } from "../../syntax/tree.ts";

const COMPREHENSIONS = words("list_comprehension dictionary_comprehension set_comprehension generator_expression");

function assigned(node: Node): Definition | undefined {
  const name = field(node, "left");
  if (name?.type !== "identifier") return undefined;
  if (field(node, "right")?.type === "lambda") return { kind: "function", name };
  return node.parent?.parent?.type === "module" ? { kind: "variable", name } : undefined;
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
