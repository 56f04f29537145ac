import type { Access } from "../../../problem/signature.ts";
import { type ClassReader, type MemberOutline, memberAt, parentName } from "../../syntax/classes.ts";
import { allChildrenOf, childrenOf, field, fields, lineOf, type Node, words } from "../../syntax/tree.ts";

const PARENT_CLAUSES = words("superclass super_interfaces extends_interfaces");

export const classes: ClassReader = {
  types: words("class_declaration interface_declaration record_declaration"),
  outline(node) {
    const name = field(node, "name") ?? node;
    const parents = childrenOf(node)
      .filter(({ type }) => PARENT_CLAUSES.includes(type))
      .flatMap(childrenOf)
      .flatMap((part) => (part.type === "type_list" ? childrenOf(part) : [part]));
    const components = childrenOf(field(node, "parameters")).flatMap((component) => field(component, "name") ?? []);
    return {
      name: name.text,
      line: lineOf(name),
      parents: parents.map(parentName),
      members: [
        ...components.map((component) => memberAt(component, "private", true, false)),
        ...childrenOf(field(node, "body")).flatMap(declaredBy),
      ],
    };
  },
};

/** A member with no modifier counts as public, because every other class of the program can reach it. */
function declaredBy(node: Node): MemberOutline[] {
  const modifiers = childrenOf(node)
    .filter(({ type }) => type === "modifiers")
    .flatMap(allChildrenOf)
    .map(({ type }) => type);
  const access = (["private", "protected"] as Access[]).find((word) => modifiers.includes(word)) ?? "public";
  const isField = node.type === "field_declaration";
  if (!isField && node.type !== "method_declaration") return [];
  return (isField ? fields(node, "declarator") : [node])
    .flatMap((declarator) => field(declarator, "name") ?? [])
    .map((name) => memberAt(name, access, isField, modifiers.includes("static")));
}
