// The prototype and the structs that Juiz declares where the course wrote none.

import { typesOf } from "../../../problem/calls.ts";
import { machineBits } from "../../../problem/integer-bits.ts";
import type { Signature } from "../../../problem/signature.ts";
import { type Layout, nodeClasses, outerClass } from "../../../values/layout.ts";
import { type ListType, layoutOf, someType, type TreeType, type Type, valueTypes } from "../../../values/type.ts";
import { identifier, typeWords } from "../functions.ts";
import { type CType, type Declared, declare, type FunctionCType, named, pointerTo } from "./c-type.ts";
import { fixedSize } from "./form.ts";
import { Misfit, type Scope } from "./scope.ts";

/** A struct that a signature names. A node's has `links` to the struct called `node`. */
export interface NamedStruct {
  name: string;
  fields: [name: string, type: Type][];
  links: string[];
  node?: string;
}

/** Each comes after those that it holds. */
export function structsOf(signature: Signature): NamedStruct[] {
  const found: NamedStruct[] = [];
  const note = (type: Type): boolean => {
    if (type.kind === "tuple" && type.className && type.fields && !type.object)
      found.unshift({ name: type.className, fields: zip(type.fields, type.items), links: [] });
    const layout = layoutOf(type);
    if (layout) found.unshift(...nodeStructs(type as ListType | TreeType, layout));
    return false;
  };
  for (const type of typesOf(signature)) someType(type, note);
  return found.filter(({ name }, index) => found.findIndex((one) => one.name === name) === index);
}

const zip = (names: string[], types: Type[]): [string, Type][] => names.map((name, at) => [name, types[at] as Type]);

function nodeStructs(type: ListType | TreeType, layout: Layout): NamedStruct[] {
  return Object.entries(nodeClasses(layout)).map(([name, { values, links }]) => ({
    name,
    fields: zip(values, name === layout.node ? valueTypes(type) : [{ kind: "int" }]),
    links,
    node: layout.node,
  }));
}

export function structText({ name, fields, links, node = "" }: NamedStruct, scope: Scope): string {
  const link = pointerTo(scope.structCalled(node) ?? named(`struct ${node}`));
  const lines = [
    ...fields.map(([field, type]) => declare(fieldType(type, scope), field)),
    ...links.map((field) => declare(link, field)),
  ];
  return [`typedef struct ${name} {`, ...lines.map((line) => `    ${line};`), `} ${name};`].join("\n");
}

function fieldType(type: Type, scope: Scope): CType {
  const size = type.kind === "list" && !type.layout ? fixedSize(type.length) : undefined;
  if (type.kind !== "list" || !size || size.argument) return valueType(type, scope);
  return { kind: "array", of: fieldType(type.of, scope), size: String(size.constant) };
}

const structType = (name: string, scope: Scope): CType => scope.structCalled(name) ?? named(name);

function valueType(type: Type, scope: Scope): CType {
  const layout = layoutOf(type);
  if (layout && layout.form !== "branching") return scope.briefly(pointerTo(structType(outerClass(layout), scope)));
  if ((type.kind === "int" || type.kind === "bigint") && machineBits(type))
    return named(machineBits(type) === 32 ? "int" : "long long");
  if (type.kind === "float" || type.kind === "bool") return named(type.kind === "float" ? "double" : "bool");
  if (type.kind === "str") return type.isChar ? named("char") : pointerTo(named("char"));
  if (type.kind === "tuple" && type.className && !type.object) {
    const struct = structType(type.className, scope);
    const isPointerName = scope.resolve(named(type.className)).kind === "pointer";
    return scope.briefly(isPointerName ? pointerTo(struct) : struct);
  }
  if (type.kind === "optional" && (type.of.kind === "tuple" || (type.of.kind === "str" && !type.of.isChar))) {
    const inner = valueType(type.of, scope);
    return scope.resolve(inner).kind === "pointer" ? inner : scope.briefly(pointerTo(inner));
  }
  throw new Misfit(`C has no form of ${typeWords(type)}. Declare another type.`, typeWords(type));
}

/** With `keepsHeads`, a list or a tree that is changed is passed as its first node, and not by that pointer's address. */
export function usualPrototype(signature: Signature, scope: Scope, keepsHeads = false): FunctionCType {
  const { params, returns, changes } = signature;
  const declared = params.flatMap(({ name, type }) => {
    const isChanged = changes.includes(name) && !(layoutOf(type) && (keepsHeads || layoutOf(type)?.container));
    return parametersFor(identifier(name), type, isChanged, scope);
  });
  if (returns.kind === "none") return { kind: "function", returns: named("void"), params: declared };
  if (returns.kind !== "list" || returns.layout || returns.take !== undefined)
    return { kind: "function", returns: valueType(returns, scope), params: declared };
  const length = { name: "result_len", type: pointerTo(named("int")) };
  return { kind: "function", returns: pointerTo(valueType(returns.of, scope)), params: [...declared, length] };
}

function parametersFor(name: string, type: Type, isChanged: boolean, scope: Scope): Declared[] {
  const guarded = (one: CType): CType => (isChanged ? one : constant(one));
  const sizes = (...endings: string[]): Declared[] =>
    endings.map((ending) => ({ name: `${name}_${ending}`, type: named("int") }));
  if (type.kind === "list" && !type.layout)
    return [{ name, type: pointerTo(guarded(valueType(type.of, scope))) }, ...sizes("len")];
  if (type.kind === "grid") {
    const cell = type.text ? named("char") : valueType(type.of, scope);
    return [{ name, type: pointerTo(pointerTo(guarded(cell))) }, ...sizes("rows", "cols")];
  }
  if (type.kind === "function") {
    const params = type.params.flatMap((one) =>
      one.kind === "list" ? [{ name: "", type: valueType(one, scope) }] : parametersFor("", one, false, scope),
    );
    return [{ name, type: pointerTo({ kind: "function", returns: valueType(type.returns, scope), params }) }];
  }
  const value = valueType(type, scope);
  if (type.kind === "str" && !type.isChar) return [{ name, type: guarded(value) }];
  const isShared = !layoutOf(type) && scope.resolve(value).kind === "pointer";
  return [{ name, type: isChanged && !isShared ? pointerTo(value) : value }];
}

function constant(type: CType): CType {
  if (type.kind === "named") return { ...type, isConstant: true };
  return type.kind === "pointer" ? pointerTo(constant(type.to)) : type;
}
