import type { Warning } from "../../findings/finding.ts";
import type { Caller } from "../../languages/caller.ts";
import type { Observation } from "../../languages/observation.ts";
import { assess, type Standards, type Trial } from "../assess.ts";
import type { Failure } from "../failed-call.ts";

/** A trial with what happened and what that amounts to, right or wrong. */
export type Examined<Of extends Trial = Trial> = Of & Failure;

/** Puts trials to one submission, and keeps count of its warnings and of the time that it takes. */
export class Examiner {
  spentMs = 0;
  private readonly warned = new Map<string, Warning>();

  constructor(
    private readonly caller: Caller,
    readonly standards: Standards,
  ) {}

  get warnings(): Warning[] {
    return [...this.warned.values()];
  }

  warn(warning: Warning): void {
    const key = `${warning.kind} ${warning.call}`;
    if (!this.warned.has(key)) this.warned.set(key, warning);
  }

  /** See `Caller.foresee`. */
  foresee(trials: readonly Trial[]): void {
    this.caller.foresee?.(trials.map(({ input }) => input));
  }

  async alone<Of extends Trial>(trial: Of, newProcess = false): Promise<Examined<Of>> {
    return this.examine(trial, await this.caller.alone(trial.input, newProcess));
  }

  /** See `Caller.inSequence`. */
  async *inSequence<Of extends Trial>(trials: readonly Of[], newProcess = false): AsyncGenerator<Examined<Of>> {
    let index = 0;
    for await (const observation of this.caller.inSequence(
      trials.map(({ input }) => input),
      newProcess,
    )) {
      yield this.examine(trials[index++] as Of, observation);
    }
  }

  private async examine<Of extends Trial>(trial: Of, observation: Observation): Promise<Examined<Of>> {
    const { finding, warnings } = assess(trial, observation, this.standards);
    for (const warning of warnings) this.warn(warning);
    this.spentMs += observation.spentMs;
    const { validator, lines, language } = this.standards;
    if (!validator || observation.event.kind !== "returned") return { ...trial, observation, finding };
    const [source, extension = ""] = [lines.join("\n"), language.extensions[0]];
    const output = { printed: observation.printed, usual: finding, source, extension };
    return { ...trial, observation, finding: await validator.rule(trial, output) };
  }
}

export function passed({ finding }: Failure): boolean {
  return finding.kind === "accepted";
}
