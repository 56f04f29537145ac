import type { Interval } from "../values/interval.ts";
import { linkedFields } from "../values/links.ts";
import { choicesOf, type Parameter, type Type, treeItemsType } from "../values/type.ts";
import type { Arguments } from "../values/value.ts";
import { isSized } from "./arrange.ts";
import { integerSpan, lengthSpan, partType, sideSpan } from "./bounds.ts";

/** How many more items the constraints may force on one phase of generation. */
export interface Budget {
  items: number;
}

/** How many scalars the smallest value of a type holds, counting an optional as present. */
export function leastItems(type: Type, scope: Arguments): number {
  if (choicesOf(type)) return 1;
  if (type.kind === "tree") return leastItems(treeItemsType(type), scope);
  if (type.kind === "optional") return leastItems(type.of, scope);
  const fields = linkedFields(type);
  if (fields) return leastInFields(fields, scope);
  if (type.kind === "tuple") return type.items.reduce((sum, item) => sum + leastItems(item, scope), 0);
  if (type.kind !== "grid" && !isSized(type)) return 1;
  const count =
    type.kind === "grid"
      ? sideSpan(type.rows, scope).min * Math.max(sideSpan(type.cols, scope).min, 1)
      : lengthSpan(type.length, scope).min;
  return Math.max(count, 1) * Math.max(leastItems(partType(type), scope), 1);
}

/** A field that counts the items of a later one is taken at its least. */
function leastInFields(fields: Parameter[], outer: Arguments): number {
  const scope = { ...outer };
  return fields.reduce((sum, { name, type }) => {
    scope[name] = type.kind === "int" ? Number(integerSpan(type, scope).min) : null;
    return sum + leastItems(type, scope);
  }, 0);
}

/** 0 if no size has this parameter for its least value; otherwise how many forced sizes multiply, as a grid's two do. */
export function dimensionsSetBy(name: string, params: readonly Parameter[]): number {
  const setters = params.map(({ type }) => sizeSetters(type)).filter((names) => names.includes(name));
  return Math.max(0, ...setters.map((names) => names.length));
}

function sizeSetters(type: Type): string[] {
  const setter = (size?: Interval): string[] =>
    size?.min?.argument?.measure === "value" ? [size.min.argument.name] : [];
  if (choicesOf(type)) return [];
  if (type.kind === "tree") return sizeSetters(treeItemsType(type));
  if (type.kind === "optional") return sizeSetters(type.of);
  if (type.kind === "tuple") return type.items.flatMap(sizeSetters);
  if (type.kind === "grid") return [...setter(type.rows), ...setter(type.cols), ...sizeSetters(type.of)];
  return isSized(type) ? [...setter(type.length), ...sizeSetters(partType(type))] : [];
}
