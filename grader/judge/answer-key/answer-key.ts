import type { Language } from "../../languages/language.ts";
import { type Input, limitsFor, type Outcome, type Problem, ProblemError } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Candidate } from "../../stress/inputs.ts";
import { clip } from "../../values/literal.ts";
import { keyOf } from "../../values/order.ts";
import { Checker } from "../assess/checker.ts";
import { Validator } from "../assess/validator.ts";
import type { Standards, Trial } from "../assess.ts";
import { callCode } from "../call-text.ts";
import { disagreement } from "../outcomes.ts";
import type { Picture } from "../result/result.ts";
import { KnownMistakes } from "../run/known-mistakes.ts";
import { answerCases, type CaseTrial } from "./case-trials.ts";
import { checkPreludes } from "./preludes.ts";
import { Oracle, referenceLanguage } from "./reference.ts";
import { planStress, type StressPlan, type StressTrial } from "./stress-plan.ts";

const MAX_REMEMBERED = 50_000;
const REMEMBERED_KEY = 400;

/** A problem's inputs with their right answers, worked out once for a whole class. */
export class AnswerKey {
  /** Smallest first. */
  cases: CaseTrial[] = [];
  /** Empty when no stress runs. */
  plans: StressPlan[] = [];
  readonly knownMistakes: KnownMistakes;
  checker?: Checker;
  validator?: Validator;
  private opened?: Promise<Oracle>;
  private readonly remembered = new Map<string, Outcome>();

  private constructor(
    readonly problem: Problem,
    readonly sandbox: Sandbox,
  ) {
    this.knownMistakes = new KnownMistakes(this, sandbox);
  }

  /** Without a seed there is no stress. Throws a `ProblemError` if the reference or stress.ts fails. */
  static async prepare(problem: Problem, sandbox: Sandbox, seed?: number): Promise<AnswerKey> {
    const key = new AnswerKey(problem, sandbox);
    try {
      await key.fill(problem.stress && seed);
      return key;
    } catch (error) {
      await key.close();
      throw error;
    }
  }

  /** What a program in this language is built for and judged by. */
  standards(language: Language, source: string): Standards {
    const { functions, rules, preludes } = this.problem;
    return {
      language,
      lines: source.split("\n"),
      functions,
      rules,
      preludes,
      limits: limitsFor(this.problem, language.id),
      sandbox: this.sandbox,
      checker: this.checker,
      validator: this.validator,
    };
  }

  /** Trials for inputs met while shrinking. One that the reference fails on is left out: a larger one will do. */
  async trialsFor(inputs: Candidate[]): Promise<StressTrial[]> {
    const keys = new Map(inputs.map((input) => [input, input.signature.name + keyOf(input.args)]));
    const known = new Map(inputs.map((input) => [input, this.remembered.get(keys.get(input) ?? "")]));
    const unknown = inputs.filter((input) => !known.get(input));
    const outcomes = unknown.length > 0 ? await (await this.oracle()).answer(unknown) : [];
    for (const [index, outcome] of outcomes.entries()) {
      const input = unknown[index] as Candidate;
      if (outcome instanceof ProblemError) continue;
      known.set(input, outcome);
      const key = keys.get(input) ?? "";
      if (key.length <= REMEMBERED_KEY && this.remembered.size < MAX_REMEMBERED) this.remembered.set(key, outcome);
    }
    return [...known].flatMap(([input, expected]) => (expected ? [{ input, expected }] : []));
  }

  /** Asks the reference again, from fresh state, before a student is told that they differ from it. */
  async confirm({ input, expected }: Trial): Promise<void> {
    const [again = {}] = await (await this.oracle()).answerAll([input]);
    if (!disagreement(input.signature, expected, again)) return;
    const call = clip(callCode(input, referenceLanguage(this.problem)).text, 300);
    throw new ProblemError(
      { file: this.problem.referenceFile ?? "" },
      `the reference gives different answers to ${call}. Remove any chance or state kept between calls.`,
    );
  }

  async picture(input: Input): Promise<Picture | undefined> {
    if (input.signature.isProgram) return undefined;
    const drawn = this.problem.cases.find(
      (one) =>
        one.picture && one.input.signature.name === input.signature.name && keyOf(one.input.args) === keyOf(input.args),
    );
    if (drawn) return drawn.picture;
    const picture = this.problem.referenceFile ? await (await this.oracle()).explain(input) : undefined;
    return picture instanceof ProblemError ? undefined : picture;
  }

  async close(): Promise<void> {
    const oracle = await this.opened?.catch(() => undefined);
    await oracle?.close();
  }

  oracle(): Promise<Oracle> {
    this.opened ??= Oracle.open(this.problem.referenceFile ?? "", this.problem, this.sandbox);
    return this.opened;
  }

  private async fill(seed: number | undefined): Promise<void> {
    const { checkerFile, functions } = this.problem;
    this.checker = checkerFile ? await Checker.load(checkerFile, functions) : undefined;
    this.validator = await Validator.build(this.problem, this.sandbox);
    await checkPreludes(this);
    const stressed = seed !== undefined;
    const [cases, plans] = await Promise.all([answerCases(this, stressed), stressed ? planStress(this, seed) : []]);
    this.cases = cases;
    this.plans = plans;
  }
}
