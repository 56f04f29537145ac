import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Input, Outcome, Trial } from "../../problem/task.ts";
import { accentForm } from "../../values/accents.ts";

/** The arbiter of a problem with neither a checker nor a validator: an answer must match the expected one. */
export const plainComparison: Arbiter = {
  allowsOthers: () => false,
  rule: async (trial, answer) => compared(trial, answer),
  close: async () => {},
};

export function compared(trial: Trial, answer: Outcome): Ruling {
  const match = kindOfTask(trial.input.task).assess.compare(trial, answer);
  if (match !== "same") return { kind: match };
  const form = formAskedFor(trial);
  return { kind: form === undefined || accentForm(answer).join() === form ? "accepted" : "different" };
}

const formsAskedFor = new WeakMap<Input, string | undefined>();

/**
 * The way in which accents must be written, if that is the point of the exercise. It is taken to be when the expected
 * answer writes them all in another way than the input does, which saving a file never brings about.
 */
function formAskedFor({ input, expected }: Trial): string | undefined {
  if (!formsAskedFor.has(input)) {
    const [wanted, alsoWanted] = accentForm(expected);
    const given = wanted && !alsoWanted && accentForm(kindOfTask(input.task).inputs.toValues(input)).join();
    formsAskedFor.set(input, given && given !== wanted ? wanted : undefined);
  }
  return formsAskedFor.get(input);
}
