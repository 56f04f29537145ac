import { integerBits } from "../../problem/integer-bits.ts";
import type { ClassSignature, Method, Signature } from "../../problem/signature.ts";
import { memberName, needsObject, writtenParameters } from "../../problem/signature.ts";
import { type Layout, outerClass } from "../../values/layout.ts";
import { ANY, type FunctionType, type Parameter, rowType, type TupleType, type Type } from "../../values/type.ts";
import { hiddenFields, needsGetter, ownMembers } from "../class-members.ts";

/** Where a type stands. A `key` of a Set or Map cannot be an array, since equal arrays count as different there. */
export type Position = "plain" | "boxed" | "key";

/** The exception that stands for each of the names that problems use. */
export const EXCEPTIONS: Record<string, string> = {
  ValueError: "IllegalArgumentException",
  IndexError: "IndexOutOfBoundsException",
  KeyError: "NoSuchElementException",
  StopIteration: "NoSuchElementException",
  ArithmeticError: "ArithmeticException",
  ZeroDivisionError: "ArithmeticException",
  OverflowError: "ArithmeticException",
  TypeError: "ClassCastException",
  RuntimeError: "IllegalStateException",
  NotImplementedError: "UnsupportedOperationException",
};

const RESERVED = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while yield`.split(/\s+/),
);

export function javaName(name: string): string {
  const camel = memberName(name);
  return RESERVED.has(camel) ? `${camel}_` : camel;
}

export function javaType(type: Type, position: Position = "plain"): string {
  const isPlain = position === "plain";
  switch (type.kind) {
    case "int":
    case "bigint":
      if (integerBits(type) > 64) return "BigInteger";
      return integerBits(type) > 32 ? (isPlain ? "long" : "Long") : isPlain ? "int" : "Integer";
    case "float":
      return isPlain ? "double" : "Double";
    case "bool":
      return isPlain ? "boolean" : "Boolean";
    case "str":
      return type.isChar ? (isPlain ? "char" : "Character") : "String";
    case "tree":
      return nodesType(type.layout, type.of);
    case "function":
      return functionalInterface(type);
    case "none":
      return isPlain ? "void" : "Object";
    case "optional":
      return javaType(type.of, isPlain ? "boxed" : position);
    case "list":
      if (type.layout) return nodesType(type.layout, type.of);
      return type.take === undefined ? sequence(type.of, position) : `Iterator<${javaType(type.of, "boxed")}>`;
    case "grid":
      return sequence(rowType(type), position);
    case "tuple":
      if (!type.fields) return sequence(commonType(type), position);
      return type.className ?? `Map<String, ${javaType(commonType(type), "boxed")}>`;
    case "set":
      return `Set<${javaType(type.of, "key")}>`;
    case "dict":
      return `Map<${javaType(type.keys, "key")}, ${javaType(type.values, "boxed")}>`;
    case "any":
    case "variant":
      return "Object";
  }
}

function nodesType(layout: Layout, item: Type): string {
  return outerClass(layout) + (layout.isGeneric ? `<${javaType(item, "boxed")}>` : "");
}

/** A student may declare any other interface of one method in its place. */
function functionalInterface({ params, returns }: FunctionType): string {
  const isTest = returns.kind === "bool";
  const types = [...params, ...(isTest ? [] : [returns])].map((type) => javaType(type, "boxed"));
  return `${params.length > 1 ? "Bi" : ""}${isTest ? "Predicate" : "Function"}<${types.join(", ")}>`;
}

/** An array, except where Java would not make one: of a generic type. */
function sequence(of: Type, position: Position): string {
  if (position === "key") return `List<${javaType(of, "key")}>`;
  const item = javaType(of);
  return item.includes("<") ? `List<${item}>` : `${item}[]`;
}

function commonType({ items }: TupleType): Type {
  return new Set(items.map((item) => javaType(item))).size === 1 ? (items[0] as Type) : ANY;
}

export function declaration(signature: Signature): string {
  const { owner, headers } = signature;
  return (
    headers?.java ?? `${owner ? "public" : "static"} ${member({ ...signature, params: writtenParameters(signature) })}`
  );
}

/** The standard library has no interface for a function of three arguments. */
export function cannotExpress({ params }: Signature): string | undefined {
  const isTooWide = params.some(({ type }) => type.kind === "function" && type.params.length > 2);
  return isTooWide ? "a function of more than two arguments" : undefined;
}

export function classDeclaration(signature: ClassSignature): string {
  const { name, params, raises } = signature;
  const members = [
    ...hiddenFields(signature).map((field) => `${field.access} ${javaType(field.type)} ${javaName(field.name)}`),
    ...(needsObject(signature) ? [name + parameters(params) + throwing(raises)] : []),
    ...ownMembers(signature).map((one) => classMember(one, signature)),
  ];
  return [`${classHead(signature)} {`, ...members.map((line) => `    ${line}`), "}"].join("\n");
}

export function classHead({ name, parent, interfaces }: ClassSignature): string {
  const clauses = [parent && `extends ${parent.name}`, interfaces && `implements ${interfaces.join(", ")}`];
  return ["class", name, ...clauses.filter(Boolean)].join(" ");
}

/** A method that may override another is public, because it cannot be less visible than that one. */
function classMember(one: Method, signature: ClassSignature): string {
  const getter = { ...one, name: `get_${one.name}`, isAttribute: false };
  const written = needsGetter(signature, one) ? getter : one;
  const mayOverride = !written.isAttribute && (signature.parent ?? signature.interfaces) !== undefined;
  const isPublic = mayOverride && javaName(one.name) !== "toString";
  return `${isPublic ? "public " : ""}${one.isStatic ? "static " : ""}${member(written)}`;
}

function member({ name, params, returns, raises, isAttribute }: Method): string {
  const start = `${javaType(returns)} ${javaName(name)}`;
  if (isAttribute) return start;
  return (javaName(name) === "toString" ? "public " : "") + start + parameters(params) + throwing(raises);
}

export function parameters(params: Parameter[]): string {
  return `(${params.map(({ name, type }) => `${javaType(type)} ${javaName(name)}`).join(", ")})`;
}

function throwing(raises: string[]): string {
  const known = new Set(raises.flatMap((name) => (Object.hasOwn(EXCEPTIONS, name) ? [EXCEPTIONS[name]] : [])));
  return known.size > 0 ? ` throws ${[...known].join(", ")}` : "";
}
