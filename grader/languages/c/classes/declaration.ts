// Writes a problem's classes in C++: for a statement, for a starter, and as stubs that prove the generated calls.

import { typesWithChanges } from "../../../problem/calls.ts";
import type { ClassSignature, Method, Signature } from "../../../problem/signature.ts";
import { allSignatures, constructorOf, type Needs, needsObject } from "../../../problem/signature.ts";
import { type ObjectType, objectsIn } from "../../../values/objects.ts";
import { itemType, type Parameter, type Type } from "../../../values/type.ts";
import { hiddenFields, ownMembers } from "../../class-members.ts";
import { prefixed } from "../../starter.ts";
import { parameterList, remark, typeName } from "../cpp-signature.ts";
import { identifier } from "../functions.ts";
import { memberIdentifier } from "./members.ts";
import { makingOf } from "./object-shapes.ts";

const INDENT = "    ";

/** An attribute is declared as a getter, which suits a private field too. */
export function classDeclaration(signature: ClassSignature): string {
  const { name, parent } = signature;
  const declared = (member: Signature, start: string): string => `${start}${headOf(member)};${remark(member)}`;
  const members = [
    ...(needsObject(signature) ? [declared(constructorOf(signature), "")] : []),
    ...ownMembers(signature).map((one) => declared(one, `${one.isStatic ? "static " : ""}${typeName(one.returns)} `)),
  ];
  const hidden = (["protected", "private"] as const).flatMap((access) => {
    const fields = hiddenFields(signature).filter((field) => field.access === access);
    const lines = fields.map((field) => `${typeName(field.type)} ${fieldName(field.name, signature)};`);
    return lines.length > 0 ? [`${access}:`, ...prefixed(INDENT, lines)] : [];
  });
  const head = `class ${identifier(name)}${parent ? ` : public ${identifier(parent.name)}` : ""} {`;
  return [head, "public:", ...prefixed(INDENT, members), ...hidden, "};"].join("\n");
}

/** A field cannot have the name of its getter. */
function fieldName(name: string, { methods }: ClassSignature): string {
  return methods.some((method) => method.name === name) ? `${name}_` : identifier(name);
}

function headOf(member: Signature): string {
  return `${memberIdentifier(member.name)}(${parameterList(member)})`;
}

/** Each member with its first line as it is defined after the class. */
export function memberHeaders(signature: ClassSignature): { member: Signature; header: string }[] {
  const scope = `${identifier(signature.name)}::`;
  const made = constructorOf(signature);
  return [
    ...(needsObject(signature) ? [{ member: made, header: scope + headOf(made) + parentCall(signature) }] : []),
    ...ownMembers(signature).map((member) => ({
      member,
      header: `${typeName(member.returns)} ${scope}${headOf(member)}`,
    })),
  ];
}

/** The call of the parent's constructor. It passes on each parameter of the same name and type. */
function parentCall({ parent, params }: ClassSignature): string {
  const args = (parent?.params ?? []).map(({ name, type }) => {
    const isOwn = params.some((own) => own.name === name && typeName(own.type) === typeName(type));
    return isOwn ? identifier(name) : "{}";
  });
  return parent && args.length > 0 ? ` : ${identifier(parent.name)}(${args.join(", ")})` : "";
}

/** The types of the objects that these functions and classes take or give. */
export function objectsOf(needs: Omit<Needs, "main">): ObjectType[] {
  return objectsIn(allSignatures(needs).flatMap(typesWithChanges));
}

/** A class with no parent for each that the calls use, whether students write it or are given it. */
export function standInClasses(needs: Omit<Needs, "main">): ClassSignature[] {
  const own = needs.classes.map(({ name, params, prints, raises, methods }) => ({
    name,
    params,
    prints,
    raises,
    methods: methods.map((method): Method => ({ ...method, isInherited: undefined })),
  }));
  const byName = new Map(own.map((one) => [one.name, one]));
  for (const type of objectsOf(needs)) {
    const name = type.className;
    const known = byName.get(name) ?? { name, params: [], prints: false, raises: [], methods: [] };
    const added = usedMembers(type).filter((member) => !known.methods.some((one) => one.name === member.name));
    const params = type.object.use === "made" ? numbered(makingOf(type).args) : known.params;
    byName.set(name, { ...known, params, methods: [...known.methods, ...added] });
  }
  return [...byName.values()];
}

function usedMembers(type: ObjectType): Method[] {
  const plain = { prints: false, changes: [], raises: [] };
  if (type.object.use === "seen")
    return type.fields.map((name, index) => ({ ...plain, name, params: [], returns: itemType(type, index) }));
  return makingOf(type).methods.map(({ name, args }) => ({
    ...plain,
    name,
    params: numbered(args),
    returns: { kind: "none" },
  }));
}

function numbered(types: Type[]): Parameter[] {
  return types.map((type, index) => ({ name: `given${index}`, type }));
}
