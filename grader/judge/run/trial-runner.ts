import type { Finding, Warning } from "../../findings/finding.ts";
import { isSameWarning } from "../../findings/finding.ts";
import type { AssessedRun, Criteria } from "../../kinds/kind.ts";
import { inForm, kindOfTask, requestFor, usesChance } from "../../kinds/kinds.ts";
import type { Caller } from "../../languages/caller.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Case } from "../../problem/problem.ts";
import type { Trial } from "../../problem/task.ts";
import type { MemoryWatch, PlainRun } from "./memory/memory-watch.ts";
import { callRepeatedly } from "./repeated-calls.ts";

/** A trial of any sort, with what happened and what that amounts to. */
export type Assessed<Of extends Trial = Trial> = Of & AssessedRun;

/** Puts trials to one program in one session, and keeps count of its warnings and of the time that it takes. */
export class TrialRunner {
  private spent = 0;
  private readonly warned: Warning[] = [];

  constructor(
    private readonly caller: Caller,
    readonly criteria: Criteria,
    private readonly memory?: MemoryWatch,
    private readonly isExcused?: (trial: Trial) => Promise<boolean>,
  ) {}

  /** A runner in the same session, for which a run that fails passes if `isExcused` says so of its trial. */
  excusing(isExcused: (trial: Trial) => Promise<boolean>): TrialRunner {
    return new TrialRunner(this.caller, this.criteria, this.memory, isExcused);
  }

  /** What its runs have cost so far. See `Observation.spentMs`. */
  get spentMs(): number {
    return this.spent;
  }

  /** Of the runs so far, each sort once for each task. */
  get warnings(): Warning[] {
    return [...this.warned];
  }

  /** See `Caller.sharesProcess`. */
  get sharesProcess(): boolean {
    return this.caller.sharesProcess;
  }

  load(): Promise<Observation> {
    return this.caller.load();
  }

  /** See `Caller.foresee`. */
  foresee(trials: readonly Trial[]): void {
    this.caller.foresee?.(trials.map(({ input }) => requestFor(input)));
  }

  /** See `Caller.alone`. */
  async alone<Of extends Trial>(trial: Of, newProcess = false): Promise<Assessed<Of>> {
    const request = requestFor(trial.input);
    if (!usesChance(trial.input.task)) return this.assess(trial, await this.caller.alone(request, newProcess));
    return callRepeatedly({
      caller: this.caller,
      request,
      assess: (observation, continues) => this.assess(trial, observation, continues),
      mustVary: trial.expected.varies === true,
      limitMs: this.criteria.limits.timeMs,
      newProcess,
    });
  }

  /** Runs a trial as a case is run: alone, in each form of its task, up to the first form that fails. */
  async asCase(trial: Trial): Promise<Assessed> {
    const { task } = trial.input;
    let assessed = await this.alone(trial);
    for (const form of kindOfTask(task).inputs.forms(task).slice(1))
      if (passed(assessed)) assessed = await this.alone({ ...trial, input: inForm(trial.input, form) });
    return assessed;
  }

  /** See `Caller.inSequence`. */
  async *inSequence<Of extends Trial>(trials: readonly Of[], newProcess = false): AsyncGenerator<Assessed<Of>> {
    if (trials.some(({ input }) => usesChance(input.task))) {
      for (const [index, trial] of trials.entries()) yield this.alone(trial, newProcess && index === 0);
      return;
    }
    const requests = trials.map(({ input }) => requestFor(input));
    let index = 0;
    for await (const observation of this.caller.inSequence(requests, newProcess))
      yield this.assess(trials[index++] as Of, observation, index > 1);
  }

  /** For a failure that is to be shown: the same run, with the fault in memory that is behind it, if there is one. */
  async explained<Of extends AssessedRun>(run: Of): Promise<Of> {
    // A run that fails only after earlier calls would not fail alone.
    if (!this.memory || run.previous) return run;
    return { ...run, finding: await this.memory.explained(this.plainRun(run, run.observation, run.finding)) };
  }

  private plainRun(trial: Trial & { case?: Case }, observation: Observation, finding: Finding): PlainRun {
    return {
      request: requestFor(trial.input),
      observation,
      finding,
      isHidden: trial.case?.example === false,
      assess: (other) => kindOfTask(trial.input.task).assess.run(trial, other, this.criteria),
    };
  }

  private async assess<Of extends Trial>(
    trial: Of,
    observation: Observation,
    continues = false,
  ): Promise<Assessed<Of>> {
    const plain = await kindOfTask(trial.input.task).assess.run(trial, observation, this.criteria);
    const checked = await this.memory?.assess({ ...this.plainRun(trial, observation, plain.finding), continues });
    const finding = checked?.finding ?? plain.finding;
    for (const warning of [...plain.warnings, ...(checked?.warnings ?? [])])
      if (!this.warned.some((earlier) => isSameWarning(earlier, warning))) this.warned.push(warning);
    this.spent += observation.spentMs;
    const isExcused = finding.kind !== "accepted" && (await this.isExcused?.(trial));
    return { ...trial, observation, finding: isExcused ? { kind: "accepted" } : finding };
  }
}

export function passed({ finding }: AssessedRun): boolean {
  return finding.kind === "accepted";
}
