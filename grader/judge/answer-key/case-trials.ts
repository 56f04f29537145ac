import type { Arbiter } from "../../kinds/arbiter.ts";
import { refuseUnwritten } from "../../kinds/files/read-case.ts";
import { isAskedIn, kindOfTask, usesChance } from "../../kinds/kinds.ts";
import type { Case, Problem } from "../../problem/problem.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Outcome, Trial } from "../../problem/task.ts";
import { contrasted } from "../../values/literal.ts";
import { withCaseVariety } from "./chance.ts";
import type { Reference } from "./reference.ts";

export interface CaseTrial extends Trial {
  case: Case;
}

/**
 * Each case with its right answer, smallest first. The reference answers those that do not state it all. With
 * `checksAll` it answers every case, because under stress a reference that contradicts one would fail right programs.
 * So would a driver or a provided file that is wrong by itself.
 */
export async function answerCases(
  { cases }: Problem,
  arbiter: Arbiter,
  reference: Reference | undefined,
  checksAll: boolean,
): Promise<CaseTrial[]> {
  const asked = cases.filter((one) => {
    const { read } = kindOfTask(one.input.task);
    const lack = read.lackOfAnswer(one.input, one.stated);
    if (!reference || isAskedIn(one.input.task, reference.code.language))
      return checksAll || lack || read.wantsReference?.(one);
    if (lack) throw new ProblemError(one.place, `the case "${one.name}" ${lack}. Add either.`);
    return false;
  });
  const outcomes = (await reference?.answerAll(asked.map(({ input }) => input))) ?? [];
  const answered = new Map(asked.map((one, index) => [one, outcomes[index]]));
  const sized: { trial: CaseTrial; size: number }[] = [];
  for (const one of cases) {
    const plain = await caseTrial(one, answered.get(one), arbiter);
    refuseUnwritten(one, plain);
    const trial = usesChance(one.input.task)
      ? { ...plain, expected: await withCaseVariety(plain, reference, arbiter) }
      : plain;
    sized.push({ trial, size: kindOfTask(one.input.task).inputs.size(one.input) });
  }
  return sized.sort((a, b) => a.size - b.size).map(({ trial }) => trial);
}

async function caseTrial(one: Case, reference: Outcome | undefined, arbiter: Arbiter): Promise<CaseTrial> {
  const { input, stated, place, name } = one;
  const expected = await kindOfTask(input.task).assess.reconcile(input, stated, reference, arbiter);
  if (expected) return { case: one, input, expected };
  const [wanted, given] = contrasted(JSON.stringify(stated), JSON.stringify(inOrderOf(stated, reference)), 80);
  const cause = `the case "${name}" expects ${wanted}, but the reference gives ${given}.`;
  throw new ProblemError(place, `${cause} Mend one of them.`);
}

/** The parts of `given` that `stated` has too, in the same order, so that their texts first differ where they do. */
function inOrderOf(stated: Outcome, given: Outcome = {}): Outcome {
  const shared = Object.keys(stated).filter((part) => part in given) as (keyof Outcome)[];
  return shared.length > 0 ? Object.fromEntries(shared.map((part) => [part, given[part]])) : given;
}
