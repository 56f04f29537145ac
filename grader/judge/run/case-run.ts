import type { Warning } from "../../findings/finding.ts";
import { hide, hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Verdict } from "../../findings/verdict.ts";
import type { AssessedRun, Criteria } from "../../kinds/kind.ts";
import { requestFor } from "../../kinds/kinds.ts";
import { roundTo } from "../../support/arithmetic.ts";
import { allSettled } from "../../support/in-parallel.ts";
import type { CaseTrial } from "../answer-key/case-trials.ts";
import type { CaseEvidence } from "../result/evidence.ts";
import type { BuiltProgram } from "./built-program.ts";
import { showFailure } from "./show-failure.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

export interface CaseOptions {
  /** Keeps the details of failed hidden cases. */
  reveal: boolean;
  /** Lets runs go on side by side, each in a session of its own. */
  useSpareCore: boolean;
  /** Is told of each example once it has run. */
  onExample?(example: ExampleVerdict): void;
}

export interface ExampleVerdict {
  name: string;
  verdict: Verdict;
}

type Remaining = [CaseTrial, ...CaseTrial[]];

interface Outcome {
  evidence: CaseEvidence;
  warnings: Warning[];
}

/** Runs one submission on cases, and skips the rest of a task's once it has timed out too often. */
export class CaseRun {
  /** Of each case that was run, by its name. */
  readonly evidence = new Map<string, CaseEvidence>();
  private readonly warned: Warning[] = [];
  private readonly timeouts = new Map<string, number>();
  /** The tasks of which some case has passed a limit of any sort. */
  private readonly limited = new Set<string>();
  /** The cases that ran before their turn, beside an earlier one. */
  private readonly early = new Map<CaseTrial, Outcome>();

  constructor(
    private readonly program: BuiltProgram,
    private readonly runner: TrialRunner,
    private readonly options: CaseOptions,
  ) {}

  /** Of the runs so far. Some may be alike. */
  get warnings(): Warning[] {
    return [...this.warned];
  }

  /** Runs these cases in order. `later` are those that will be asked for next. */
  async run(trials: CaseTrial[], later: CaseTrial[] = []): Promise<void> {
    this.runner.foresee(trials.filter((trial) => !this.early.has(trial)));
    await this.runEach(trials, (rest) => this.runPairedAfterLimit(rest, later));
  }

  /** The same, but with every other case in a second session, so that two run at a time. */
  async runInPairs(trials: CaseTrial[]): Promise<void> {
    const waiting = trials.filter((trial) => !this.early.has(trial));
    const [trial, next] = waiting;
    if (!trial || !next || !this.isSureToRun(next, trial) || trials.some(isCode)) return this.run(trials);
    await this.program.inSession((second) => {
      this.runner.foresee(waiting.filter((_, index) => index % 2 === 0));
      second.foresee(waiting.filter((_, index) => index % 2 === 1));
      return this.runEach(trials, ([one, other]) =>
        other && this.isSureToRun(other, one) ? this.runPair(one, other, second) : this.runOne(one, this.runner),
      );
    });
  }

  /** `runFirst` is given the cases that are left, and runs at least the first. */
  private async runEach(trials: CaseTrial[], runFirst: (rest: Remaining) => Promise<Outcome>): Promise<void> {
    for (const [index, trial] of trials.entries()) {
      const { name } = trial.input.task;
      if (this.timeoutsLeft(name) <= 0) continue;
      const { evidence, warnings } = this.early.get(trial) ?? (await runFirst([trial, ...trials.slice(index + 1)]));
      const verdict = verdictOf(evidence.finding);
      if (verdict === "time-limit-exceeded") this.timeouts.set(name, (this.timeouts.get(name) ?? 0) + 1);
      if (hitLimit(evidence.finding)) this.limited.add(name);
      this.evidence.set(trial.case.name, evidence);
      this.warned.push(...warnings);
      if (trial.case.example) this.options.onExample?.({ name: trial.case.name, verdict });
    }
  }

  private timeoutsLeft(task: string): number {
    return this.program.key.problem.limits.timeouts - (this.timeouts.get(task) ?? 0);
  }

  /** Whether a case will not be skipped, even if the one before it times out. */
  private isSureToRun({ input: { task } }: CaseTrial, before: CaseTrial): boolean {
    return this.timeoutsLeft(task.name) > Number(task.name === before.input.task.name);
  }

  /** After one case has run up to a limit the next two probably will too, and side by side they are waited for once. */
  private runPairedAfterLimit([trial, ...rest]: Remaining, later: CaseTrial[]): Promise<Outcome> {
    const { name } = trial.input.task;
    const isWorthIt = this.options.useSpareCore && this.limited.has(name) && !isCode(trial);
    const next = isWorthIt && [...rest, ...later].find(({ input }) => input.task.name === name);
    if (!next || !this.isSureToRun(next, trial)) return this.runOne(trial, this.runner);
    this.runner.foresee([trial, ...rest].filter((one) => one !== next));
    return this.program.inSession((second) => this.runPair(trial, next, second));
  }

  /** Gives the outcome of the first, and keeps that of the other for its turn. */
  private async runPair(trial: CaseTrial, other: CaseTrial, second: TrialRunner): Promise<Outcome> {
    const [own, companion] = await allSettled([
      this.runOne(trial, this.runner),
      this.early.get(other) ?? this.runOne(other, second),
    ]);
    this.early.set(other, companion);
    return own;
  }

  private async runOne(trial: CaseTrial, runner: TrialRunner): Promise<Outcome> {
    const known = runner.warnings.length;
    const assessed = await runner.asCase(trial);
    const isShown = trial.case.example || this.options.reveal;
    const told = isShown ? await runner.explained(assessed) : assessed;
    return { evidence: await this.evidenceOf(told, isShown, runner.criteria), warnings: runner.warnings.slice(known) };
  }

  private async evidenceOf(assessed: AssessedRun, isShown: boolean, criteria: Criteria): Promise<CaseEvidence> {
    const { finding, observation } = assessed;
    return {
      finding: isShown ? finding : hide(finding),
      timeMs: roundTo(observation.cpuMs, 1),
      memoryKb: observation.memoryKb,
      failure: isShown && !passed(assessed) ? await showFailure(assessed, this.program.key, criteria) : undefined,
    };
  }
}

/** Such cases are never paired. They are compiled together, and one may count on another's `#include`. */
function isCode({ input }: CaseTrial): boolean {
  return requestFor(input).code !== undefined;
}
