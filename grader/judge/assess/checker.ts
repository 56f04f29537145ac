import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import { ProblemError } from "../../problem/problem.ts";
import { camelCase } from "../../problem/signature.ts";
import type { Outcome, Task, Trial } from "../../problem/task.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { brief } from "../../values/constraints.ts";
import type { Value } from "../../values/value.ts";
import { hasTag } from "../../values/value.ts";
import { ownSources, ProblemProgram, scriptFault } from "../problem-program.ts";
import { compared } from "./comparison.ts";

/** The checker failed on one program's answer, although it works on the right one. */
export class CheckerFailedOnAnswer extends ProblemError {
  constructor(error: ProblemError) {
    super(error, error.reason);
  }

  /** The words for a result. They leave out what the checker threw, which may quote a hidden case. */
  get summary(): string {
    const place = `checker.ts${this.line ? `:${this.line}` : ""}`;
    return `the problem's ${place} failed on an answer of this program. Make it return false for such an answer`;
  }
}

/** A problem's checker.ts, which runs in the sandbox and rules on each answer that does not match the expected one. */
export class Checker implements Arbiter {
  private constructor(
    private readonly file: string,
    private readonly program: ProblemProgram,
    /** The names that the file exports, of those that the tasks have. */
    private readonly exported: string[],
  ) {}

  static async open(file: string, tasks: Task[], sandbox: Sandbox): Promise<Checker> {
    const names = tasks.map(exportNameOf);
    const program = await ProblemProgram.ofScript(ownSources(file), names, sandbox, (loaded) =>
      scriptFault(file, loaded),
    );
    const exported = await program.inTurn(async (_, found) => found);
    if (exported.length > 0) return new Checker(file, program, exported);
    await program.close();
    const cause = names.includes("default")
      ? "expected a default export (output, input, expected). Add one."
      : `exports no function that Juiz uses. Export one of: ${names.map(camelCase).join(", ")}.`;
    throw new ProblemError({ file }, cause);
  }

  allowsOthers(task: Task): boolean {
    return kindOfTask(task).assess.checkerArguments !== undefined && this.exported.includes(exportNameOf(task));
  }

  async rule(trial: Trial, answer: Outcome): Promise<Ruling> {
    const plain = compared(trial, answer);
    if (plain.kind === "accepted" || !this.allowsOthers(trial.input.task)) return plain;
    const ruling = await this.ask(trial, answer);
    if (!(ruling instanceof ProblemError))
      return ruling.kind === "checker" && plain.kind === "presentation" ? plain : ruling;
    // A checker that fails on the right answer too is simply broken, which is no matter of this one submission.
    const onRightAnswer = await this.ask(trial, trial.expected);
    throw onRightAnswer instanceof ProblemError ? onRightAnswer : new CheckerFailedOnAnswer(ruling);
  }

  close(): Promise<void> {
    return this.program.close();
  }

  private async ask(trial: Trial, answer: Outcome): Promise<Ruling | ProblemError> {
    const { task } = trial.input;
    const name = exportNameOf(task);
    const observation = await this.program.call(name, kindOfTask(task).assess.checkerArguments?.(trial, answer) ?? []);
    if (observation.event.kind !== "returned") return scriptFault(this.file, observation);
    const said = observation.event.value;
    const what = name === "default" ? "the default export" : camelCase(name);
    const cause = `expected ${what} to return true, false or { en, pt }, found ${said === null ? "nothing" : brief(said)}.`;
    return toRuling(said) ?? new ProblemError({ file: this.file }, cause);
  }
}

function exportNameOf(task: Task): string {
  return kindOfTask(task).inputs.exportName(task);
}

function toRuling(said: Value): Ruling | undefined {
  if (typeof said === "boolean") return { kind: said ? "accepted" : "checker" };
  if (typeof said === "string") return { kind: "checker", why: { en: said } };
  const words = new Map(hasTag(said, "$dict") ? said.$dict : []);
  const [en, pt] = ["en", "pt"]
    .map((lang) => words.get(lang))
    .map((text) => (typeof text === "string" ? text : undefined));
  return (en ?? pt) === undefined ? undefined : { kind: "checker", why: { en, pt } };
}
