import {
  argumentsOf,
  type CallSite,
  type Definition,
  endlessLoops,
  mayRepeat,
  type OutlineReader,
  type PartKind,
} from "../../syntax/outline-reader.ts";
import { childrenOf, field, fields, type Node, words } from "../../syntax/tree.ts";
import { unwrapped } from "./names.ts";
import { macroCode, switchedOff } from "./preprocessor.ts";

/** The keywords of C++ that are good names in C, and that would mislead the grammar. */
const CPP_ONLY =
  /\b(new|delete|this|class|template|try|catch|throw|operator|namespace|using|private|public|friend|virtual|concept|and|or|not)\b/g;

function defined(node: Node, around: PartKind): Definition {
  const chain = unwrapped(field(node, "declarator"));
  const name = bareName(chain.at(-1));
  const params = childrenOf(
    field(
      chain.findLast(({ type }) => type === "function_declarator"),
      "parameters",
    ),
  );
  const needed = params.filter(({ type, text }) => type === "parameter_declaration" && text !== "void").length;
  const scope = bareName(
    field(
      chain.findLast(({ type }) => type === "qualified_identifier"),
      "scope",
    ),
  );
  const isFriend = node.parent?.type === "friend_declaration";
  const isOperator = name?.type === "operator_name";
  return {
    kind: "function",
    name,
    owner: scope?.text,
    arity: [needed, params.some(({ type }) => type.startsWith("variadic")) ? Number.MAX_SAFE_INTEGER : params.length],
    isConstructor: !field(node, "type") && name?.type === "identifier" && (around === "class" || Boolean(scope)),
    isImplicit: isOperator || isFriend || name?.type === "destructor_name",
  };
}

/** A name without its template's arguments. */
function bareName(node: Node | null | undefined): Node | null | undefined {
  return node?.type.startsWith("template_") ? field(node, "name") : node;
}

function called(callee: Node | null | undefined, args: Node[]): CallSite | undefined {
  const name = bareName(callee);
  switch (name?.type) {
    case "identifier":
    case "type_identifier":
      return { name, args };
    case "field_expression":
      return { name: bareName(field(name, "field")), receiver: field(name, "argument"), args };
    case "qualified_identifier":
      return { name: bareName(unwrapped(name).at(-1)), receiver: bareName(field(name, "scope")), args };
    default:
      return undefined;
  }
}

export const cppOutline: OutlineReader = {
  definitionAt(node, around) {
    if (node.type === "function_definition") return defined(node, around);
    if (/^(class|struct)_specifier$/.test(node.type))
      return field(node, "body") ? { kind: "class", name: bareName(field(node, "name")) } : undefined;
    if (/^preproc_(function_)?def$/.test(node.type)) return { kind: "variable", name: field(node, "name") };
    if (node.type !== "init_declarator") return undefined;
    const name = unwrapped(node).at(-1);
    if (field(node, "value")?.type === "lambda_expression") return { kind: "function", name };
    return around === "statement" ? { kind: "variable", name } : undefined;
  },
  callAt(node) {
    if (node.type === "new_expression") return called(field(node, "type"), argumentsOf(node));
    return node.type === "call_expression" ? called(field(node, "function"), argumentsOf(node)) : undefined;
  },
  wordsAt(node) {
    if (!/^preproc_(function_)?def$/.test(node.type)) return undefined;
    const params = childrenOf(field(node, "parameters")).map(({ text }) => text);
    // `do … while (0)` only makes one statement of several.
    const body = macroCode(node).replace(/\bwhile\s*\(\s*0\s*\)/g, "");
    return body.match(/[\p{L}_][\p{L}\d_]*/gu)?.filter((word) => !params.includes(word));
  },
  typedAt(node) {
    if (!/declaration$|^(function_definition|for_range_loop)$/.test(node.type)) return undefined;
    return { names: fields(node, "declarator").map((one) => unwrapped(one).at(-1)), type: field(node, "type") };
  },
  aliasAt(node) {
    if (node.type !== "init_declarator") return undefined;
    const value = field(node, "value");
    return {
      name: unwrapped(node).at(-1),
      value: value?.type === "pointer_expression" ? field(value, "argument") : value,
    };
  },
  switchedOff: (node) => (node.type === "preproc_if" ? switchedOff(node) : []),
  constructs: {
    loop: { types: words("for_statement for_range_loop while_statement do_statement goto_statement"), holds: repeats },
    "while-true": endlessLoops(words("for_statement while_statement do_statement")),
    lambda: { types: ["lambda_expression"] },
    ternary: { types: ["conditional_expression"] },
    "regular-expression": { uses: /^(regex(_\w+)?|regcomp)$/ },
  },
  hasOverloads: true,
};

const { lambda, ...C_CONSTRUCTS } = cppOutline.constructs;

export const cOutline: OutlineReader = {
  ...cppOutline,
  constructs: C_CONSTRUCTS,
  readable: (text) => text.replace(CPP_ONLY, (word) => `${word.slice(0, -1)}$`),
  hasOverloads: false,
};

/** A `goto` makes a loop only if it jumps back. */
function repeats(node: Node): boolean {
  if (node.type !== "goto_statement") return mayRepeat(node);
  let body = node;
  while (body.parent && body.type !== "function_definition") body = body.parent;
  const isTarget = (label: Node | null): boolean => field(label, "label")?.text === field(node, "label")?.text;
  return body.descendantsOfType("labeled_statement", body.startPosition, node.startPosition).some(isTarget);
}
