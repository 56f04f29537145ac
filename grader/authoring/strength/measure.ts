import { readFileSync } from "node:fs";
import { join } from "node:path";
import { verdictOf } from "../../findings/finding.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { referenceLanguage } from "../../judge/answer-key/reference.ts";
import { type Failure, failedCall } from "../../judge/failed-call.ts";
import type { Judge } from "../../judge/judge.ts";
import type { FailedCall } from "../../judge/result/result.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { decodeText } from "../../support/text.ts";
import { type Mutant, type Mutation, mutantsOf } from "./mutants.ts";
import { Suspect } from "./suspect.ts";

export interface StrengthOptions {
  seed?: number;
  /** Default: true. */
  stress?: boolean;
  /** How many mutants run at once; the result is the same. Default: 1. */
  jobs?: number;
}

/** How well a problem's cases tell its reference from programs that are one slip away. It is plain JSON. */
export interface Strength {
  file: string;
  /** Those that were run. */
  mutants: number;
  /** Those past the limit on their number. */
  notRun: number;
  /** By the cases alone. */
  killed: number;
  /** They pass every case, and fail on a generated input. */
  wrong: (Mutation & { counterexample: FailedCall })[];
  /** They pass every case, and no generated input tells them from the reference. */
  undistinguished: Mutation[];
  /** False if no input was generated, so that nothing is known of the undistinguished. */
  stressed: boolean;
}

export interface Fate {
  mutation: Mutation;
  suspect: Suspect;
  isKilled: boolean;
  /** What stress found, for one that the cases did not kill. */
  failure?: Failure;
}

/** A mutant's time limits. Generated inputs may be larger than any case. */
interface Patience {
  casesMs: number;
  stressMs: number;
}

const MOST_MUTANTS = 400;
/** A mutant gets this many times what the reference needs, and some spare for the clock's grain. */
const SLOWER = 10;
const SPARE_MS = 100;

/** Throws a `ProblemError` if the problem has no reference, or one that fails its own cases. */
export async function measureStrength(
  judge: Judge,
  problem: Problem,
  options: StrengthOptions = {},
): Promise<Strength> {
  const key = await judge.answerKey(problem, options);
  const { fates, notRun } = await tryMutants(key, options.jobs ?? 1);
  const survivors = fates.filter(({ isKilled }) => !isKilled);
  return {
    file: problem.referenceFile ?? "",
    mutants: fates.length,
    notRun,
    killed: fates.length - survivors.length,
    wrong: survivors.flatMap(({ mutation, suspect, failure }) =>
      failure ? [{ ...mutation, counterexample: failedCall(failure, suspect.standards) }] : [],
    ),
    undistinguished: survivors.filter(({ failure }) => !failure).map(({ mutation }) => mutation),
    stressed: key.plans.length > 0,
  };
}

/** What becomes of each mutant that compiles. */
export async function tryMutants(key: AnswerKey, jobs: number): Promise<{ fates: Fate[]; notRun: number }> {
  const { referenceFile: file, functions, folder } = key.problem;
  if (!file)
    throw new ProblemError({ file: join(folder, "reference.ts") }, "there is no reference to mutate. Add one.");
  const source = decodeText(readFileSync(file));
  const patience = await patienceFor(key, file, source);
  const names = functions.map(({ name }) => name);
  const all = await mutantsOf(referenceLanguage(key.problem).id, source, names);
  const chosen = spread(all, MOST_MUTANTS);
  const fates = await inParallel(chosen, jobs, (mutant) => fateOf(mutant, key, patience));
  return { fates: fates.filter((fate) => fate !== undefined), notRun: all.length - chosen.length };
}

async function patienceFor(key: AnswerKey, file: string, source: string): Promise<Patience> {
  const reference = await Suspect.ofReference(key, source);
  const tried = await reference?.tryCases();
  // If the reference itself failed a case, every mutant would look killed.
  if (!reference || !tried || tried.failure) {
    const verdict = tried?.failure ? verdictOf(tried.failure.finding) : "compile-time-error";
    throw new ProblemError(
      { file },
      `the reference gets ${verdict} on the cases, so its mutants prove nothing. Mend it.`,
    );
  }
  const slowestMs = Math.max(tried.slowestMs, await reference.slowestOnStress());
  return { casesMs: SLOWER * tried.slowestMs + SPARE_MS, stressMs: SLOWER * slowestMs + SPARE_MS };
}

async function fateOf({ source, ...mutation }: Mutant, key: AnswerKey, patience: Patience): Promise<Fate | undefined> {
  const suspect = await Suspect.ofReference(key, source);
  if (!suspect) return undefined;
  const { failure: onCase } = await suspect.within(patience.casesMs).tryCases();
  if (onCase) return onCase.finding.kind === "syntax" ? undefined : { mutation, suspect, isKilled: true };
  const hurried = suspect.within(patience.stressMs);
  return { mutation, suspect: hurried, isKilled: false, failure: await hurried.tryStress() };
}

function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)] as Item);
}
