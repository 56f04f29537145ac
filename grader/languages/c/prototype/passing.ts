// How one parameter of a prototype carries a value of a declared type.

import type { FunctionType, GridType, Type } from "../../../values/type.ts";
import { type CType, type FunctionCType, targetOf } from "./c-type.ts";
import { type Form, formOf, isCharacter } from "./form.ts";
import type { Scope } from "./scope.ts";

export type Passing =
  /** `type` is that of the value: the parameter's own, or the one that it points to. */
  | { how: "value" | "address"; form: Form; type: CType }
  | ArrayPassing
  | { how: "function"; type: FunctionCType; params: Form[]; returns: Form };

/** A pointer to the first item of a list, the first character of a string or the first row of a grid. */
export interface ArrayPassing {
  how: "array";
  /** As `juiz_shape` in runner/juiz-typed.h has them. */
  shape: "list" | "string" | "matrix" | "text_matrix" | "rows";
  /** Of an item, a character or a cell. */
  form: Form;
  type: CType;
  /** What the prototype has between its first brackets, and between its second. Either may be empty. */
  size: string;
  stride: string;
}

export function passingOf(type: Type, written: CType, scope: Scope): Passing | undefined {
  const resolved = scope.resolve(written);
  if (type.kind === "function") return functionPassing(type, resolved, scope);
  const array = arrayPassing(type, written, scope);
  if (array) return array;
  const target = targetOf(resolved);
  const pointed = target && type.kind !== "optional" ? formOf(type, target, scope) : undefined;
  if (target && pointed) return { how: "address", form: pointed, type: target };
  const form = formOf(type, written, scope);
  return (
    form && { how: "value", form, type: resolved.kind === "array" ? { kind: "pointer", to: resolved.of } : written }
  );
}

export function arrayPassing(type: Type, written: CType, scope: Scope): ArrayPassing | undefined {
  const resolved = scope.resolve(written);
  const target = targetOf(resolved);
  if (!target) return undefined;
  const outer = { how: "array", size: resolved.kind === "array" ? resolved.size : "", stride: "" } as const;
  if (type.kind === "str" && !type.isChar && isCharacter(target, scope))
    return formOf(type, written, scope) && { ...outer, shape: "string", form: { kind: "char" }, type: target };
  if (type.kind === "grid") return gridPassing(type, outer.size, target, scope);
  const form = type.kind === "list" && !type.layout ? formOf(type.of, target, scope) : undefined;
  return form && { ...outer, shape: "list", form, type: target };
}

/** A grid is an array of arrays, an array of pointers to its rows, or one array with a row after another. */
function gridPassing(grid: GridType, size: string, written: CType, scope: Scope): ArrayPassing | undefined {
  const row = scope.resolve(written);
  const cell = targetOf(row) ?? written;
  const sizes = {
    how: "array",
    size: targetOf(row) ? size : "",
    stride: row.kind === "array" ? row.size : "",
  } as const;
  if (grid.text && !isCharacter(cell, scope)) return undefined;
  if (grid.text && row.kind === "pointer") return { ...sizes, shape: "list", form: { kind: "text" }, type: written };
  if (grid.text) return { ...sizes, shape: "text_matrix", form: { kind: "char" }, type: cell };
  const form = formOf(grid.of, cell, scope);
  return form && { ...sizes, shape: row.kind === "pointer" ? "rows" : "matrix", form, type: cell };
}

function functionPassing(declared: FunctionType, resolved: CType, scope: Scope): Passing | undefined {
  const type = resolved.kind === "pointer" ? scope.resolve(resolved.to) : resolved;
  if (type.kind !== "function" || type.params.length !== declared.params.length) return undefined;
  const decayed = type.params.map(({ name, type: one }) => ({ name, type: decay(one) }));
  const params = declared.params.flatMap((one, index) => formOf(one, decayed[index]?.type as CType, scope) ?? []);
  const returns = formOf(declared.returns, type.returns, scope);
  return returns && params.length === decayed.length
    ? { how: "function", type: { ...type, params: decayed }, params, returns }
    : undefined;
}

/** The pointer that a parameter written as an array or as a function really is. */
export function decay(type: CType): CType {
  if (type.kind === "function") return { kind: "pointer", to: type };
  return type.kind === "array" ? { kind: "pointer", to: type.of } : type;
}
