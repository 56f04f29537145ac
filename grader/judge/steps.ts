// An exercise on a class is one call whose answer is a list, with an item for each step: `[method, value]`, or
// `[RAISES, name]`. This file takes such a call apart, so that each step can be judged and shown like a function's.
import type { Language } from "../languages/language.ts";
import type { RunEvent } from "../languages/observation.ts";
import { stepsOf } from "../problem/calls.ts";
import { type Input, type Outcome, RAISES } from "../problem/problem.ts";
import { argumentLiteral } from "../values/literal.ts";
import { itemsOf, type Value } from "../values/value.ts";
import type { Trial } from "./assess.ts";

const OBJECT = "obj";

export interface StepTrial extends Trial {
  /** In the given language. */
  code(language: Language): string;
}

export function stepTrials({ input, expected }: Trial): StepTrial[] {
  return stepsOf(input).map(({ method, args }, index) => ({
    input: { signature: { ...method, prints: input.signature.prints, changes: [] }, args: [] },
    expected: stepOutcome(expected.returns ?? null, index),
    code({ notation, functionName }) {
      const written = args.map((arg, at) => argumentLiteral(notation, method.params[at]?.type, arg, 100)).join(", ");
      return `${OBJECT}.${functionName(method.name)}${method.isAttribute ? "" : `(${written})`}`;
    },
  }));
}

export function construction(call: string, { notation }: Language): string {
  return notation.construct(OBJECT, call);
}

export function stepOutcome(answers: Value, index: number): Outcome {
  const [name, value = null] = itemsOf(itemsOf(answers)[index] ?? null);
  return name === RAISES ? { raises: String(value) } : { returns: value };
}

/** What one step did, as if it had been a call of its own. */
export function stepEvent(answers: Value, index: number): Extract<RunEvent, { kind: "returned" | "raised" }> {
  const { returns = null, raises } = stepOutcome(answers, index);
  if (raises === undefined) return { kind: "returned", value: returns, changed: {} };
  return { kind: "raised", names: [raises], message: "", frames: [], wrongArity: false, changed: {} };
}

export function isClass({ signature }: Input): boolean {
  return signature.methods !== undefined;
}
