import { keyOf } from "../values/order.ts";
import type { Value } from "../values/value.ts";

/**
 * In the order of a plan: every tiny input, random ones that grow, those of a telling sort (see telling.ts), and a few
 * at the limits.
 */
export type Phase = "tiny" | "random" | "telling" | "limits";

/** The values of one generated input, in the order of their parameters. */
export interface GeneratedInput {
  values: Value[];
  phase: Phase;
  /** Which of the telling sorts it is of. */
  sort?: string;
  /** Where an arbitrary made it, by which the same arbitrary can shrink it. */
  origin?: Origin;
}

/** Names a value of an arbitrary: a draw of one round, then the position taken at each step of shrinking. */
export interface Origin {
  seed: number;
  round: number;
  index: number;
  path: number[];
}

/**
 * The inputs of one task. All that it gives meets the constraints and `requires`, and depends on the problem and the
 * arguments alone. Its methods reject with a `ProblemError` if the problem's stress.ts fails.
 */
export interface InputSource {
  /** About `runs` different inputs, small ones first. It is empty if the constraints allow none. */
  plan(seed: number, runs: number): Promise<GeneratedInput[]>;
  /** The inputs one step smaller than one that this source gave, the boldest first, a few at a time. */
  smaller(input: GeneratedInput): AsyncGenerator<GeneratedInput[]>;
  /** Up to `most` inputs of any shape that are smaller than this one, smallest first. It may give none. */
  smallerThan(input: GeneratedInput, most: number): Promise<GeneratedInput[]>;
  /** Whether these values, which have the right types, are an input that it could give. */
  allows(values: Value[]): Promise<boolean>;
}

/** `requires` of stress.ts, asked of many inputs at once. It answers for each, in order. */
export type Precondition = (inputs: Value[][]) => Promise<boolean[]>;

/** How many smaller inputs are tried at a time. */
export const SHRINK_BATCH = 8;
/** How many draws are made for each input wanted, before a precondition or repeats are taken to allow no more. */
export const MAX_ROUNDS = 20;

/** A test that passes each input the first time that it sees those values. */
export function newnessTest(): (input: GeneratedInput) => boolean {
  const seen = new Set<string>();
  return ({ values }) => seen.size < seen.add(keyOf(values)).size;
}

/** Those of the inputs that a precondition allows, if there is one. */
export async function meeting(
  precondition: Precondition | undefined,
  inputs: GeneratedInput[],
): Promise<GeneratedInput[]> {
  if (!precondition || inputs.length === 0) return inputs;
  const allowed = await precondition(inputs.map(({ values }) => values));
  return inputs.filter((_, index) => allowed[index]);
}
