import { basename } from "node:path";
import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import { fileCheckerArguments } from "../../kinds/files/checker-arguments.ts";
import { kindOfTask, usesChance } from "../../kinds/kinds.ts";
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
    const place = `${basename(this.file)}${this.line ? `:${this.line}` : ""}`;
    return `the problem's ${place} failed on an answer of this program. Make it return false for such an answer`;
  }
}

/** The export that rules on the files that a run wrote. */
export const FILE_EXPORT = "written_file";

/**
 * A problem's checker.ts, which runs in the sandbox. It rules on each answer that does not match the expected one, and on
 * every answer that came by chance.
 */
export class Checker implements Arbiter {
  private constructor(
    private readonly file: string,
    private readonly program: ProblemProgram,
    /** The names that the file exports, of those that the tasks have. */
    private readonly exported: string[],
  ) {}

  static async open(file: string, tasks: Task[], sandbox: Sandbox): Promise<Checker> {
    const names = [...tasks.map(exportNameOf), ...(tasks.some(({ files }) => files) ? [FILE_EXPORT] : [])];
    const program = await ProblemProgram.ofScript(ownSources(file), names, sandbox, (loaded) =>
      scriptFault(file, loaded),
    );
    const exported = await program.inTurn(async (_, found) => found);
    const unchecked = tasks
      .filter(usesChance)
      .map(exportNameOf)
      .find((name) => !exported.includes(name));
    if (exported.length > 0 && !unchecked) return new Checker(file, program, exported);
    await program.close();
    if (unchecked)
      throw new ProblemError(
        { file },
        `${unchecked} uses chance, and nothing rules on it. Export ${camelCase(unchecked)}.`,
      );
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
    const { task } = trial.input;
    if ((plain.kind === "accepted" && !usesChance(task)) || !this.allowsOthers(task)) return plain;
    const argsFor = (one: Outcome): Value[] => kindOfTask(task).assess.checkerArguments?.(trial, one) ?? [];
    const ruling = await this.ruling(exportNameOf(task), argsFor(answer), () => argsFor(trial.expected));
    return ruling.kind === "checker" && plain.kind === "presentation" ? plain : ruling;
  }

  get ruleOnFile(): Arbiter["ruleOnFile"] {
    if (!this.exported.includes(FILE_EXPORT)) return undefined;
    return (trial, name, text) =>
      this.ruling(FILE_EXPORT, fileCheckerArguments(trial, name, text), () => fileCheckerArguments(trial, name));
  }

  close(): Promise<void> {
    return this.program.close();
  }

  /** `rightArgs` gives the same arguments with the right answer in the program's place. */
  private async ruling(name: string, args: Value[], rightArgs: () => Value[]): Promise<Ruling> {
    const ruling = await this.ask(name, args);
    if (!(ruling instanceof ProblemError)) return ruling;
    // A checker that fails on the right answer too is simply broken, which is no matter of this one submission.
    const onRightAnswer = await this.ask(name, rightArgs());
    throw onRightAnswer instanceof ProblemError ? onRightAnswer : new CheckerFailedOnAnswer(ruling);
  }

  private async ask(name: string, args: Value[]): Promise<Ruling | ProblemError> {
    const observation = await this.program.call(name, args);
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

export function toRuling(said: Value): Ruling | undefined {
  if (typeof said === "boolean") return { kind: said ? "accepted" : "checker" };
  if (typeof said === "string") return { kind: "checker", why: { en: said } };
  const words = new Map(hasTag(said, "$dict") ? said.$dict : []);
  const [en, pt] = ["en", "pt"]
    .map((lang) => words.get(lang))
    .map((text) => (typeof text === "string" ? text : undefined));
  return (en ?? pt) === undefined ? undefined : { kind: "checker", why: { en, pt } };
}
