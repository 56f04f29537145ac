import { type Case, type Input, isComplete, type Outcome, ProblemError } from "../../problem/problem.ts";
import { programRun } from "../../problem/program.ts";
import { brief } from "../../values/constraints.ts";
import type { Checker } from "../assess/checker.ts";
import type { Trial } from "../assess.ts";
import { disagreement } from "../outcomes.ts";
import type { AnswerKey } from "./answer-key.ts";

export interface CaseTrial extends Trial {
  case: Case;
}

// With stress on, a reference that contradicts a case would fail every right program, so all cases are checked.
export async function answerCases(key: AnswerKey, checkAll: boolean): Promise<CaseTrial[]> {
  const asked = key.problem.cases.filter(({ input, stated }) => checkAll || !isComplete(input.signature, stated));
  const outcomes = asked.length > 0 ? await (await key.oracle()).answerAll(asked.map(({ input }) => input)) : [];
  const answered = new Map(asked.map((one, index) => [one, outcomes[index] ?? {}]));
  for (const [{ input, stated }, outcome] of answered)
    if (await key.validator?.allows({ input, expected: stated }, outcome)) outcome.prints = stated.prints;
  const trials = key.problem.cases.map((one) => caseTrial(one, answered.get(one), key.checker));
  const sizes = new Map(trials.map((trial) => [trial, sizeOf(trial.input)]));
  return trials.sort((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
}

function caseTrial(one: Case, reference: Outcome | undefined, checker?: Checker): CaseTrial {
  const { input, stated, place, name } = one;
  const differing = reference && disagreement(input.signature, stated, reference);
  const isAlsoRight =
    differing === (input.signature.isProgram ? "prints" : "returns") &&
    checker?.covers(input.signature) &&
    (input.signature.isProgram
      ? checker.ruleOutput(input, reference?.prints ?? "", stated.prints ?? "")
      : checker.rule(input, stated.returns ?? null, reference?.returns ?? null)
    ).ok;
  if (differing && !isAlsoRight) {
    const [wanted, given] = [stated, reference].map((outcome) => brief(outcome as never));
    throw new ProblemError(
      place,
      `the case "${name}" expects ${wanted}, but the reference gives ${given}. Mend one of them.`,
    );
  }
  if (reference && input.signature.methods) return { case: one, input, expected: reference };
  const nothing = stated.raises === undefined && input.signature.returns.kind === "none" ? { returns: null } : {};
  return {
    case: one,
    input,
    expected: { ...nothing, ...reference, ...stated, ...(reference?.after && { after: reference.after }) },
  };
}

function sizeOf(input: Input): number {
  return (input.signature.isProgram ? programRun(input).text : JSON.stringify(input.args)).length;
}
