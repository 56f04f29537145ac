import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Outcome, Trial } from "../../problem/task.ts";

/** The arbiter of a problem with neither a checker nor a validator: an answer must match the expected one. */
export const plainComparison: Arbiter = {
  allowsOthers: () => false,
  rule: async (trial, answer) => compared(trial, answer),
  close: async () => {},
};

export function compared(trial: Trial, answer: Outcome): Ruling {
  const match = kindOfTask(trial.input.task).assess.compare(trial, answer);
  return { kind: match === "same" ? "accepted" : match };
}
