import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openCaller } from "../languages/caller.ts";
import type { Language } from "../languages/language.ts";
import { languageOfFile } from "../languages/languages.ts";
import { formsOf } from "../problem/calls.ts";
import {
  type Case,
  type Input,
  isComplete,
  limitsFor,
  type Outcome,
  type Problem,
  ProblemError,
  type Signature,
} from "../problem/problem.ts";
import { programRun } from "../problem/program.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Candidate, InputSource } from "../stress/inputs.ts";
import { brief } from "../values/constraints.ts";
import { clip } from "../values/literal.ts";
import { keyOf } from "../values/order.ts";
import { decodeText } from "../values/text.ts";
import type { Standards, Trial } from "./assess.ts";
import { callCode } from "./call-text.ts";
import { Checker } from "./checker.ts";
import { KnownMistakes } from "./hints.ts";
import { Oracle, referenceLanguage } from "./oracle.ts";
import { disagreement } from "./outcomes.ts";
import { referenceFault } from "./reference-outcome.ts";
import type { Picture } from "./result.ts";
import { Validator } from "./validator.ts";

export interface CaseTrial extends Trial {
  case: Case;
}

export interface StressTrial extends Trial {
  input: Candidate;
}

export interface StressPlan {
  signature: Signature;
  /** For each form of the signature. */
  sources: Map<Signature, InputSource>;
  trials: StressTrial[];
  /** Small inputs on which a failing submission's answers are recorded, to compare it with others. */
  probes: StressTrial[];
}

const PROBES_A_PHASE = 120;
const PROGRAM_PROBES = 12;
const MAX_REMEMBERED = 50_000;
const REMEMBERED_KEY = 400;

/** A problem's inputs with their right answers, worked out once for a whole class. */
export class AnswerKey {
  /** Smallest first. */
  cases: CaseTrial[] = [];
  /** Empty when no stress runs. */
  plans: StressPlan[] = [];
  readonly knownMistakes: KnownMistakes;
  private checker?: Checker;
  private validator?: Validator;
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
    await this.checkPreludes();
    const stressed = seed !== undefined;
    const [cases, plans] = await Promise.all([this.answerCases(stressed), stressed ? this.planStress(seed) : []]);
    this.cases = cases;
    this.plans = plans;
  }

  // Tried alone now, because in a student's run its failure could not be told from theirs.
  private async checkPreludes(): Promise<void> {
    for (const [extension, source] of Object.entries(this.problem.preludes)) {
      const file = join(this.problem.folder, `prelude${extension}`);
      const language = languageOfFile(file) as Language;
      const target = { ...this.standards(language, source), preludes: {} };
      const build = await language.build(source, target);
      if ("syntax" in build)
        throw new ProblemError({ file, line: build.syntax.line }, `does not compile: ${build.syntax.message}`);
      const caller = await openCaller(this.sandbox, build, target.limits);
      const loaded = await caller.load().finally(() => caller.close());
      if (loaded.event.kind !== "loaded") throw referenceFault(file, loaded, "while it was loading", "prelude");
    }
  }

  // With stress on, a reference that contradicts a case would fail every right program, so all cases are checked.
  private async answerCases(checkAll: boolean): Promise<CaseTrial[]> {
    const asked = this.problem.cases.filter(({ input, stated }) => checkAll || !isComplete(input.signature, stated));
    const outcomes = asked.length > 0 ? await (await this.oracle()).answerAll(asked.map(({ input }) => input)) : [];
    const answered = new Map(asked.map((one, index) => [one, outcomes[index] ?? {}]));
    for (const [{ input, stated }, outcome] of answered)
      if (await this.validator?.allows({ input, expected: stated }, outcome)) outcome.prints = stated.prints;
    const trials = this.problem.cases.map((one) => caseTrial(one, answered.get(one), this.checker));
    const sizes = new Map(trials.map((trial) => [trial, sizeOf(trial.input)]));
    return trials.sort((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
  }

  private async planStress(seed: number): Promise<StressPlan[]> {
    const { functions, stressFile, stress, folder } = this.problem;
    const { InputSource } = await import("../stress/inputs.ts");
    const custom = stressFile
      ? await (await import("../stress/custom.ts")).CustomStress.load(stressFile, functions)
      : undefined;
    const { landmarksIn } = await import("../stress/landmarks.ts");
    const landmarks = landmarksIn(decodeText(readFileSync(this.problem.referenceFile ?? "")));
    const plans: StressPlan[] = [];
    for (const signature of functions) {
      const sources = new Map(formsOf(signature).map((form) => [form, new InputSource(form, custom, landmarks)]));
      const inputs = interleaved(
        [...sources.values()].map((source) => source.plan(seed, (stress?.runs ?? 0) / sources.size)),
      );
      if (inputs.length === 0) {
        const cause = `no generated input of ${signature.name} meets the constraints and \`requires\`. Loosen them, or export an arbitrary from stress.ts.`;
        throw new ProblemError({ file: stressFile ?? join(folder, "problem.yaml") }, cause);
      }
      const outcomes = await (await this.oracle()).answerAll(inputs);
      const trials = inputs.map((input, index) => ({ input, expected: outcomes[index] ?? {} }));
      plans.push({
        signature,
        sources,
        trials,
        probes: probesAmong(trials, signature.isProgram ? PROGRAM_PROBES : PROBES_A_PHASE),
      });
    }
    return plans;
  }
}

function caseTrial(one: Case, reference: Outcome | undefined, checker?: Checker): CaseTrial {
  const { input, stated, place, name } = one;
  const differing = reference && disagreement(input.signature, stated, reference);
  const isAlsoRight =
    differing === (input.signature.isProgram ? "prints" : "returns") &&
    checker?.covers(input.signature) &&
    (input.signature.isProgram
      ? checker.ruleOutput(input, reference?.prints ?? "", stated.prints ?? "")
      : checker.rule(input, stated.returns ?? null, reference?.returns ?? null)
    ).ok;
  if (differing && !isAlsoRight) {
    const [wanted, given] = [stated, reference].map((outcome) => brief(outcome as never));
    throw new ProblemError(
      place,
      `the case "${name}" expects ${wanted}, but the reference gives ${given}. Mend one of them.`,
    );
  }
  if (reference && input.signature.methods) return { case: one, input, expected: reference };
  const nothing = stated.raises === undefined && input.signature.returns.kind === "none" ? { returns: null } : {};
  return {
    case: one,
    input,
    expected: { ...nothing, ...reference, ...stated, ...(reference?.after && { after: reference.after }) },
  };
}

function sizeOf(input: Input): number {
  return (input.signature.isProgram ? programRun(input).text : JSON.stringify(input.args)).length;
}

function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

function probesAmong(trials: StressTrial[], most: number): StressTrial[] {
  const ofPhase = (phase: string): StressTrial[] => trials.filter(({ input }) => input.phase === phase);
  const spread = (all: StressTrial[]): StressTrial[] => {
    const step = Math.max(1, all.length / most);
    return all.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step));
  };
  const random = ofPhase("random");
  return [...spread(ofPhase("tiny")), ...spread(random.slice(0, Math.ceil(random.length * 0.7)))];
}
