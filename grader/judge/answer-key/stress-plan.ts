import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formsOf } from "../../problem/calls.ts";
import { ProblemError, type Signature } from "../../problem/problem.ts";
import type { Candidate, InputSource } from "../../stress/inputs.ts";
import { decodeText } from "../../support/text.ts";
import type { Trial } from "../assess.ts";
import type { AnswerKey } from "./answer-key.ts";

export interface StressTrial extends Trial {
  input: Candidate;
}

export interface StressPlan {
  signature: Signature;
  /** For each form of the signature. */
  sources: Map<Signature, InputSource>;
  trials: StressTrial[];
  /** Small inputs on which a failing submission's answers are recorded, to compare it with others. */
  probes: StressTrial[];
}

const PROBES_A_PHASE = 120;
const PROGRAM_PROBES = 12;

/** Generates each function's inputs, and has the reference answer them. */
export async function planStress(key: AnswerKey, seed: number): Promise<StressPlan[]> {
  const { functions, stressFile, stress, folder } = key.problem;
  const { InputSource } = await import("../../stress/inputs.ts");
  const custom = stressFile
    ? await (await import("../../stress/custom.ts")).CustomStress.load(stressFile, functions)
    : undefined;
  const { landmarksIn } = await import("../../stress/landmarks.ts");
  const landmarks = landmarksIn(decodeText(readFileSync(key.problem.referenceFile ?? "")));
  const plans: StressPlan[] = [];
  for (const signature of functions) {
    const sources = new Map(formsOf(signature).map((form) => [form, new InputSource(form, custom, landmarks)]));
    const inputs = interleaved(
      [...sources.values()].map((source) => source.plan(seed, (stress?.runs ?? 0) / sources.size)),
    );
    if (inputs.length === 0) {
      const cause = `no generated input of ${signature.name} meets the constraints and \`requires\`. Loosen them, or export an arbitrary from stress.ts.`;
      throw new ProblemError({ file: stressFile ?? join(folder, "problem.yaml") }, cause);
    }
    const outcomes = await (await key.oracle()).answerAll(inputs);
    const trials = inputs.map((input, index) => ({ input, expected: outcomes[index] ?? {} }));
    plans.push({
      signature,
      sources,
      trials,
      probes: probesAmong(trials, signature.isProgram ? PROGRAM_PROBES : PROBES_A_PHASE),
    });
  }
  return plans;
}

function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

function probesAmong(trials: StressTrial[], most: number): StressTrial[] {
  const ofPhase = (phase: string): StressTrial[] => trials.filter(({ input }) => input.phase === phase);
  const spread = (all: StressTrial[]): StressTrial[] => {
    const step = Math.max(1, all.length / most);
    return all.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step));
  };
  const random = ofPhase("random");
  return [...spread(ofPhase("tiny")), ...spread(random.slice(0, Math.ceil(random.length * 0.7)))];
}
