import { type CLikeGrammar, cLikeEdits } from "../../syntax/c-like-edits.ts";
import { cLikeRepairs } from "../../syntax/c-like-repairs.ts";
import { type Edit, shiftedBounds, shiftedLength } from "../../syntax/edits.ts";
import type { Mutators } from "../../syntax/syntax.ts";
import { childrenOf, field, type Node } from "../../syntax/tree.ts";

const GRAMMAR: CLikeGrammar = { numbers: ["number"], constants: ["true", "false"], calleeOf };
const LEFT_ALONE =
  /^(type_(annotation|arguments|parameters|alias_declaration)|(literal|tuple|union)_type|interface_declaration|import_\w+|decorator|throw_statement)$/;

export const mutators: Mutators = {
  editsAt,
  repairs: cLikeRepairs(editsAt),
  isLeftAlone: ({ type }) => LEFT_ALONE.test(type),
  definedBy,
};

function editsAt(node: Node): Edit[] {
  return [...cLikeEdits(node, GRAMMAR), ...offByOne(node)];
}

function offByOne(node: Node): Edit[] {
  if (node.type === "member_expression" && /^(length|size)$/.test(field(node, "property")?.text ?? ""))
    return shiftedLength(node, GRAMMAR.numbers);
  const takesBounds = /^(range|slice|substring)$/.test(calleeOf(node)?.text ?? "");
  return takesBounds ? shiftedBounds(field(node, "arguments"), ["identifier"]) : [];
}

function calleeOf(node: Node): Node | null {
  const callee = node.type === "call_expression" ? field(node, "function") : null;
  return field(callee, "property") ?? callee;
}

function definedBy(node: Node): string[] {
  if (/^(export_statement|(lexical|variable)_declaration|expression_statement)$/.test(node.type))
    return childrenOf(node).flatMap(definedBy);
  const name = field(node, "name");
  return name ? [name.text] : [];
}
