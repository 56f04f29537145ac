// The answer key's part in a function that uses chance. docs/randomness.md gives the reasoning behind the figures.

import { placeIn } from "../../findings/reference-fault.ts";
import type { Arbiter } from "../../kinds/arbiter.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import { inLang } from "../../messages/lang.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Input, Outcome, Trial } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import type { Reference } from "./reference.ts";

/** The reference varies on an input if, within so many answers, at least `LEAST_UNUSUAL` are unlike its usual one. */
const MOST_DRAWS = 200;
const LEAST_UNUSUAL = 20;
const DRAWS_AT_ONCE = 40;
/** Of a plan's inputs, so many are looked at, to find at most `MOST_VARIED` on which the reference varies. */
const MOST_LOOKED_AT = 20;
const MOST_VARIED = 5;

/** Whether the reference's answers to an input vary so much that a right program's surely will too. */
async function referenceVaries(trial: Trial, reference: Reference, arbiter: Arbiter): Promise<boolean> {
  const counts = new Map<string, number>();
  for (let drawn = DRAWS_AT_ONCE; drawn <= MOST_DRAWS; drawn += DRAWS_AT_ONCE) {
    for (const outcome of await reference.answerAll(Array<Input>(DRAWS_AT_ONCE).fill(trial.input))) {
      const key = JSON.stringify(outcome);
      if (!counts.has(key)) await checkDraw(trial, outcome, reference, arbiter);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    if (drawn - Math.max(...counts.values()) >= LEAST_UNUSUAL) return true;
  }
  return false;
}

/** A case's right answer, with whether a program's must vary. Where neither the case nor a reference tells, they must. */
export async function withCaseVariety(
  trial: Trial,
  reference: Reference | undefined,
  arbiter: Arbiter,
): Promise<Outcome> {
  const { expected } = trial;
  const varies = reference ? await referenceVaries(trial, reference, arbiter) : expected.raises === undefined;
  return { varies, ...expected };
}

/** The same trials, of which a few, spread over them all, now ask for answers that vary. */
export async function withVariety<Of extends Trial>(
  trials: Of[],
  reference: Reference,
  arbiter: Arbiter,
): Promise<Of[]> {
  const step = Math.ceil(trials.length / MOST_LOOKED_AT);
  const varied = new Set<Of>();
  for (const trial of trials.filter((_, index) => index % step === 0))
    if (varied.size < MOST_VARIED && (await referenceVaries(trial, reference, arbiter))) varied.add(trial);
  return trials.map((trial) =>
    varied.has(trial) ? { ...trial, expected: { ...trial.expected, varies: true } } : trial,
  );
}

/**
 * Throws unless an answer of the reference's would pass as a student's. A checker that refuses it would refuse right
 * programs, and so would an exception or a file that comes by chance.
 */
export async function checkDraw(trial: Trial, drawn: Outcome, reference: Reference, arbiter: Arbiter): Promise<void> {
  const { input, expected } = trial;
  const { assess, show } = kindOfTask(input.task);
  const call = clip(show.input(input, reference.code.language), 300);
  const fault = (cause: string): ProblemError => new ProblemError(placeIn(reference.code.sources), cause);
  if (!assess.agrees(input, { ...expected, returns: drawn.returns }, drawn))
    throw fault(`the reference does different things on ${call}. Only what it returns may go by chance.`);
  if (drawn.raises !== undefined) return;
  const ruling = await arbiter.rule(trial, drawn);
  if (ruling.kind === "accepted") return;
  const why = ruling.kind === "checker" && ruling.why ? ` (${inLang(ruling.why, "en")})` : "";
  const answer = clip(JSON.stringify(drawn.returns), 200);
  throw fault(`the checker refuses the reference's answer ${answer} to ${call}${why}. Mend one of them.`);
}
