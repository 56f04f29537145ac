import type { Translated } from "../../messages/lang.ts";
import { InstructorModule, named } from "../../problem/instructor-module.ts";
import { camelCase, type Input, ProblemError, type Signature } from "../../problem/problem.ts";
import { isWholeProgram, programRun } from "../../problem/program.ts";
import { tag } from "../../values/conform.ts";
import { toNative } from "../../values/native.ts";
import type { Value } from "../../values/value.ts";

export type Ruling = { ok: true } | { ok: false; why?: Translated };

/** The checker failed on one program's answer, although it works on the right one. */
export class CheckerTripped extends ProblemError {
  constructor({ file, line, message }: ProblemError) {
    super({ file, line }, "");
    this.message = message;
  }

  /** For a result. What the checker threw may quote a hidden case, so it is left out. */
  get summary(): string {
    const place = `checker.ts${this.line ? `:${this.line}` : ""}`;
    return `the problem's ${place} failed on an answer of this program. Make it return false for such an answer`;
  }
}

/** A problem's checker.ts, which rules on an answer that has the right type and is not the reference's. */
export class Checker {
  private constructor(private readonly module: InstructorModule) {}

  static async load(file: string, functions: Signature[]): Promise<Checker> {
    const checker = new Checker(await InstructorModule.load(file));
    if (functions.some((signature) => checker.covers(signature))) return checker;
    if (isWholeProgram({ functions }))
      throw checker.module.fault("expected a default export (output, input, expected). Add one.");
    const names = functions.map(({ name }) => camelCase(name)).join(", ");
    throw checker.module.fault(`exports no function that Juiz uses. Export one of: ${names}.`);
  }

  covers(signature: Signature): boolean {
    return typeof this.exported(signature) === "function";
  }

  /** For a whole program. Its line ends and BOM are mended first, as the case files' are, unless bytes count. */
  ruleOutput(input: Input, printed: string, expected: string): Ruling {
    const { text, args } = programRun(input);
    const isExact = input.signature.comparison?.compare === "exact";
    const output = isExact ? printed : printed.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    return this.askAbout(input.signature, output, expected, (answer) => [answer, text, expected, [...args]]);
  }

  rule({ signature, args }: Input, answer: Value, expected: Value): Ruling {
    const { params, returns } = signature;
    return this.askAbout(signature, answer, expected, (value) => [
      toNative(tag(returns, value)),
      Object.fromEntries(params.map(({ name, type }, index) => [name, toNative(tag(type, args[index] ?? null))])),
      toNative(tag(returns, expected)),
    ]);
  }

  private askAbout<Answer>(
    signature: Signature,
    answer: Answer,
    right: Answer,
    given: (answer: Answer) => unknown[],
  ): Ruling {
    try {
      return this.ask(signature, given(answer));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // One that fails on the right answer too is simply broken, and this throws.
      this.ask(signature, given(right));
      throw new CheckerTripped(error);
    }
  }

  private exported({ name, isProgram }: Signature): unknown {
    return named(this.module.exports, isProgram ? "default" : name);
  }

  private ask(signature: Signature, given: unknown[]): Ruling {
    const check = this.exported(signature) as (...given: unknown[]) => unknown;
    const name = signature.isProgram ? "the default export" : camelCase(signature.name);
    const said = this.module.guard(() => check(...given));
    if (typeof said === "boolean") return { ok: said };
    const { en, pt } = typeof said === "string" ? { en: said, pt: undefined } : Object(said);
    if (typeof (en ?? pt) === "string") return { ok: false, why: { en: en && String(en), pt: pt && String(pt) } };
    throw this.module.fault(`expected ${name} to return true, false or { en, pt }, found ${String(said)}.`);
  }
}
