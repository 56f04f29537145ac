// Whether a call and its right answer fit the types of a prototype. One that does not is no test of a C function.

import type { ExpectedCall } from "../../../problem/task.ts";
import { cellsOf } from "../../../values/type.ts";
import { itemsOf, toNumeric, type Value } from "../../../values/value.ts";
import { limitsOf, type Scalar } from "./c-type.ts";
import type { Form } from "./form.ts";
import type { Slot } from "./pairing.ts";
import type { ArrayPassing, Passing } from "./passing.ts";
import type { Plan } from "./plan.ts";
import { growthOf, wantedIn } from "./room.ts";

export function holds(plan: Plan, trial: ExpectedCall): boolean {
  const returned = plan.parts.every((part, at) => {
    const value = (plan.whole ? itemsOf(trial.expected.returns ?? null)[at] : trial.expected.returns) ?? null;
    return part.from === "value" ? fits(part.form, value) : part.from !== "array" || carries(part.passing, value);
  });
  return returned && plan.slots.every((slot) => slotHolds(plan, slot, trial)) && keepsRealsApart(plan, trial.call.args);
}

function slotHolds(plan: Plan, slot: Slot, trial: ExpectedCall): boolean {
  const { passing } = slot;
  const given = trial.call.args[slot.param ?? -1] ?? null;
  const wanted = wantedIn(plan, slot, trial) ?? null;
  if (!carries(passing, given) || !carries(passing, wanted)) return false;
  // A null pointer that is passed by value cannot come to hold nodes, and a node that is passed cannot come to be none.
  if (passing.how === "value" && passing.form.kind === "nodes" && !passing.form.container && wanted !== null)
    return itemsOf(given).length > 0 === itemsOf(wanted).length > 0;
  if (passing.how !== "array" || passing.shape === "string") return true;
  if (passing.shape === "list")
    return growthOf(plan, slot, trial) <= 0 || !looksUnset(passing.form, itemsOf(wanted).at(-1));
  const sizeOf = (grid: Value): string => `${itemsOf(grid).length} ${cellsOf(grid)[0]?.length}`;
  const isWideEnough = (cellsOf(given ?? wanted)[0]?.length ?? 0) <= strideOf(plan, passing, trial.call.args);
  return isWideEnough && (given === null || wanted === null || sizeOf(given) === sizeOf(wanted));
}

function strideOf({ slots, scope }: Plan, { stride }: ArrayPassing, args: Value[]): number {
  const param = slots.find(({ name }) => name === stride)?.param;
  return param === undefined ? (scope.numberIn(stride) ?? Number.POSITIVE_INFINITY) : Number(args[param]);
}

/** runner/arrays.c finds the end of what was written by the bytes that it filled the spare room with. */
function looksUnset(form: Form, last: Value | undefined): boolean {
  if (form.kind !== "number" || form.scalar.sort === "real") return false;
  const { bits } = form.scalar;
  return BigInt.asUintN(bits, BigInt(toNumeric(last ?? 0) ?? 0)).toString(16) === "a5".repeat(bits / 8);
}

function carries(passing: Passing, value: Value): boolean {
  if (passing.how === "function") {
    const [rows = [], otherwise = null] = itemsOf(value);
    const rowFits = ([args = [], result = null]: Value[]): boolean =>
      fits(passing.returns, result) && passing.params.every((form, at) => fits(form, itemsOf(args)[at] ?? null));
    return fits(passing.returns, otherwise) && itemsOf(rows).every((row) => rowFits(itemsOf(row)));
  }
  if (passing.how !== "array") return fits(passing.form, value);
  if (passing.shape === "string") return fits({ kind: "text" }, value);
  return (passing.shape === "list" ? itemsOf(value) : cellsOf(value).flat()).every((item) => fits(passing.form, item));
}

function fits(form: Form, value: Value): boolean {
  if (value === null) return true;
  switch (form.kind) {
    case "number":
      return fitsScalar(form.scalar, value);
    case "char":
      return /^\p{ASCII}$/u.test(String(value));
    case "text":
      return (
        !String(value).includes("\0") && Buffer.byteLength(String(value)) < (form.capacity ?? Number.POSITIVE_INFINITY)
      );
    case "items":
      return itemsOf(value).length === form.count && itemsOf(value).every((item) => fits(form.of, item));
    case "pointer":
      return fits(form.to, value);
    case "struct":
      return form.fields.every((field, at) => fits(field.form, itemsOf(value)[at] ?? null));
    case "nodes":
      return itemsOf(value).every((item) => fits(form.node, form.layout.isSpread ? item : [item]));
    case "bool":
    case "enum":
      return true;
  }
}

function fitsScalar(scalar: Scalar, value: Value): boolean {
  const number = toNumeric(value) ?? 0;
  if (scalar.sort === "real")
    return scalar.bits > 32 || Number.isFinite(Math.fround(Number(number))) === Number.isFinite(Number(number));
  if (scalar.bits >= 32 && number >= 0 && number < 2 ** 31) return true;
  const [min, max] = limitsOf(scalar);
  return number >= min && number <= max;
}

/** Two arguments that differ, or one and zero, must not become the same `float`. */
function keepsRealsApart(plan: Plan, args: Value[]): boolean {
  if (!hasFloat(plan)) return true;
  const numbersIn = (value: Value): number[] =>
    typeof value === "number" ? [value] : typeof value === "object" ? itemsOf(value).flatMap(numbersIn) : [];
  const reals = new Set([0, ...numbersIn(args)]);
  return new Set([...reals].map(Math.fround)).size === reals.size;
}

/** Whether any value is held in a `float`, which has only seven digits. */
export function hasFloat({ slots, parts }: Plan): boolean {
  const isIn = (form: Form): boolean => {
    if (form.kind === "number") return form.scalar.sort === "real" && form.scalar.bits === 32;
    if (form.kind === "struct") return form.fields.some((field) => isIn(field.form));
    if (form.kind === "items") return isIn(form.of);
    return form.kind === "pointer" ? isIn(form.to) : form.kind === "nodes" && isIn(form.node);
  };
  const passings = [...slots, ...parts.filter((part) => part.from === "array")].map(({ passing }) => passing);
  return (
    passings.some((passing) => isIn(passing.how === "function" ? passing.returns : passing.form)) ||
    parts.some((part) => part.from === "value" && isIn(part.form))
  );
}
