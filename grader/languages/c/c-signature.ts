import { machineBits } from "../../problem/integer-bits.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Call } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import type { Type } from "../../values/type.ts";
import { cellsOf } from "../../values/type.ts";
import { itemsOf, type Value } from "../../values/value.ts";
import { identifier, typeWords, withOctalEscapes } from "./functions.ts";

export type Element = "int" | "wide" | "real" | "bool" | "text";

/** A value in C: an element, or an array of them with its sizes. */
export interface Shape {
  element: Element;
  /** What is added to its name for each size. */
  sizes: [] | ["len"] | ["rows", "cols"];
  /** How many pointers lead to a number or a character. */
  stars: number;
}

const BASE: Record<Element, string> = { int: "int", wide: "long long", real: "double", bool: "bool", text: "char" };

function elementOf(type: Type): Element | undefined {
  switch (type.kind) {
    case "int":
    case "bigint":
      return machineBits(type) && (machineBits(type) === 32 ? "int" : "wide");
    case "float":
      return "real";
    case "bool":
      return "bool";
    case "str":
      return type.isChar ? undefined : "text";
    case "tree":
    case "function":
    case "none":
    case "list":
    case "grid":
    case "tuple":
    case "set":
    case "dict":
    case "optional":
    case "any":
    case "variant":
      return undefined;
  }
}

function shapeIfAny(type: Type): Shape | undefined {
  if (type.kind === "list" && type.layout) return undefined;
  if (type.kind === "optional") return type.of.kind === "str" ? shapeIfAny(type.of) : undefined;
  if (type.kind === "grid" && type.text) return { element: "text", sizes: ["rows", "cols"], stars: 2 };
  const element = elementOf(type.kind === "list" || type.kind === "grid" ? type.of : type);
  if (!element) return undefined;
  const stars = Number(element === "text");
  if (type.kind === "grid") return stars ? undefined : { element, sizes: ["rows", "cols"], stars: 2 };
  if (type.kind === "list") return type.take === undefined ? { element, sizes: ["len"], stars: stars + 1 } : undefined;
  return { element, sizes: [], stars };
}

/** The shape of a type that C can express. */
export const shapeOf = (type: Type): Shape => shapeIfAny(type) as Shape;

export const resultOf = ({ returns }: Signature): Shape | undefined => shapeIfAny(returns);

export function cannotExpress({ params, returns, raises }: Signature): string | undefined {
  if (raises.length > 0) return "raises";
  const types = [...params.map(({ type }) => type), ...(returns.kind === "none" ? [] : [returns])];
  const lacking = types.find((type) => !shapeIfAny(type));
  return lacking && typeWords(lacking);
}

const typed = ({ element, stars }: Shape, name: string): string => `${BASE[element]} ${"*".repeat(stars)}${name}`;

/** The parameters, each with its type and its name, the sizes of arrays included. */
function parameters(signature: Signature): [declared: string, name: string][] {
  const taken = new Set(signature.params.map(({ name }) => name));
  const size = (type: string, name: string): [string, string] =>
    taken.has(name) ? size(type, `${name}_`) : [type + name, name];
  const params = signature.params.flatMap(({ name, type }): [string, string][] => {
    const shape = shapeOf(type);
    const constant = shape.stars > 0 && !signature.changes.includes(name) ? "const " : "";
    const sizes = shape.sizes.map((ending) => size("int ", `${name}_${ending}`));
    return [[constant + typed(shape, identifier(name)), identifier(name)], ...sizes];
  });
  return [...params, ...(resultOf(signature)?.sizes ?? []).map((ending) => size("int *", `result_${ending}`))];
}

export const parameterNames = (signature: Signature): string[] => parameters(signature).map(([, name]) => name);

export function header(signature: Signature): string {
  const result = resultOf(signature);
  const name = identifier(signature.name);
  const all = parameters(signature).map(([declared]) => declared);
  return `${result ? typed(result, name) : `void ${name}`}(${all.join(", ") || "void"})`;
}

/** A call to paste, in which arrays are compound literals. */
export function callCode({ signature, args }: Call, write: (value: Value) => string): string {
  const written = signature.params.flatMap(({ name, type }, index) => {
    const value = tag(type, args[index] ?? null);
    const { element, sizes, stars } = shapeOf(type);
    const isChanged = signature.changes.includes(name);
    if (sizes.length === 0) return [write(value)];
    const items = itemsOf(value);
    const counts = sizes.length === 1 ? [items.length] : [items.length, cellsOf(value)[0]?.length ?? 0];
    const row = `(${BASE[element]}[])`;
    if (items.length === 0) return ["NULL", ...counts];
    if (stars === 1) return [row + write(value), ...counts];
    const rows = `(${isChanged ? "" : "const "}${BASE[element]} *[])`;
    if (element === "text" && !isChanged) return [rows + write(value), ...counts];
    // Each row becomes a compound literal, because a string literal cannot be changed and a row of numbers needs a type.
    const typedRows = element === "text" ? /"(\\.|[^"\\])*"/g : /(?<!^)\{[^{}]*\}/g;
    return [rows + write(value).replace(typedRows, (one) => row + (element === "text" ? `{${one}}` : one)), ...counts];
  });
  const outputs = (resultOf(signature)?.sizes ?? []).map(() => "&(int){0}");
  return withOctalEscapes(`${identifier(signature.name)}(${[...written, ...outputs].join(", ")})`);
}
