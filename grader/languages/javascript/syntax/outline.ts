import {
  argumentsOf,
  type Definition,
  endlessLoops,
  evaluatedWords,
  mayRepeat,
  type OutlineReader,
  type PartKind,
} from "../../syntax/outline-reader.ts";
import { field, type Node, words } from "../../syntax/tree.ts";

const FUNCTION_VALUES = words("arrow_function function_expression generator_function");
const IMPLICIT = /^(toString|valueOf|toJSON|next|\[.*)$/s;

/** What gives a name or a member its value: a declarator, an assignment, a field, or a pair in an object. */
function given(node: Node, target: Node | null, value: Node | null, around: PartKind): Definition | undefined {
  const isFunction = FUNCTION_VALUES.includes(value?.type ?? "");
  if (target?.type === "identifier") {
    if (isFunction) return { kind: "function", name: target };
    const isAtTop = around === "statement" && /^(program|export_statement)$/.test(node.parent?.parent?.type ?? "");
    return isAtTop ? { kind: "variable", name: target } : undefined;
  }
  if (!isFunction || !target) return undefined;
  const name = field(target, "property") ?? target;
  const object = field(target, "object")?.text ?? "";
  if (/^(module\.)?exports$/.test(object)) return { kind: "function", name };
  return name.type.endsWith("identifier") ? member(name, around, /^(\w+)\.prototype$/.exec(object)?.[1]) : undefined;
}

/** A member of an object that no class made has an owner with no name. */
function member(name: Node | null, around: PartKind, owner = ""): Definition {
  const isConstructor = name?.text === "constructor";
  const isImplicit = IMPLICIT.test(name?.text ?? "");
  return { kind: "function", name, isConstructor, isImplicit, ...(around !== "class" && { owner }) };
}

export const outline: OutlineReader = {
  definitionAt(node, around) {
    switch (node.type) {
      case "function_declaration":
      case "generator_function_declaration":
        return { kind: "function", name: field(node, "name") };
      case "function_expression":
      case "generator_function":
        return { kind: "function", name: field(node, "name"), isExpression: true };
      case "class":
      case "class_declaration":
      case "abstract_class_declaration":
        return { kind: "class", name: field(node, "name") };
      case "method_definition":
        return member(field(node, "name"), around);
      case "variable_declarator":
      case "public_field_definition":
        return given(node, field(node, "name"), field(node, "value"), around);
      case "field_definition":
      case "pair":
        return given(node, field(node, "property") ?? field(node, "key"), field(node, "value"), around);
      case "assignment_expression":
        return given(node, field(node, "left"), field(node, "right"), around);
      default:
        return undefined;
    }
  },
  callAt(node) {
    if (node.type !== "call_expression" && node.type !== "new_expression") return undefined;
    const callee = field(node, "function") ?? field(node, "constructor");
    if (callee?.type === "identifier") return { name: callee, args: argumentsOf(node) };
    if (callee?.type !== "member_expression") return undefined;
    return { name: field(callee, "property"), receiver: field(callee, "object"), args: argumentsOf(node) };
  },
  wordsAt: evaluatedWords,
  aliasAt: (node) =>
    node.type === "variable_declarator" ? { name: field(node, "name"), value: field(node, "value") } : undefined,
  isMainGuard: (node) =>
    node.type === "if_statement" && /require\.main|import\.meta/.test(field(node, "condition")?.text ?? ""),
  constructs: {
    loop: { types: words("for_statement for_in_statement while_statement do_statement"), holds: mayRepeat },
    "while-true": endlessLoops(words("for_statement while_statement do_statement")),
    lambda: { types: words("arrow_function function_expression") },
    ternary: { types: ["ternary_expression"] },
    "regular-expression": { types: ["regex"], uses: /^RegExp$/ },
  },
  hasOverloads: false,
  redefines: true,
};
