// Tries edits of one submission. Nearly all are refuted in a sieve, by an input that has refuted another.

import { hitLimit } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { fittingLanguage, inputKey } from "../../kinds/kinds.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressTrial } from "../answer-key/stress-plan.ts";
import { BuiltProgram } from "../run/built-program.ts";
import { admitToTrials } from "../run/run-submission.ts";
import { search } from "../run/search.ts";
import { passed, type TrialRunner } from "../run/trial-runner.ts";

/** `slow` is a program that was stopped short of the real time limit, on an input that may take time. */
export type Outcome = "passes" | "fails" | "slow";

/** Many an edit makes a loop endless, so a run gets only this long, beyond a few times what the student's took. */
const SIEVE_MS = 25;
const HASTY_MS = 300;
const LONGEST_SIFTING_INPUT = 2000;
const LARGEST_SIEVE = 6;

export class EditTrier {
  private sieve: AssessedRun[];
  private readonly allowanceMs: number;

  /** `failures` are the runs that the student is shown to have failed. */
  constructor(
    private readonly key: AnswerKey,
    private readonly failures: AssessedRun[],
  ) {
    const generated = failures.filter((run) => "generated" in run);
    this.sieve = generated.length > 0 ? generated : failures.slice(0, 1);
    this.allowanceMs = 4 * Math.max(...this.sieve.map((run) => (hitLimit(run.finding) ? 0 : run.observation.cpuMs)));
  }

  /** `sifting` is where the sieve runs. What passes under a shorter time limit passes under the real one. */
  async hastily(code: Code, sifting: Sandbox): Promise<Outcome> {
    const program = await BuiltProgram.build(this.key, code, { mayPutOffFaults: true });
    if ("syntax" in program) return "fails";
    const sifted = program.runIn(sifting).within(SIEVE_MS + this.allowanceMs);
    const refuting =
      (await sifted.inSession((runner) => this.sift(runner))) ??
      (await this.refutation(program.within(HASTY_MS + this.allowanceMs)));
    if (refuting === undefined) return "passes";
    if (refuting === "refused") return "fails";
    const isSlow = hitLimit(refuting.finding) && (refuting as Partial<StressTrial>).generated?.phase !== "tiny";
    if (!isSlow) this.remember(refuting);
    return isSlow ? "slow" : "fails";
  }

  /** Whether it passes everything under the problem's own limits. */
  async patiently(code: Code): Promise<boolean> {
    const program = await BuiltProgram.build(this.key, code);
    return !("syntax" in program) && (await this.refutation(program)) === undefined;
  }

  private async sift(runner: TrialRunner): Promise<AssessedRun | undefined> {
    for await (const run of runner.inSequence(this.sieve)) if (!passed(run)) return run;
    return undefined;
  }

  /** Puts an input first in the sieve, unless it is large or takes long. */
  private remember(run: AssessedRun): void {
    const isQuick = hitLimit(run.finding) || run.observation.cpuMs < SIEVE_MS / 4 + this.allowanceMs;
    if (!isQuick || inputKey(run.input).length > LONGEST_SIFTING_INPUT) return;
    this.sieve = [run, ...this.sieve.filter(({ input }) => input !== run.input)].slice(0, LARGEST_SIEVE);
  }

  /** Holds a program to all that a submission is held to, from fresh state. It gives the run that fails, if one does. */
  private refutation(program: BuiltProgram): Promise<AssessedRun | "refused" | undefined> {
    const { language } = program.criteria;
    return program.inSession(async (runner) => {
      const admitted = await admitToTrials(program, runner);
      if (!(admitted instanceof Map) || admitted.size > 0) return "refused";
      const cases = this.key.casesIn(language);
      runner.foresee(cases);
      for (const trial of [...this.failures.filter((run) => "generated" in run), ...cases]) {
        const run = await runner.asCase(trial);
        if (!passed(run)) return run;
      }
      for (const { trials } of this.key.plans) {
        const { failure, planned } = await search(fittingLanguage(trials, language), runner, (run) => !passed(run));
        if (failure || planned) return failure ?? "refused";
      }
      return undefined;
    });
  }
}
