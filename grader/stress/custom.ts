import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction, createContext, Script } from "node:vm";
import * as fastCheck from "fast-check";
import { bundle, type Compiled } from "../problem/bundle.ts";
import { camelCase, ProblemError, type Signature } from "../problem/problem.ts";
import { conform, tag } from "../values/conform.ts";
import { argumentsViolation, brief } from "../values/constraints.ts";
import { fromNative, toNative } from "../values/native.ts";
import { closest } from "../values/text.ts";
import type { Value } from "../values/value.ts";

const TIMEOUT_MS = 10_000;
const runTask = new Script("task()");

/** A problem's stress.ts. It is the instructor's code and runs in the grader, because fast-check must shrink with it. */
export class CustomStress {
  private readonly context = createContext({});
  private exports: Record<string, unknown> = {};

  private constructor(
    readonly file: string,
    private readonly compiled: Compiled,
  ) {}

  static async load(file: string, functions: Signature[]): Promise<CustomStress> {
    const custom = new CustomStress(file, await bundle(file, ["fast-check"]));
    const module = { exports: {} };
    const load = createRequire(resolve(file));
    // This very fast-check, so that the file's arbitraries and the grader's are of one kind.
    const require = (name: string): unknown =>
      name === "fast-check" ? { ...fastCheck, __esModule: true } : load(name);
    custom.guard(() =>
      compileFunction(custom.compiled.code, ["module", "require"], { filename: "stress.js" })(module, require),
    );
    custom.exports = module.exports;
    custom.checkExports(functions);
    return custom;
  }

  // A misspelt name would leave its function to inputs that the file was written to rule out.
  private checkExports(functions: Signature[]): void {
    const names = [...new Set(functions.flatMap(({ name }) => [camelCase(name), name]))];
    const fault = (cause: string): ProblemError => new ProblemError({ file: this.file }, cause);
    const known = ["requires", ...names];
    if (!known.some((name) => name in this.exports))
      throw fault(`exports nothing that Juiz uses. Export one of: ${known.join(", ")}.`);
    const unused = known.filter((name) => !(name in this.exports));
    for (const name of Object.keys(this.exports).filter((exported) => !known.includes(exported))) {
      const meant = closest(name, unused);
      if (meant) throw fault(`exports ${name}, which Juiz does not use. Did you mean ${meant}?`);
    }
    const { requires } = this.exports;
    if (requires === undefined || typeof requires === "function") return;
    const entries = Object.entries(Object(requires));
    if (entries.length > 0 && entries.every(([name, test]) => names.includes(name) && typeof test === "function"))
      return;
    throw fault(`expected requires to be a function, or an object with one under any of: ${names.join(", ")}.`);
  }

  arbitrary({ name }: Signature): fastCheck.Arbitrary<unknown> | undefined {
    const found = named(this.exports, name);
    if (found === undefined || found instanceof fastCheck.Arbitrary) return found;
    throw new ProblemError(
      { file: this.file },
      `expected ${camelCase(name)} to be an arbitrary of the arguments, such as fc.tuple(…).`,
    );
  }

  /** `requires` is one precondition for every function, or an object with one under each function's name. */
  allows({ name, params }: Signature, args: Value[]): boolean {
    const { requires } = this.exports;
    const precondition = typeof requires === "function" ? requires : named(Object(requires), name);
    if (typeof precondition !== "function") return true;
    return Boolean(precondition(...params.map(({ type }, index) => toNative(tag(type, args[index] ?? null)))));
  }

  /** The plain values for what an arbitrary generated, or what is wrong with it. */
  toArguments({ params }: Signature, generated: unknown): Value[] | string {
    const tagged = fromNative(generated);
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

  /** Runs code that calls into the file, and makes an error or an endless loop the problem's fault. */
  guard<Result>(task: () => Result): Result {
    try {
      this.context.task = task;
      return runTask.runInContext(this.context, { timeout: TIMEOUT_MS });
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      const { code, stack = "" } = Object(error) as NodeJS.ErrnoException;
      if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
        throw new ProblemError(
          { file: this.file },
          `did not finish in ${TIMEOUT_MS / 1000} s. Look for an endless loop, or a filter that nothing passes.`,
        );
      }
      const [, line, column] = /stress\.js:(\d+):(\d+)/.exec(stack) ?? [];
      throw new ProblemError(
        { file: this.file, line: line ? this.compiled.locate(Number(line), Number(column)) : undefined },
        `threw ${error}`,
      );
    }
  }
}

function named(holder: Record<string, unknown>, name: string): unknown {
  const key = [camelCase(name), name].find((spelling) => Object.hasOwn(holder, spelling));
  return key && holder[key];
}
