import type { Access } from "../../../problem/signature.ts";
import { type ClassReader, type MemberOutline, memberAt, parentName } from "../../syntax/classes.ts";
import { allChildrenOf, childrenOf, field, fields, lineOf, type Node, words } from "../../syntax/tree.ts";

const PARENT_TYPES = words("type_identifier qualified_identifier template_type");
const DECLARATIONS = words("field_declaration function_definition declaration");

export const classes: ClassReader = {
  types: words("class_specifier struct_specifier"),
  outline(node) {
    const name = field(node, "name");
    const body = field(node, "body");
    if (!name || !body) return undefined;
    const usual = node.type === "class_specifier" ? "private" : "public";
    return {
      name: name.text,
      line: lineOf(name),
      parents: publicParents(node, usual),
      members: membersIn(body, usual),
    };
  },
  alias(node) {
    if (node.type !== "alias_declaration" && node.type !== "type_definition") return undefined;
    const name = field(node, "name") ?? field(node, "declarator");
    const original = field(node, "type");
    return name && original ? [name.text, parentName(original)] : undefined;
  },
};

/** A parent that is not public does not count, because an object cannot then be used as one of that class. */
function publicParents(node: Node, usual: Access): string[] {
  const clause = childrenOf(node).find(({ type }) => type === "base_class_clause");
  const parents: string[] = [];
  let access = usual;
  for (const part of clause ? allChildrenOf(clause) : []) {
    if (part.type === "access_specifier") access = part.text as Access;
    else if (part.type === ",") access = usual;
    else if (PARENT_TYPES.includes(part.type) && access === "public") parents.push(parentName(part));
  }
  return parents;
}

/** What a class's body holds, with what stands inside an `#if`. */
function partsOf(body: Node): Node[] {
  return childrenOf(body).flatMap((part) => (/^preproc_(if|el)/.test(part.type) ? partsOf(part) : [part]));
}

function membersIn(body: Node, usual: Access): MemberOutline[] {
  const members: MemberOutline[] = [];
  let access = usual;
  for (const part of partsOf(body)) {
    if (part.type === "access_specifier") access = part.text as Access;
    const declaration = part.type === "template_declaration" ? childrenOf(part).at(-1) : part;
    if (declaration && DECLARATIONS.includes(declaration.type)) members.push(...declaredBy(declaration, access));
  }
  return members;
}

function declaredBy(declaration: Node, access: Access): MemberOutline[] {
  const isStatic = childrenOf(declaration).some(({ text }) => text === "static");
  return fields(declaration, "declarator").map((declarator) => {
    let name = declarator;
    let isField = declarator.type !== "operator_cast";
    while (name.type.endsWith("_declarator")) {
      if (name.type === "function_declarator") isField = false;
      const inner = field(name, "declarator") ?? childrenOf(name).at(-1);
      if (!inner) break;
      name = inner;
    }
    return memberAt(name, access, isField, isStatic);
  });
}
