// How a value of a declared type lies in memory as a value of a C type.

import type { Interval } from "../../../values/interval.ts";
import { type Layout, nodeClasses, outerClass } from "../../../values/layout.ts";
import type { IntegerType, ListType, TextType, TreeType, TupleType, Type } from "../../../values/type.ts";
import { valueTypes } from "../../../values/type.ts";
import { typeWords } from "../functions.ts";
import { type CType, declare, isNamed, limitsOf, type Scalar, scalarOf, targetOf } from "./c-type.ts";
import { Misfit, type Scope } from "./scope.ts";

export type Form =
  | { kind: "number"; scalar: Scalar }
  /** `isNumber`: it is held in an integer, and so written as 1 or 0. */
  | { kind: "bool"; isNumber: boolean }
  | { kind: "char" }
  | { kind: "enum"; constants: string[] }
  /** `capacity`: the size of the array that holds it, where that is known. */
  | { kind: "text"; capacity?: number }
  /** A list of a fixed length, in a field. */
  | { kind: "items"; of: Form; count: number; isPointer: boolean }
  | { kind: "pointer"; to: Form }
  | StructForm
  | NodesForm;

export interface StructForm {
  kind: "struct";
  /** As a program writes its type. */
  name: string;
  fields: { name: string; form: Form }[];
  /** These fields are the struct's first, in its order, so an initialiser need not name them. */
  isInOrder: boolean;
}

/** A pointer to the first node of a list or the root of a tree, or to their container. */
export interface NodesForm {
  kind: "nodes";
  layout: Layout;
  /** Their `fields` are those that hold values. The links follow them. */
  node: StructForm;
  container?: StructForm;
}

/** Gives undefined where the two types are of different sorts. It throws where they nearly fit, to say what differs. */
export function formOf(type: Type, written: CType, scope: Scope): Form | undefined {
  const resolved = scope.resolve(written);
  const scalar = scalarOf(resolved);
  switch (type.kind) {
    case "int":
    case "bigint":
      return scalar?.sort === "signed" || scalar?.sort === "unsigned" ? wholeForm(type, written, scalar) : undefined;
    case "float":
      return scalar?.sort === "real" ? { kind: "number", scalar } : undefined;
    case "bool":
      return (scalar && scalar.sort !== "real") || scope.constantsOf(resolved)
        ? { kind: "bool", isNumber: scalar?.sort !== "bool" }
        : undefined;
    case "str":
      return textForm(type, written, scope);
    case "optional": {
      const form = resolved.kind === "pointer" ? formOf(type.of, written, scope) : undefined;
      const to = resolved.kind === "pointer" && !form ? formOf(type.of, resolved.to, scope) : undefined;
      return to ? { kind: "pointer", to } : form?.kind === "nodes" ? undefined : form;
    }
    case "tuple": {
      if (resolved.kind !== "pointer") return structForm(type, written, scope);
      const to = structForm(type, resolved.to, scope);
      return to && { kind: "pointer", to };
    }
    case "list":
      return type.layout ? nodesForm(type, type.layout, resolved, scope) : itemsForm(type, resolved, scope);
    case "tree":
      return nodesForm(type, type.layout, resolved, scope);
    case "grid":
    case "set":
    case "dict":
    case "function":
    case "variant":
    case "any":
    case "none":
      return undefined;
  }
}

function wholeForm({ range }: IntegerType, written: CType, scalar: Scalar): Form {
  const [min, max] = limitsOf(scalar);
  const outside = [range?.min, range?.max].find(
    (bound) => bound && !bound.argument && (bound.constant < min || bound.constant > max),
  );
  if (!outside) return { kind: "number", scalar };
  throw new Misfit(`${declare(written)} cannot hold ${outside.text}. Narrow the range, or use another type.`);
}

function textForm(type: TextType, written: CType, scope: Scope): Form | undefined {
  const resolved = scope.resolve(written);
  const constants = scope.constantsOf(resolved);
  if (constants) return enumForm(type, written, constants);
  if (type.isChar) return scalarOf(resolved) && scalarOf(resolved)?.sort !== "real" ? { kind: "char" } : undefined;
  const target = targetOf(resolved);
  if (!target || !isCharacter(target, scope)) return undefined;
  const capacity = resolved.kind === "array" ? scope.numberIn(resolved.size) : undefined;
  const longest = type.length?.max;
  if (capacity && longest && !longest.argument && longest.constant >= capacity)
    throw new Misfit(`${declare(written)} cannot hold ${longest.text} characters and their '\\0'. Lower the length.`);
  return { kind: "text", capacity };
}

