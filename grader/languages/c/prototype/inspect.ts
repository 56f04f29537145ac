// Reads what a call left in memory, in the light of the right answer, which the runner never has.

import type { ExpectedCall } from "../../../problem/task.ts";
import { tag } from "../../../values/conform.ts";
import { POINTER_FAULTS, type PointerFault } from "../../../values/pointer-fault.ts";
import { hasTag, type Value } from "../../../values/value.ts";
import type { Inspected, Returned } from "../../language.ts";
import type { Slot } from "./pairing.ts";
import type { Plan } from "./plan.ts";

/** Stands for what could not be read. */
const UNKNOWN: Value = { $other: "?" };

export const isUnknown = (value: Value): boolean => hasTag(value, "$other") && value.$other === "?";

/** `plan` is absent for a function that C++ declares in a form of its own. */
export function inspect(plan: Plan | undefined, trial: ExpectedCall, { value, changed }: Returned): Inspected {
  const faults: PointerFault[] = [];
  const cleared = (part: Value, param?: string): Value =>
    withoutFaults(part, (fault) => faults.push({ ...fault, param }));
  const left = { ...changed };
  for (const [index, { name }] of trial.call.signature.params.entries()) {
    const slot = plan?.slots.find(({ param }) => param === index);
    const after = slot ? comparedPart(slot, trial, changed[index]) : changed[index];
    if (after !== undefined) left[index] = cleared(after, name);
  }
  const answer = clearedAnswer(plan, value, cleared);
  return { value: answer, changed: left, fault: faults[0] };
}

/** An array that is changed counts as far as the right one goes. Its room is the longer of that and what was passed. */
function comparedPart(
  { passing, param = -1 }: Slot,
  { call, expected }: ExpectedCall,
  after?: Value,
): Value | undefined {
  const declared = call.signature.params[param];
  const [given, wanted] = [call.args[param], declared && expected.after?.[declared.name]];
  const isList = passing.how === "array" && passing.shape === "list";
  if (!isList || !declared || !Array.isArray(given) || !Array.isArray(wanted)) return after;
  if (after === undefined)
    return wanted.length < given.length ? tag(declared.type, given.slice(0, wanted.length)) : undefined;
  if (!Array.isArray(after)) return after;
  return after.length > Math.max(given.length, wanted.length) ? { $other: "past" } : after.slice(0, wanted.length);
}

/** A fault in a part of the answer is blamed on the parameter that holds that part, or that it should point into. */
function clearedAnswer(plan: Plan | undefined, value: Value, cleared: (part: Value, param?: string) => Value): Value {
  const one = (item: Value, at: number): Value => {
    const part = plan?.parts[at];
    return cleared(item, part && "slot" in part ? part.slot.name : undefined);
  };
  if (plan?.whole && Array.isArray(value)) return value.map(one);
  if (plan?.whole && hasTag(value, "$dict"))
    return { $dict: value.$dict.map(([key, item], at) => [key, one(item, at)]) };
  return one(value, 0);
}

/** runner/typed.c writes a fault in place of a value, as its kind and then any numbers. */
function withoutFaults(value: Value, note: (fault: PointerFault) => void): Value {
  if (typeof value !== "object" || value === null) return value;
  const inner = (part: Value): Value => withoutFaults(part, note);
  if (Array.isArray(value)) return value.map(inner);
  if ("$dict" in value) return { ...value, $dict: value.$dict.map(([key, item]) => [key, inner(item)]) };
  if ("$nodes" in value)
    return { ...value, $nodes: value.$nodes.map(([name, ...cells]) => [name, ...cells.map(inner)]) };
  if (!("$other" in value)) return value;
  const [word, ...numbers] = value.$other.split(" ");
  const kind = POINTER_FAULTS.find((one) => one === word);
  const [said, found] = numbers.map(Number);
  if (!kind || numbers.some((number) => !/^-?\d+$/.test(number))) return value;
  note({ kind, ...(numbers.length > 0 && { said, found }) });
  return UNKNOWN;
}
