import { join } from "node:path";
import type { FailedCall } from "../../findings/failed-call.ts";
import { verdictOf } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { placeIn } from "../../findings/reference-fault.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { asSubmission } from "../../judge/answer-key/reference.ts";
import type { Judge } from "../../judge/judge.ts";
import { BuiltProgram } from "../../judge/run/built-program.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { type Mutant, type Mutation, mutantsOf } from "./mutants.ts";
import { slowestOn, tryCases, tryStress } from "./try-program.ts";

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
  /** How many the cases alone fail. */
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
  built: BuiltProgram;
  isKilled: boolean;
  /** What stress found, for one that the cases did not kill. */
  failure?: AssessedRun;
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
    wrong: survivors.flatMap(({ mutation, built, failure }) =>
      failure
        ? [{ ...mutation, counterexample: kindOfTask(failure.input.task).show.failure(failure, built.criteria) }]
        : [],
    ),
    undistinguished: survivors.filter(({ failure }) => !failure).map(({ mutation }) => mutation),
    stressed: key.plans.length > 0,
  };
}

export type OnMutantTried = (tried: number, total: number) => void;

/** What becomes of each mutant that compiles. */
export async function tryMutants(
  key: AnswerKey,
  jobs: number,
  onTried?: OnMutantTried,
): Promise<{ fates: Fate[]; notRun: number }> {
  const { problem, reference } = key;
  if (!reference)
    throw new ProblemError({ file: join(problem.folder, "reference.ts") }, "there is no reference to mutate. Add one.");
  const { code } = reference;
  const patience = await patienceFor(key, code);
  const all = await mutantsOf(
    code,
    problem.tasks.map(({ name }) => name),
    key.sandbox,
  );
  const chosen = spread(all, MOST_MUTANTS);
  let tried = 0;
  const fates = await inParallel(chosen, jobs, (mutant) =>
    fateOf(mutant, key, code, patience).finally(() => onTried?.(++tried, chosen.length)),
  );
  return { fates: fates.filter((fate) => fate !== undefined), notRun: all.length - chosen.length };
}

/** Undefined if it does not compile. */
async function builtAsReference(key: AnswerKey, code: Code): Promise<BuiltProgram | undefined> {
  const built = await BuiltProgram.build(key, asSubmission(key.problem, code), { isReference: true });
  return "syntax" in built ? undefined : built;
}

async function patienceFor(key: AnswerKey, code: Code): Promise<Patience> {
  const reference = await builtAsReference(key, code);
  const tried = reference && (await tryCases(reference));
  // The reference must pass its own cases, or every mutant would look killed.
  if (!reference || !tried || tried.failure) {
    const verdict = tried?.failure ? verdictOf(tried.failure.finding) : "compile-time-error";
    throw new ProblemError(
      placeIn(code.sources),
      `the reference gets ${verdict} on the cases, so its mutants prove nothing. Mend it.`,
    );
  }
  const slowestMs = Math.max(
    tried.slowestMs,
    await slowestOn(
      reference,
      key.plans.flatMap(({ trials }) => trials),
    ),
  );
  return { casesMs: SLOWER * tried.slowestMs + SPARE_MS, stressMs: SLOWER * slowestMs + SPARE_MS };
}

async function fateOf(
  { source, ...mutation }: Mutant,
  key: AnswerKey,
  { language, sources }: Code,
  patience: Patience,
): Promise<Fate | undefined> {
  const built = await builtAsReference(key, {
    language,
    sources: { ...sources, entry: { ...sources.entry, text: source } },
  });
  if (!built) return undefined;
  const { failure: onCase } = await tryCases(built.within(patience.casesMs));
  if (onCase) return onCase.finding.kind === "syntax" ? undefined : { mutation, built, isKilled: true };
  const hurried = built.within(patience.stressMs);
  return { mutation, built: hurried, isKilled: false, failure: await tryStress(hurried) };
}

function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)] as Item);
}