export function isCharacter(type: CType, scope: Scope): boolean {
  return ["char", "unsigned char"].some((name) => isNamed(scope.resolve(type), name));
}

function enumForm({ oneOf }: TextType, written: CType, constants: string[]): Form {
  if (oneOf?.every((choice) => constants.includes(String(choice)))) return { kind: "enum", constants };
  const fix = `Declare it as { type: str, oneOf: [${constants.join(", ")}] }.`;
  throw new Misfit(`${declare(written)} is an enum, whose values are the names of its constants. ${fix}`);
}

/** The size of a collection that can have only one. */
export function fixedSize(size: Interval | undefined): Interval["min"] {
  return size?.min?.text === size?.max?.text ? size?.min : undefined;
}

function itemsForm(type: ListType, resolved: CType, scope: Scope): Form | undefined {
  const target = targetOf(resolved);
  const size = fixedSize(type.length);
  const of = target && size && !size.argument ? formOf(type.of, target, scope) : undefined;
  const count = Number(size?.constant);
  const capacity = resolved.kind === "array" ? scope.numberIn(resolved.size) : undefined;
  return of && count <= (capacity ?? count)
    ? { kind: "items", of, count, isPointer: resolved.kind === "pointer" }
    : undefined;
}

function structForm({ fields, items, className }: TupleType, written: CType, scope: Scope): StructForm | undefined {
  if (!fields || !scope.fieldsOf(written)) return undefined;
  if (className && !isCalled(className, written, scope)) return undefined;
  return fieldsForm(written, fields, items, [], scope);
}

function isCalled(name: string, struct: CType, scope: Scope): boolean {
  const meant = scope.structCalled(name);
  return meant !== undefined && scope.sameStruct(meant, struct);
}

function fieldsForm(struct: CType, names: string[], types: Type[], links: string[], scope: Scope): StructForm {
  const own = scope.fieldsOf(struct) ?? [];
  const name = declare(scope.spelled(scope.briefly(struct)));
  const lacking = [...names, ...links].find((field) => !own.some((one) => one.name === field));
  if (lacking)
    throw new Misfit(`${name} has no field ${lacking}. Name its own: ${own.map((one) => one.name).join(", ")}.`);
  const fields = own.flatMap((field) => {
    const type = types[names.indexOf(field.name)];
    return type ? { name: field.name, form: fieldForm(type, field.type, `${field.name} of ${name}`, scope) } : [];
  });
  return {
    kind: "struct",
    name,
    fields: fields.sort((one, other) => names.indexOf(one.name) - names.indexOf(other.name)),
    isInOrder: [...names, ...links].every((field, index) => own[index]?.name === field),
  };
}

function fieldForm(type: Type, written: CType, what: string, scope: Scope): Form {
  const form = formOf(type, written, scope);
  if (form) return form;
  const fix = type.kind === "list" && !type.layout ? "Give the list one length, which fits the array." : "Mend one.";
  throw new Misfit(`the field ${what} is ${declare(written)}, which cannot hold ${typeWords(type)}. ${fix}`);
}

function nodesForm(type: ListType | TreeType, layout: Layout, resolved: CType, scope: Scope): Form | undefined {
  const outer = targetOf(resolved);
  if (!outer || layout.form === "branching" || !isCalled(outerClass(layout), outer, scope)) return undefined;
  const node = scope.structCalled(layout.node);
  if (!node) return undefined;
  const classForm = (struct: CType, name: string, types: Type[]): StructForm => {
    const { values = [], links = [] } = nodeClasses(layout)[name] ?? {};
    const stray = scope.fieldsOf(struct)?.find((field) => {
      const link = scope.resolve(field.type);
      return links.includes(field.name) && !(link.kind === "pointer" && scope.sameStruct(link.to, node));
    });
    if (stray) throw new Misfit(`the field ${stray.name} of ${name} is no pointer to a node. Mend \`fields\`.`);
    return fieldsForm(struct, values, types, links, scope);
  };
  return {
    kind: "nodes",
    layout,
    node: classForm(node, layout.node, valueTypes(type)),
    container: layout.container && classForm(outer, layout.container.name, [{ kind: "int" }]),
  };
}
