import type { Access } from "../../../problem/signature.ts";
import type { ClassReader, MemberOutline } from "../../syntax/classes.ts";
import { memberAt, outsideInnerClasses, parentName, withAssignedFields } from "../../syntax/classes.ts";
import { childrenOf, field, lineOf, type Node } from "../../syntax/tree.ts";

const CLASSES = ["class_definition"];
const UNPACKING = /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern)$/;

export const classes: ClassReader = {
  types: CLASSES,
  outline(node) {
    const statements = childrenOf(field(node, "body"));
    const isDataclass = decoratorsOf(node).some((decorator) => decorator.includes("dataclass"));
    const members = statements.flatMap((statement) => declaredBy(statement, isDataclass));
    const parents = childrenOf(field(node, "superclasses")).filter(({ type }) => type !== "keyword_argument");
    return {
      name: field(node, "name")?.text ?? "",
      line: lineOf(node),
      parents: parents.map(parentName),
      members: withAssignedFields(members, statements.flatMap(assignedBy)),
    };
  },
  alias(node) {
    const value = node.type === "assignment" ? field(node, "right") : null;
    if (value?.type === "identifier") return [field(node, "left")?.text ?? "", value.text];
    const original = node.type === "aliased_import" ? field(node, "name") : null;
    return original ? [field(node, "alias")?.text ?? "", parentName(original)] : undefined;
  },
};

function accessOf({ text }: Node): Access {
  if (text.startsWith("__")) return text.endsWith("__") ? "public" : "private";
  // Python itself writes a private name in this way.
  if (/^_[A-Z]\w*__[^_]/.test(text)) return "private";
  return text.startsWith("_") ? "protected" : "public";
}

function decoratorsOf({ parent }: Node): string[] {
  const parts = parent?.type === "decorated_definition" ? childrenOf(parent) : [];
  return parts.filter(({ type }) => type === "decorator").map(({ text }) => text);
}

function methodIn(statement: Node): Node | undefined {
  const definition = field(statement, "definition") ?? statement;
  return definition.type === "function_definition" ? definition : undefined;
}

/** The name by which a method knows its object. Undefined for a class method or a static one. */
function receiverOf(method: Node): string | undefined {
  if (decoratorsOf(method).some((decorator) => /\b(classmethod|staticmethod)\b/.test(decorator))) return undefined;
  return childrenOf(field(method, "parameters"))[0]?.text.split(":")[0]?.trim();
}

function declaredBy(statement: Node, isDataclass: boolean): MemberOutline[] {
  const method = methodIn(statement);
  const name = field(method, "name");
  // A function whose first parameter is not `self` or `cls` can be called on the class, even without a decorator.
  if (method && name) return [memberAt(name, accessOf(name), false, !/^(self|cls)$/.test(receiverOf(method) ?? ""))];
  const assignment = [statement, ...childrenOf(statement)].find(({ type }) => type === "assignment");
  const target = field(assignment, "left");
  if (target?.type !== "identifier") return [];
  const value = field(assignment, "right");
  const annotation = field(assignment, "type")?.text;
  if (isDataclass && annotation && !annotation.includes("ClassVar"))
    return [memberAt(target, accessOf(target), true, false)];
  const isProperty = field(value, "function")?.text === "property";
  return value ? [memberAt(target, accessOf(target), !isProperty, !isProperty)] : [];
}

/** The attributes of its own object that a method assigns. */
function assignedBy(statement: Node): MemberOutline[] {
  const method = methodIn(statement);
  const receiver = method && receiverOf(method);
  if (!method || !receiver) return [];
  return outsideInnerClasses(method, ["assignment", "augmented_assignment"], CLASSES)
    .flatMap((assignment) => targetsIn(field(assignment, "left")))
    .filter((target) => target.type === "attribute" && field(target, "object")?.text === receiver)
    .flatMap((target) => field(target, "attribute") ?? [])
    .map((name) => memberAt(name, accessOf(name), true, false));
}

function targetsIn(left: Node | null): Node[] {
  if (!left) return [];
  return UNPACKING.test(left.type) ? childrenOf(left).flatMap(targetsIn) : [left];
}
