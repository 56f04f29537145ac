import type { Arbiter } from "../../kinds/arbiter.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Case, Problem } from "../../problem/problem.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Outcome, Trial } from "../../problem/task.ts";
import { brief } from "../../values/constraints.ts";
import type { Value } from "../../values/value.ts";
import type { Reference } from "./reference.ts";

export interface CaseTrial extends Trial {
  case: Case;
}

/**
 * Each case with its right answer, smallest first. The reference answers those that do not state it all. With
 * `checksAll` it answers every case, because under stress a reference that contradicts one would fail right programs.
 */
export async function answerCases(
  { cases }: Problem,
  arbiter: Arbiter,
  reference: Reference | undefined,
  checksAll: boolean,
): Promise<CaseTrial[]> {
  const asked = cases.filter(
    ({ input, stated }) => checksAll || kindOfTask(input.task).read.lackOfAnswer(input, stated),
  );
  const outcomes = (await reference?.answerAll(asked.map(({ input }) => input))) ?? [];
  const answered = new Map(asked.map((one, index) => [one, outcomes[index]]));
  const sized: { trial: CaseTrial; size: number }[] = [];
  for (const one of cases) {
    const trial = await caseTrial(one, answered.get(one), arbiter);
    sized.push({ trial, size: kindOfTask(one.input.task).inputs.size(one.input) });
  }
  return sized.sort((a, b) => a.size - b.size).map(({ trial }) => trial);
}

async function caseTrial(one: Case, reference: Outcome | undefined, arbiter: Arbiter): Promise<CaseTrial> {
  const { input, stated, place, name } = one;
  const expected = await kindOfTask(input.task).assess.reconcile(input, stated, reference, arbiter);
  if (expected) return { case: one, input, expected };
  const cause = `the case "${name}" expects ${brief(stated as Value)}, but the reference gives ${brief(reference as Value)}.`;
  throw new ProblemError(place, `${cause} Mend one of them.`);
}
