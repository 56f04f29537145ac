import type { Access } from "../../../problem/signature.ts";
import type { ClassReader, MemberOutline } from "../../syntax/classes.ts";
import { memberAt, outsideInnerClasses, parentName, withAssignedFields } from "../../syntax/classes.ts";
import { allChildrenOf, childrenOf, field, lineOf, type Node, words } from "../../syntax/tree.ts";

const CLASSES = words("class_declaration abstract_class_declaration class");
const FIELDS = words("field_definition public_field_definition");

export const classes: ClassReader = {
  types: CLASSES,
  outline(node) {
    const body = field(node, "body");
    if (!body) return undefined;
    const assigned = outsideInnerClasses(body, ["assignment_expression"], [...CLASSES, "object"])
      .filter((assignment) => !isFunction(field(assignment, "right")))
      .map((assignment) => field(assignment, "left"))
      .filter((target) => field(target, "object")?.type === "this")
      .flatMap((target) => field(target, "property") ?? [])
      .map((name) => memberAt(name, accessOf(name), true, false));
    return {
      name: (field(node, "name") ?? field(node.parent, "name"))?.text ?? "",
      line: lineOf(node),
      parents: parentsOf(node).map(parentName),
      members: withAssignedFields(childrenOf(body).flatMap(declaredBy), assigned),
    };
  },
  alias(node) {
    const value = node.type === "variable_declarator" ? field(node, "value") : null;
    if (value?.type === "identifier") return [field(node, "name")?.text ?? "", value.text];
    const isRenaming = node.type === "import_specifier" || node.type === "pair_pattern";
    const alias = isRenaming ? (field(node, "alias") ?? field(node, "value")) : null;
    return alias ? [alias.text, (field(node, "name") ?? field(node, "key"))?.text ?? ""] : undefined;
  },
};

/** TypeScript's grammar has a clause for each keyword, where JavaScript's has the parent alone. */
function parentsOf(node: Node): Node[] {
  return childrenOf(node)
    .filter(({ type }) => type === "class_heritage")
    .flatMap(childrenOf)
    .filter(({ type }) => type !== "implements_clause")
    .map((part) => (part.type === "extends_clause" ? (field(part, "value") ?? part) : part));
}

/** TypeScript's modifier decides, or else how the name starts. */
function accessOf({ text }: Node, declaration?: Node): Access {
  const modifier = childrenOf(declaration).find(({ type }) => type === "accessibility_modifier");
  if (modifier) return modifier.text as Access;
  if (text.startsWith("#")) return "private";
  return text.startsWith("_") ? "protected" : "public";
}

function isFunction(value: Node | null): boolean {
  return /function/.test(value?.type ?? "");
}

function declaredBy(node: Node): MemberOutline[] {
  const name = field(node, "name") ?? field(node, "property");
  if (!name) return [];
  if (name.text === "constructor") return childrenOf(field(node, "parameters")).flatMap(parameterProperty);
  const isField = FIELDS.includes(node.type) && !isFunction(field(node, "value"));
  const isStatic = allChildrenOf(node).some(({ type }) => type.startsWith("static"));
  return [memberAt(name, accessOf(name, node), isField, isStatic)];
}

/** In TypeScript, a constructor's parameter that has a modifier is a field too. */
function parameterProperty(parameter: Node): MemberOutline[] {
  const name = field(parameter, "pattern");
  const isField = allChildrenOf(parameter).some(({ type }) => type === "accessibility_modifier" || type === "readonly");
  return name && isField ? [memberAt(name, accessOf(name, parameter), true, false)] : [];
}
