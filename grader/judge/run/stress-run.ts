import { hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Verdict } from "../../findings/verdict.ts";
import type { Solution } from "../../problem/problem.ts";
import type { Candidate, InputSource } from "../../stress/inputs.ts";
import type { FirstFailure } from "../../stress/shrink.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan, StressTrial } from "../answer-key/stress-plan.ts";
import type { Failure } from "../failed-call.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { blameEarlierCalls } from "./earlier-calls.ts";
import { type Examined, type Examiner, passed } from "./trial-runner.ts";

/** Searching, and then shrinking, may each take this many time limits in all. Only a very slow program gets there. */
const BUDGET_IN_LIMITS = 15;
const LEAST_BUDGET_MS = 10_000;
const CHUNK = 256;

export interface StressOutcome {
  runs: number;
  failure?: Failure;
  behaviour?: string;
  /** The known wrong program that behaves in the same way. */
  known?: Solution;
  /** The first probe to fail with each verdict. */
  leads?: Failed[];
}

type Failed = Examined<StressTrial>;

/** Tries one function on its generated inputs, and makes the first failure as small as it can. */
export class StressRun {
  private deadlineMs = 0;
  /** A Presentation Error that earns points must not hide a wrong answer, so it is looked for last. */
  private forgivesPresentation = false;
  private forgave = false;
  /** While set, failures with other verdicts do not count. */
  private sought?: Verdict;

  constructor(
    private readonly plan: StressPlan,
    private readonly key: AnswerKey,
    private readonly examiner: Examiner,
  ) {}

  async run(): Promise<StressOutcome> {
    this.forgivesPresentation = Boolean(this.plan.signature.comparison?.presentation.earns);
    let found = await this.search();
    if (!found.failure && this.forgave) {
      this.forgivesPresentation = false;
      found = await this.search();
    }
    const { runs, failure } = found;
    if (!failure) return { runs };
    if (hitLimit(failure.finding) || failure.previous) {
      await this.key.confirm(failure);
      return { runs, failure, behaviour: failure.previous ? "state" : failure.finding.kind };
    }
    const smallest = await this.minimise(failure);
    await this.key.confirm(smallest);
    this.renewBudget();
    const { answers, leads } = await probe(this.plan.probes, this.examiner, () => this.isOverBudget());
    const behaviour = behaviourDigest(answers, smallest);
    return {
      runs,
      failure: smallest,
      behaviour,
      leads,
      known: await this.key.knownMistakes.matching(this.plan, behaviour, smallest),
    };
  }

  /** The smallest input that fails with the lead's verdict, if the lead does so again when alone. */
  async follow(lead: Failed): Promise<Failure | undefined> {
    this.sought = verdictOf(lead.finding);
    const alone = await this.examiner.alone(lead, true);
    if (this.passed(alone)) return undefined;
    const smallest = hitLimit(alone.finding) ? alone : await this.minimise(alone);
    await this.key.confirm(smallest);
    return smallest;
  }

  private async search(): Promise<{ runs: number; failure?: Failed }> {
    const { signature } = this.plan;
    const trials = this.held(this.plan.trials);
    this.renewBudget();
    let runs = 0;
    while (runs < trials.length) {
      const start = runs;
      let suspect: Failed | undefined;
      for await (const examined of this.examiner.inSequence(trials.slice(start), start > 0)) {
        runs++;
        if (!this.passed(examined)) suspect = examined;
        if (suspect || this.isOverBudget()) break;
      }
      const failure = suspect && (await this.confirm(suspect, trials.slice(start, runs - 1)));
      if (failure) return { runs, failure };
      if (runs < trials.length && this.isOverBudget()) {
        this.examiner.warn({ kind: "stress-cut-short", call: signature.name, runs });
        break;
      }
    }
    return { runs };
  }

  /** A limit that is not hit alone is no fault: a right program may memoise. */
  private async confirm(suspect: Failed, earlier: StressTrial[]): Promise<Failed | undefined> {
    const alone = await this.examiner.alone(suspect, true);
    if (!this.passed(alone)) return alone;
    // Each run of a whole program had a process of its own.
    const blamed = this.plan.signature.isProgram ? [] : earlier;
    return hitLimit(suspect.finding) ? undefined : blameEarlierCalls(suspect, blamed, this.examiner);
  }

  private async minimise(failure: Failed): Promise<Failed> {
    const { minimise } = await import("../../stress/shrink.ts");
    this.renewBudget();
    const { failure: smallest } = await minimise(
      { input: failure.input, failure },
      this.plan.sources.get(failure.input.signature) as InputSource,
      this.firstFailure,
    );
    if (smallest === failure) return failure;
    const confirmed = await this.examiner.alone(smallest, true);
    return this.passed(confirmed) ? failure : confirmed;
  }

  private readonly firstFailure: FirstFailure<Failed> = async (inputs: Candidate[]) => {
    for (let start = 0; start < inputs.length; start += CHUNK) {
      let trials = this.held(await this.key.trialsFor(inputs.slice(start, start + CHUNK)));
      while (trials.length > 0) {
        let suspect: Failed | undefined;
        let done = 0;
        for await (const examined of this.examiner.inSequence(trials)) {
          if (this.isOverBudget() || hitLimit(examined.finding)) return "stop";
          done++;
          if (this.passed(examined)) continue;
          suspect = examined;
          break;
        }
        const alone = suspect && done > 1 ? await this.examiner.alone(suspect) : suspect;
        if (alone && !this.passed(alone))
          return hitLimit(alone.finding) ? "stop" : { input: alone.input, failure: alone };
        trials = trials.slice(done);
      }
    }
    return undefined;
  };

  /** What overflows the types that a student was told to declare is not their mistake. */
  private held(trials: StressTrial[]): StressTrial[] {
    const { holds } = this.examiner.standards.language;
    return holds ? trials.filter(({ input, expected }) => holds(input, expected)) : trials;
  }

  private passed(examined: Failed): boolean {
    if (this.sought) return verdictOf(examined.finding) !== this.sought;
    const isForgiven = this.forgivesPresentation && examined.finding.kind === "presentation";
    this.forgave ||= isForgiven;
    return isForgiven || passed(examined);
  }

  private renewBudget(): void {
    const { spentMs, standards } = this.examiner;
    this.deadlineMs = spentMs + Math.max(BUDGET_IN_LIMITS * standards.limits.timeMs, LEAST_BUDGET_MS);
  }

  private isOverBudget(): boolean {
    return this.examiner.spentMs > this.deadlineMs;
  }
}
