import { kindOfTask } from "../../kinds/kinds.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Input } from "../../problem/task.ts";
import { keyOf } from "../../values/order.ts";

const hiddenKeys = new WeakMap<Problem, Set<string>>();

/**
 * Whether an input is that of a hidden case, however its text is spaced. A declaration that was drawn from the cases
 * would otherwise lead straight to them, at the ends of its ranges.
 */
export function isHiddenCase(problem: Problem, input: Input): boolean {
  const keys =
    hiddenKeys.get(problem) ??
    new Set(problem.cases.filter(({ example }) => !example).map((one) => looseKey(one.input)));
  hiddenKeys.set(problem, keys);
  return keys.has(looseKey(input));
}

function looseKey(input: Input): string {
  const values = kindOfTask(input.task).inputs.toValues(input);
  return input.task.name + keyOf(values.map((value) => (typeof value === "string" ? plainWords(value) : value)));
}

/** Zeros that end a fraction are dropped too, since 2.50 is 2.5. */
function plainWords(text: string): string {
  return text
    .trim()
    .split(/\s+/)
    .map((word) => (/^-?\d+\.\d+$/.test(word) ? String(Number(word)) : word))
    .join(" ");
}
