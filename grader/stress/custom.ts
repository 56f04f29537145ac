import * as fastCheck from "fast-check";
import { InstructorModule, named } from "../problem/instructor-module.ts";
import { camelCase, ProblemError, type Signature } from "../problem/problem.ts";
import { isWholeProgram } from "../problem/program.ts";
import { closest } from "../support/text.ts";
import { conform, tag } from "../values/conform.ts";
import { argumentsViolation, brief } from "../values/constraints.ts";
import { fromNative, toNative } from "../values/native.ts";
import type { Value } from "../values/value.ts";

/** A problem's stress.ts. It runs in the grader, because fast-check must shrink with it. */
export class CustomStress {
  private constructor(private readonly module: InstructorModule) {}

  static async load(file: string, functions: Signature[]): Promise<CustomStress> {
    // This very fast-check, so that the file's arbitraries and the grader's are of one kind.
    const custom = new CustomStress(await InstructorModule.load(file, { "fast-check": fastCheck }));
    custom.checkExports(functions);
    return custom;
  }

  get file(): string {
    return this.module.file;
  }

  // A misspelt name would leave its function to inputs that the file was written to rule out.
  private checkExports(functions: Signature[]): void {
    const spellings = functions.flatMap(({ name }) => [camelCase(name), name]);
    const names = isWholeProgram({ functions }) ? ["default"] : [...new Set(spellings)];
    const fault = (cause: string): ProblemError => new ProblemError({ file: this.file }, cause);
    const known = ["requires", ...names];
    if (!known.some((name) => name in this.module.exports))
      throw fault(`exports nothing that Juiz uses. Export one of: ${known.join(", ")}.`);
    const unused = known.filter((name) => !(name in this.module.exports));
    for (const name of Object.keys(this.module.exports).filter((exported) => !known.includes(exported))) {
      const meant = closest(name, unused);
      if (meant) throw fault(`exports ${name}, which Juiz does not use. Did you mean ${meant}?`);
    }
    const { requires } = this.module.exports;
    if (requires === undefined || typeof requires === "function") return;
    const entries = Object.entries(Object(requires));
    if (entries.length > 0 && entries.every(([name, test]) => names.includes(name) && typeof test === "function"))
      return;
    throw fault(`expected requires to be a function, or an object with one under any of: ${names.join(", ")}.`);
  }

  arbitrary({ name, isProgram }: Signature): fastCheck.Arbitrary<unknown> | undefined {
    const found = named(this.module.exports, isProgram ? "default" : name);
    if (isProgram && !(found instanceof fastCheck.Arbitrary))
      throw this.module.fault("expected the default export to be an arbitrary of the input text. Add one.");
    if (found === undefined || found instanceof fastCheck.Arbitrary) return found;
    throw new ProblemError(
      { file: this.file },
      `expected ${camelCase(name)} to be an arbitrary of the arguments, such as fc.tuple(…).`,
    );
  }

  /** `requires` is one precondition for every function, or an object with one under each function's name. */
  allows({ name, params, isProgram }: Signature, args: Value[]): boolean {
    const { requires } = this.module.exports;
    const precondition =
      typeof requires === "function" ? requires : named(Object(requires), isProgram ? "default" : name);
    if (typeof precondition !== "function") return true;
    return Boolean(precondition(...params.map(({ type }, index) => toNative(tag(type, args[index] ?? null)))));
  }

  /** The plain values for what an arbitrary generated, or what is wrong with it. */
  toArguments({ params, isProgram }: Signature, generated: unknown): Value[] | string {
    const tagged = fromNative(generated);
    if (isProgram) return typeof generated === "string" ? [generated, []] : `expected text, found ${brief(tagged)}`;
    if (!Array.isArray(tagged) || tagged.length !== params.length)
      return `expected an array of ${params.length} arguments, found ${brief(tagged)}`;
    const conformed = conform({ kind: "tuple", items: params.map(({ type }) => type) }, tagged, "arrays");
    if (conformed.mismatch) {
      const { path, expected, actual } = conformed.mismatch;
      return `${params[path[0] ?? 0]?.name}: expected ${expected}, found ${actual} in ${brief(tagged)}`;
    }
    const args = conformed.value as Value[];
    const broken = argumentsViolation(params, args);
    return broken ? `${params[broken.path[0] ?? 0]?.name}: expected ${broken.expected}, found ${broken.found}` : args;
  }

  guard<Result>(task: () => Result): Result {
    return this.module.guard(task);
  }
}
