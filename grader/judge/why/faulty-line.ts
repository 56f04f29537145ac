// Finds a line at which one small edit makes a submission pass everything.

import type { Code } from "../../findings/program-error.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { fittingLanguage, inputKey } from "../../kinds/kinds.ts";
import type { Location } from "../../languages/sources.ts";
import type { Trial } from "../../problem/task.ts";
import { ReusedSessions } from "../../sandbox/reused-sessions.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import { BuiltProgram } from "../run/built-program.ts";
import { admitToTrials } from "../run/run-submission.ts";
import { search } from "../run/search.ts";
import { passed, type TrialRunner } from "../run/trial-runner.ts";
import { type Edited, editedPrograms } from "./edits.ts";

/** No edit is begun after this long. One that has passed the sieve is still tried on everything. */
const BUDGET_MS = 5000;
/** So many are tried however long they take, up to the second figure, since a compiler alone may take a second. */
const LEAST_EDITS = 12;
const LONGEST_MS = 12_000;
/** Many an edit makes a loop endless, so in the sieve a small input gets only this long, beyond what the student took. */
const SIEVE_MS = 25;
const SMALL_INPUT = 2000;
const LARGEST_SIEVE = 8;

export interface LineSearch {
  code: Code;
  /** The runs that the student is shown to have failed. */
  failures: AssessedRun[];
  /** The tasks that passed everything. */
  sound: string[];
  /** How many edits to try at once. */
  jobs: number;
}

/** The lines, of one file, of the likeliest edit that passes. None if no edit within the budget does. */
export async function faultyLines(key: AnswerKey, { code, failures, sound, jobs }: LineSearch): Promise<Location[]> {
  const names = sound.map((name) => code.language.functionName(name));
  const edits = (await editedPrograms(code, names, key.sandbox))[Symbol.iterator]();
  const trier = new EditTrier(key, failures);
  const startedAt = performance.now();
  const passing: [order: number, Location[]][] = [];
  let begun = 0;
  const hasTime = (): boolean => performance.now() - startedAt < (begun < LEAST_EDITS ? LONGEST_MS : BUDGET_MS);
  const work = async (): Promise<void> => {
    const sandbox = new ReusedSessions(key.sandbox);
    try {
      while (passing.length === 0 && hasTime()) {
        const { value: edited, done } = edits.next();
        if (done) return;
        const order = begun++;
        if (await trier.passes(edited, sandbox)) passing.push([order, edited.locations]);
      }
    } finally {
      await sandbox.close();
    }
  };
  await Promise.allSettled(Array.from({ length: jobs }, work));
  return passing.sort(([one], [other]) => one - other)[0]?.[1] ?? [];
}

/** Tries edits first on a sieve: the few inputs that have refuted the student's program, or other edits of it. */
class EditTrier {
  private sieve: Trial[];
  private readonly sieveMs: number;

  constructor(
    private readonly key: AnswerKey,
    private readonly failures: AssessedRun[],
  ) {
    this.sieve = failures.slice(0, LARGEST_SIEVE);
    const tookMs = failures.map(({ observation: { event, cpuMs } }) => (event.kind === "limit" ? 0 : cpuMs));
    this.sieveMs = failures.every(isSmall) ? SIEVE_MS + 4 * Math.max(...tookMs) : Number.POSITIVE_INFINITY;
  }

  /** An edit that breaks the checker or the compiler has not passed, and the search goes on. */
  passes({ code }: Edited, sandbox: ReusedSessions): Promise<boolean> {
    return this.tryOut(code, sandbox).catch(() => false);
  }

  private async tryOut(code: Code, sandbox: ReusedSessions): Promise<boolean> {
    const program = await BuiltProgram.build(this.key, code, { mayPutOffFaults: true });
    if ("syntax" in program) return false;
    const refuting =
      (await program
        .runIn(sandbox)
        .within(this.sieveMs)
        .inSession((runner) => firstFailed(this.sieve, runner))) ??
      (await program.inSession((runner) => this.refutation(program, runner)));
    if (typeof refuting === "object" && (isSmall(refuting) || this.sieve.includes(refuting)))
      this.sieve = [refuting, ...this.sieve.filter((one) => one !== refuting)].slice(0, LARGEST_SIEVE);
    return refuting === undefined;
  }

  /** Holds a program to all that a submission is held to. It gives a trial that it fails, if that is its fault. */
  private async refutation(program: BuiltProgram, runner: TrialRunner): Promise<Trial | "refused" | undefined> {
    const admitted = await admitToTrials(program, runner);
    if (!(admitted instanceof Map) || admitted.size > 0) return "refused";
    const { language } = program.criteria;
    const cases = this.key.casesIn(language);
    runner.foresee(cases);
    for (const trial of [...this.failures, ...cases]) if (!passed(await runner.asCase(trial))) return trial;
    for (const { trials } of this.key.plans) {
      const { failure, planned } = await search(fittingLanguage(trials, language), runner, (run) => !passed(run));
      if (failure || planned) return failure ?? "refused";
    }
    return undefined;
  }
}

async function firstFailed(trials: Trial[], runner: TrialRunner): Promise<Trial | undefined> {
  let done = 0;
  for await (const run of runner.inSequence(trials)) {
    if (!passed(run)) return trials[done];
    done++;
  }
  return undefined;
}

function isSmall({ input }: Trial): boolean {
  return inputKey(input).length <= SMALL_INPUT;
}
