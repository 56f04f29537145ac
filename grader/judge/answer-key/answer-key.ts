import { placeIn } from "../../findings/reference-fault.ts";
import type { Arbiter } from "../../kinds/arbiter.ts";
import { generationOf } from "../../kinds/files/generation.ts";
import { inputKey, isAskedIn, kindOfTask, usesChance } from "../../kinds/kinds.ts";
import type { Language } from "../../languages/language.ts";
import type { Picture, Problem } from "../../problem/problem.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { ExpectedCall, Input, Outcome, Task, Trial } from "../../problem/task.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { GeneratedInput } from "../../stress/input-source.ts";
import { allSettled } from "../../support/in-parallel.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import { clip } from "../../values/literal.ts";
import { openArbiter } from "../assess/open-arbiter.ts";
import type { CaseTrial } from "./case-trials.ts";
import { answerCases } from "./case-trials.ts";
import { checkDraw } from "./chance.ts";
import { isHiddenCase } from "./hidden-cases.ts";
import { checkPreludes } from "./preludes.ts";
import { Reference } from "./reference.ts";
import type { StressCode } from "./stress-code.ts";
import { StressFile } from "./stress-file.ts";
import type { StressPlan, StressTrial } from "./stress-plan.ts";
import { planStress } from "./stress-plan.ts";

const MAX_REMEMBERED = 50_000;
const LONGEST_REMEMBERED_KEY = 400;

/** A problem's inputs with their right answers, worked out once for a whole class. */
export class AnswerKey {
  private readonly remembered = new Map<string, Outcome>();

  private readonly forExplaining = new PromiseCache<void, AnswerKey>();

  private constructor(
    readonly problem: Problem,
    readonly sandbox: Sandbox,
    readonly arbiter: Arbiter,
    /** Smallest first. */
    readonly cases: readonly CaseTrial[],
    /** One for each task; none when no stress runs. */
    readonly plans: readonly StressPlan[],
    readonly reference: Reference | undefined,
    private readonly stressFile: StressCode | undefined,
    private readonly seed: number | undefined,
  ) {}

  /** Without a seed there is no stress. Throws a `ProblemError` if any of the problem's own code fails. */
  static async prepare(problem: Problem, sandbox: Sandbox, seed?: number): Promise<AnswerKey> {
    const arbiter = await openArbiter(problem, sandbox);
    let reference: Reference | undefined;
    let stressFile: StressCode | undefined;
    try {
      reference = Reference.of(problem, sandbox, arbiter.peer);
      const isStressed = reference && problem.stress && seed !== undefined;
      stressFile = isStressed ? await StressFile.open(problem, sandbox) : undefined;
      const hasOwnCode = Object.keys(problem.drivers).length + problem.provided.length > 0;
      await checkPreludes(problem, sandbox);
      const [cases, plans] = await allSettled([
        answerCases(problem, arbiter, reference, Boolean(isStressed) || hasOwnCode),
        reference && isStressed ? planStress(problem, reference, arbiter, stressFile, seed) : [],
      ]);
      return new AnswerKey(problem, sandbox, arbiter, cases, plans, reference, stressFile, seed);
    } catch (error) {
      await Promise.all([reference?.close(), arbiter.close(), stressFile?.close()]);
      throw error;
    }
  }

  /**
   * Under `use: explain`: a second key, whose plans are of the guessed inputs. It is made when first asked for, so that
   * nothing that goes wrong with it can touch a verdict. Undefined if stress is off.
   */
  async explaining(): Promise<AnswerKey | undefined> {
    const { problem, sandbox, seed } = this;
    if (!problem.explaining || seed === undefined) return undefined;
    const stressed = { ...problem, ...problem.explaining, explaining: undefined };
    return this.forExplaining.get(undefined, () => AnswerKey.prepare(stressed, sandbox, seed));
  }

  /** All the cases, for any language that students may use. A reference in another may have to leave some out. */
  casesIn(language: Language): CaseTrial[] {
    return this.cases.filter(({ input }) => isAskedIn(input.task, language));
  }

  /**
   * Trials for inputs met while shrinking. If the reference fails on one, that and the unanswered ones after it are left
   * out, since the larger input that is already known will do.
   */
  async trialsFor(task: Task, generated: GeneratedInput[]): Promise<StressTrial[]> {
    const generation = generationOf(task);
    const wanted = generated.flatMap((one) => {
      const input = generation.input(one.values);
      if (this.problem.stress?.isGuess && isHiddenCase(this.problem, input)) return [];
      const key = inputKey(input);
      return { generated: one, input, key, expected: this.remembered.get(key) };
    });
    const unknown = wanted.filter(({ expected }) => !expected);
    const outcomes = (await this.reference?.answer(unknown.map(({ input }) => input))) ?? [];
    const answered = new Map(unknown.map((one, index) => [one, outcomes[index]]));
    return wanted.flatMap((one) => {
      const expected = one.expected ?? answered.get(one);
      if (!expected || expected instanceof ProblemError) return [];
      if (one.key.length <= LONGEST_REMEMBERED_KEY && this.remembered.size < MAX_REMEMBERED)
        this.remembered.set(one.key, expected);
      return [{ generated: one.generated, input: one.input, expected }];
    });
  }

  /** See `Target.largest`. It is never less than 0. */
  largest(name: string, measure: (trial: ExpectedCall) => number): number {
    return [...this.cases, ...this.plans.flatMap(({ trials, probes }) => [...trials, ...probes])]
      .filter(({ input }) => input.task.name === name)
      .flatMap((trial) => kindOfTask(trial.input.task).call.calls(trial))
      .reduce((most, call) => Math.max(most, measure(call)), 0);
  }

  /** Asks the reference again, from fresh state, before a student is told that they differ from it. */
  async confirm({ input, expected }: Trial): Promise<void> {
    const { reference } = this;
    if (!reference) return;
    const { assess, show } = kindOfTask(input.task);
    const [again = {}] = await reference.answerAll([input]);
    if (usesChance(input.task)) return checkDraw({ input, expected }, again, reference, this.arbiter);
    if (assess.agrees(input, expected, again)) return;
    const call = clip(show.input(input, reference.code.language), 300);
    const cause = `the reference gives different answers to ${call}. Remove any chance or state kept between calls.`;
    throw new ProblemError(placeIn(reference.code.sources), cause);
  }

  /** The picture of a case with this input, or else the reference's. One that fails is left out, and costs no verdict. */
  async picture(input: Input): Promise<Picture | undefined> {
    const drawn = this.problem.cases.find((one) => one.picture && inputKey(one.input) === inputKey(input));
    const picture = drawn?.picture ?? (await this.reference?.picture(input));
    return picture instanceof ProblemError ? undefined : picture;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.forExplaining.values().map(async (key) => (await key).close()));
    await Promise.all([this.reference?.close(), this.arbiter.close(), this.stressFile?.close()]);
  }
}
