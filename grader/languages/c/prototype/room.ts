// How much room an array or a string gets beyond what it starts with. It is the same for every input of a function,
// and rounded up, so that it tells a program nothing of any one answer.

import type { ExpectedCall } from "../../../problem/task.ts";
import { itemsOf, type Value } from "../../../values/value.ts";
import type { Target } from "../../language.ts";
import type { Slot } from "./pairing.ts";
import type { Plan } from "./plan.ts";

const LEAST_SPARE = 256;

const sizeOf = (value: Value): number => (typeof value === "string" ? Buffer.byteLength(value) : itemsOf(value).length);

/** What an argument or a result is to hold after a right call; undefined if nothing is asked of it. */
export function wantedIn(plan: Plan, slot: Slot, { expected }: ExpectedCall): Value | undefined {
  const at = plan.parts.findIndex((part) => part.from === "slot" && part.slot === slot);
  if (at >= 0) return plan.whole ? itemsOf(expected.returns ?? null)[at] : expected.returns;
  return expected.after?.[plan.signature.params[slot.param ?? -1]?.name ?? ""];
}

export function growthOf(plan: Plan, slot: Slot, trial: ExpectedCall): number {
  return sizeOf(wantedIn(plan, slot, trial) ?? null) - sizeOf(trial.call.args[slot.param ?? -1] ?? null);
}

/** It is none for an array that never grows, so that a sanitizer sees any access past its end. */
export function spareRoom(plan: Plan, slot: Slot, largest: Target["largest"]): number {
  const growth = largest?.(plan.signature.name, (trial) => growthOf(plan, slot, trial)) ?? 1;
  // The room is doubled, for the inputs that are first met while a failure is shrunk.
  const spare = Math.max(LEAST_SPARE, 2 ** Math.ceil(Math.log2(2 * Math.max(growth, 1))));
  return growth > 0 || slot.param === undefined ? spare : 0;
}
