import {
  argumentsOf,
  type Definition,
  endlessLoops,
  mayRepeat,
  type OutlineReader,
} from "../../syntax/outline-reader.ts";
import { childrenOf, field, fields, type Node, words } from "../../syntax/tree.ts";

const CLASSES = words("class_declaration interface_declaration enum_declaration record_declaration");
/** The methods that the library calls for a program. */
const IMPLICIT = /^(toString|equals|hashCode|compareTo|compare|iterator|hasNext|next|run|call|apply|test|accept)$/;

function method(node: Node): Definition {
  const name = field(node, "name");
  const params = childrenOf(field(node, "parameters"));
  const takesAny = params.at(-1)?.type === "spread_parameter";
  const isAnonymous = node.parent?.parent?.type === "object_creation_expression";
  return {
    kind: "function",
    name,
    arity: takesAny ? [params.length - 1, Number.MAX_SAFE_INTEGER] : [params.length, params.length],
    isStatic: node.firstNamedChild?.type === "modifiers" && /\bstatic\b/.test(node.firstNamedChild.text),
    isConstructor: node.type === "constructor_declaration",
    isImplicit: IMPLICIT.test(name?.text ?? ""),
    ...(isAnonymous && { owner: "", isExpression: true }),
  };
}

/** The `Node` of `List.Node<T>`. */
function className(type: Node | null): Node | null {
  if (type?.type === "generic_type") return className(type.firstNamedChild);
  return type?.type === "scoped_type_identifier" ? type.lastNamedChild : type;
}

export const outline: OutlineReader = {
  definitionAt(node) {
    if (CLASSES.includes(node.type)) return { kind: "class", name: field(node, "name") };
    const isMethod = node.type === "method_declaration" || node.type === "constructor_declaration";
    return isMethod && field(node, "body") ? method(node) : undefined;
  },
  callAt(node) {
    if (node.type === "method_invocation")
      return { name: field(node, "name"), receiver: field(node, "object"), args: argumentsOf(node) };
    if (node.type === "object_creation_expression")
      return { name: className(field(node, "type")), args: argumentsOf(node) };
    if (node.type !== "method_reference") return undefined;
    const receiver = node.firstNamedChild;
    return node.namedChildCount > 1 ? { name: node.lastNamedChild, receiver } : { name: className(receiver) };
  },
  typedAt(node) {
    if (!/_(declaration|parameter)$|^enhanced_for_statement$/.test(node.type)) return undefined;
    return { names: [node, ...fields(node, "declarator")].map((one) => field(one, "name")), type: field(node, "type") };
  },
  constructs: {
    loop: { types: words("for_statement enhanced_for_statement while_statement do_statement"), holds: mayRepeat },
    "while-true": endlessLoops(words("for_statement while_statement do_statement")),
    lambda: { types: ["lambda_expression"] },
    ternary: { types: ["ternary_expression"] },
    "regular-expression": { uses: /^(Pattern|Matcher)\b|^\.(matches|replaceAll|replaceFirst)$/ },
  },
  hasOverloads: true,
  keepsFunctionsApart: true,
};
