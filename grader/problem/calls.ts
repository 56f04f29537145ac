// Which arguments of a call are passed, and how.

import { tag } from "../values/conform.ts";
import { type Layout, type NodeClass, nodeClasses } from "../values/layout.ts";
import { afterType, objectsIn } from "../values/objects.ts";
import { keyOf } from "../values/order.ts";
import { layoutOf, type Parameter, someType, type Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { memberName, type Signature } from "./signature.ts";
import type { Call } from "./task.ts";

export interface Passed {
  /** Tagged. */
  value: Value;
  /** The name under which it is passed, in a language that has keyword arguments. */
  keyword?: string;
  /** It equals its default, which the function must supply itself. */
  omitted?: boolean;
}

export function passedArguments({ signature: { params }, args }: Call): Passed[] {
  const isDefault = params.map(
    (param, index) => param.default !== undefined && keyOf(param.default) === keyOf(args[index] ?? null),
  );
  const holdsItsPlace = (index: number): boolean =>
    params.some((param, later) => later > index && !param.keyword && !isDefault[later]);
  return params.map(({ name, type, keyword }, index) => ({
    value: tag(type, args[index] ?? null),
    keyword: keyword ? name : undefined,
    omitted: (isDefault[index] && !holdsItsPlace(index)) || undefined,
  }));
}

const tupleForms = new WeakMap<object, object>();

/** The callee itself, then the same with tuples wherever a list is to be tried as both. */
export function withListForms<Callee extends { params: Parameter[] }>(callee: Callee): Callee[] {
  const isEither = (part: Type): boolean => part.kind === "list" && part.eitherForm === true;
  if (!callee.params.some(({ type }) => someType(type, isEither))) return [callee];
  if (!tupleForms.has(callee)) {
    const params = callee.params.map((param) => ({ ...param, type: withTuples(param.type) }));
    tupleForms.set(callee, { ...callee, params });
  }
  return [callee, tupleForms.get(callee) as Callee];
}

function withTuples(type: Type): Type {
  if (type.kind === "list") return { ...type, of: withTuples(type.of), asTuple: type.asTuple || type.eitherForm };
  return type.kind === "optional" ? { ...type, of: withTuples(type.of) } : type;
}

/** The fields of each record that is an instance of a class, by that class's name. */
export function recordClasses(signatures: Signature[]): Record<string, string[]> | undefined {
  const classes: Record<string, string[]> = {};
  const note = (type: Type): boolean => {
    if (type.kind === "tuple" && type.className && !type.object) classes[type.className] = type.fields ?? [];
    return false;
  };
  for (const type of signatures.flatMap(typesOf)) someType(type, note);
  return Object.keys(classes).length > 0 ? classes : undefined;
}

/** By its class's name, each object that these take or give, with the members by which one is compared. */
export function objectClasses(signatures: Signature[]): Record<string, ShownMember[]> | undefined {
  const classes: Record<string, ShownMember[]> = {};
  for (const { className, fields, object } of objectsIn(signatures.flatMap(typesWithChanges))) {
    classes[className] ??= [];
    if (object.use === "made") continue;
    classes[className] = fields.map((name) => ({
      name,
      camelName: memberName(name),
      isAttribute: object.attributes.includes(name),
    }));
  }
  return Object.keys(classes).length > 0 ? classes : undefined;
}

export interface ShownMember {
  name: string;
  camelName: string;
  isAttribute: boolean;
}

/** The layouts of the linked lists and trees that these take or give. */
export function layoutsOf(signatures: Signature[]): Layout[] {
  const layouts: Layout[] = [];
  const note = (type: Type): boolean => {
    const layout = layoutOf(type);
    if (layout) layouts.push(layout);
    return false;
  };
  for (const type of signatures.flatMap(typesOf)) someType(type, note);
  return layouts;
}

/** The fields of each class of node or container, by its name. */
export function structureClasses(signatures: Signature[]): Record<string, NodeClass> | undefined {
  const layouts = layoutsOf(signatures);
  return layouts.length > 0 ? Object.assign({}, ...layouts.map(nodeClasses)) : undefined;
}

/** The type of a function's answer, then those of its parameters. */
export function typesOf({ params, returns }: Signature): Type[] {
  return [returns, ...params.map(({ type }) => type)];
}

/** The same, and then the types by which its arguments are compared after a call. */
export function typesWithChanges(signature: Signature): Type[] {
  return [...typesOf(signature), ...signature.params.map(afterType)];
}
