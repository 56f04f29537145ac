import type { AnswerKey } from "../judge/answer-key/answer-key.ts";
import { undisputed } from "../judge/run/explanation.ts";

/** How the inputs of a problem with `use: explain` fare with its right programs. */
export interface GuessedInputs {
  tried: number;
  usable: number;
  /** How many the reference fails on. */
  failed: number;
  /** How many some other right solution answers differently. */
  disputed: number;
  firstFault?: string;
}

/** Undefined if the problem has no such inputs, or no right program. Throws a `ProblemError` if that fails on a case. */
export async function tryGuessedInputs(key: AnswerKey): Promise<GuessedInputs | undefined> {
  const explaining = await key.explaining();
  if (!explaining) return undefined;
  const answered = explaining.plans.flatMap(({ trials }) => trials);
  const faults = explaining.plans.flatMap(({ leftOut }) => leftOut);
  const usable = (await undisputed(answered, explaining)).length;
  return {
    tried: answered.length + faults.length,
    usable,
    failed: faults.length,
    disputed: answered.length - usable,
    firstFault: faults[0]?.reason,
  };
}
