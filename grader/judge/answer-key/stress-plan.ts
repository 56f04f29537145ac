import { join } from "node:path";
import type { Code } from "../../findings/program-error.ts";
import type { Arbiter } from "../../kinds/arbiter.ts";
import { effortFor } from "../../kinds/effort.ts";
import { generationOf } from "../../kinds/files/generation.ts";
import { kindOfTask, usesChance } from "../../kinds/kinds.ts";
import type { Problem } from "../../problem/problem.ts";
import { ProblemError, stressedTasks } from "../../problem/problem.ts";
import type { Task, Trial } from "../../problem/task.ts";
import type { GeneratedInput, InputSource } from "../../stress/input-source.ts";
import { interleaved } from "../../stress/priority.ts";
import { withVariety } from "./chance.ts";
import { isHiddenCase } from "./hidden-cases.ts";
import type { Reference } from "./reference.ts";
import type { StressCode } from "./stress-code.ts";

export interface StressTrial extends Trial {
  generated: GeneratedInput;
}

/** One task's generated inputs, with their answers. */
export interface StressPlan {
  task: Task;
  /** What generates and shrinks the inputs, for each form of the task. */
  generators: Map<Task, InputSource>;
  trials: StressTrial[];
  /** Small inputs on which a failing submission's answers are recorded, to compare it with others. */
  probes: StressTrial[];
  /** Why some inputs were left out: telling ones, or any that were guessed. */
  leftOut: ProblemError[];
}

type Unanswered = Omit<StressTrial, "expected">;

/** The probes come from this share of the random inputs, which leaves out the largest. */
const PROBED_SHARE = 0.7;
/** A reference may loop for ever on many a guessed input. No mark depends on those, so the clock may cut them short. */
const PATIENCE_WITH_GUESSES_MS = 20_000;

/** Generates each task's inputs, and has the reference answer them. */
export async function planStress(
  problem: Problem,
  reference: Reference,
  arbiter: Arbiter,
  stressFile: StressCode | undefined,
  seed: number,
): Promise<StressPlan[]> {
  const generatorFor = await generatorsOf(reference.code, stressFile);
  const plans: StressPlan[] = [];
  for (const task of stressedTasks(problem)) {
    const { forms } = kindOfTask(task).inputs;
    const generators = new Map(forms(task).map((form) => [form, generatorFor(form)]));
    const inputs = await generate(
      generators,
      seed,
      problem.stress?.runsByTask?.[task.name] ?? problem.stress?.runs ?? 0,
    );
    const { trials: plain, leftOut } = problem.stress?.isGuess
      ? await answeredWherePossible(
          inputs.filter(({ input }) => !isHiddenCase(problem, input)),
          reference,
        )
      : await answered(inputs, reference);
    const trials = usesChance(task) ? await withVariety(plain, reference, arbiter) : plain;
    if (trials.length === 0 && !problem.stress?.isGuess) {
      const cause = `no generated input of ${task.name} meets the constraints and \`requires\`. Loosen them, or write a generator in stress.py or stress.ts.`;
      throw leftOut[0] ?? new ProblemError({ file: stressFile?.file ?? join(problem.folder, "problem.yaml") }, cause);
    }
    plans.push({ task, generators, trials, probes: probesAmong(trials, effortFor(task).probes), leftOut });
  }
  return plans;
}

/** The generators are loaded only here, so that judging without stress does not wait for fast-check. */
async function generatorsOf(
  { language, sources }: Code,
  stressFile?: StressCode,
): Promise<(task: Task) => InputSource> {
  const { ArbitraryInputs } = await import("../../stress/arbitrary-inputs.ts");
  const { DeclaredInputs } = await import("../../stress/declared-inputs.ts");
  const { StructuredInputs } = await import("../../stress/structured-inputs.ts");
  const { landmarksIn } = await import("../../stress/landmarks.ts");
  const landmarks = landmarksIn(language.codeOnly(sources.entry.text));
  return (task) => {
    const { parameters, fromArbitrary, structure } = generationOf(task);
    const arbitrary = stressFile?.arbitrary(task);
    const precondition = stressFile?.precondition(task);
    if (arbitrary) return new ArbitraryInputs(parameters, arbitrary, precondition, fromArbitrary);
    return structure
      ? new StructuredInputs(structure, precondition, landmarks)
      : new DeclaredInputs(parameters, precondition, landmarks);
  };
}

async function generate(generators: Map<Task, InputSource>, seed: number, runs: number): Promise<Unanswered[]> {
  const byForm: Unanswered[][] = [];
  for (const [form, generator] of generators) {
    const planned = await generator.plan(seed, runs / generators.size);
    const { input } = generationOf(form);
    byForm.push(planned.map((generated) => ({ generated, input: input(generated.values) })));
  }
  return interleaved(byForm);
}

/**
 * Throws if the reference fails on an ordinary input. If it fails on a telling one, the rest of that sort is left out
 * and the grading goes on, because such inputs reach corners that the problem's author may never have met.
 */
async function answered(inputs: Unanswered[], reference: Reference): Promise<Pick<StressPlan, "trials" | "leftOut">> {
  const trials: StressTrial[] = [];
  const leftOut: ProblemError[] = [];
  for (let waiting = inputs; waiting.length > 0; ) {
    const outcomes = await reference.answer(waiting.map(({ input }) => input));
    let failedSort: string | undefined;
    for (const [index, expected] of outcomes.entries()) {
      const one = waiting[index] as Unanswered;
      if (!(expected instanceof ProblemError)) trials.push({ ...one, expected });
      else if (one.generated.phase !== "telling") throw expected;
      else {
        leftOut.push(expected);
        failedSort = one.generated.sort;
      }
    }
    waiting = waiting
      .slice(outcomes.length)
      .filter(({ generated }) => generated.phase !== "telling" || generated.sort !== failedSort);
  }
  return { trials, leftOut };
}

/** Drops each input that the reference fails on, since a guess may allow more than the statement does. */
async function answeredWherePossible(
  inputs: Unanswered[],
  reference: Reference,
): Promise<Pick<StressPlan, "trials" | "leftOut">> {
  const trials: StressTrial[] = [];
  const leftOut: ProblemError[] = [];
  const deadline = performance.now() + PATIENCE_WITH_GUESSES_MS;
  for (let done = 0; done < inputs.length && performance.now() < deadline; ) {
    for (const expected of await reference.answer(inputs.slice(done).map(({ input }) => input))) {
      const one = inputs[done++] as Unanswered;
      if (expected instanceof ProblemError) leftOut.push(expected);
      else trials.push({ ...one, expected });
    }
  }
  return { trials, leftOut };
}

function probesAmong(trials: StressTrial[], most: number): StressTrial[] {
  const ofPhase = (phase: string): StressTrial[] => trials.filter(({ generated }) => generated.phase === phase);
  const spread = (all: StressTrial[]): StressTrial[] => {
    const step = Math.max(1, all.length / most);
    return all.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step));
  };
  const random = ofPhase("random");
  return [...spread(ofPhase("tiny")), ...spread(random.slice(0, Math.ceil(random.length * PROBED_SHARE)))];
}
