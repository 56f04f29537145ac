import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction, createContext, Script } from "node:vm";
import { bundle, type Compiled } from "./bundle.ts";
import { camelCase, ProblemError } from "./problem.ts";

const TIMEOUT_MS = 10_000;
const runTask = new Script("task()");

/** An instructor's TypeScript that must run inside the grader, as stress.ts and checker.ts do. */
export class InstructorModule {
  exports: Record<string, unknown> = {};
  private readonly context = createContext({});

  private constructor(
    readonly file: string,
    private readonly compiled: Compiled,
  ) {}

  /** `provided` modules are handed over as they are, not bundled. */
  static async load(file: string, provided: Record<string, object> = {}): Promise<InstructorModule> {
    const loaded = new InstructorModule(file, await bundle(file, Object.keys(provided)));
    const module = { exports: {} };
    const load = createRequire(resolve(file));
    const require = (name: string): unknown =>
      Object.hasOwn(provided, name) ? { ...provided[name], __esModule: true } : load(name);
    loaded.guard(() =>
      compileFunction(loaded.compiled.code, ["module", "require"], { filename: "instructor.js" })(module, require),
    );
    loaded.exports = module.exports;
    return loaded;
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
        throw this.fault(
          `did not finish in ${TIMEOUT_MS / 1000} s. Look for an endless loop, or a filter that nothing passes.`,
        );
      }
      const [, line, column] = /instructor\.js:(\d+):(\d+)/.exec(stack) ?? [];
      throw this.fault(`threw ${error}`, line ? this.compiled.locate(Number(line), Number(column)) : undefined);
    }
  }

  fault(cause: string, line?: number): ProblemError {
    return new ProblemError({ file: this.file, line }, cause);
  }
}

/** What is held under a function's name, in either spelling. */
export function named(holder: Record<string, unknown>, name: string): unknown {
  const key = [camelCase(name), name].find((spelling) => Object.hasOwn(holder, spelling));
  return key && holder[key];
}
