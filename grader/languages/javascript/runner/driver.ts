// Runs a problem's driver, or a case's code, once the student's file has been loaded as a module.
import { runInThisContext } from "node:vm";
import { DRIVER_FILENAME } from "./errors.ts";
import { withoutInput } from "./no-input.ts";
import { writeAll } from "./process.ts";

export interface DriverRequest {
  /** The body of a CommonJS function. */
  code: string;
  /** Present for a case's code, which runs in the file's scope. It is written on standard error at the code's end. */
  ending?: string;
}

/** Evaluates code in the scope of the student's file. */
type Scope = (code: string) => unknown;
type Require = (name: string) => unknown;

export interface Solution {
  /** Runs the file, whose last statement is `GIVE_SCOPE`. */
  load(): Scope | Promise<Scope>;
  module: { exports: unknown };
  require: Require;
  /** The functions and classes at its top level. */
  declared: string[];
}

export const GIVE_SCOPE = ";return function () { return eval(arguments[0]); };";

const SOLUTION = /^\.\/solution(\.[mc]?[jt]s)?$/;

export async function runDriver({ code, ending }: DriverRequest, solution: Solution): Promise<void> {
  // These make the file's usual tests say that it is imported.
  process.argv[1] = `/${DRIVER_FILENAME}`;
  const module = { exports: {} };
  Object.assign(solution.require, { main: module });
  Object.assign(solution.module, { parent: module });
  const scope = await printingToStderr(() =>
    withoutInput(
      async () => solution.load(),
      () => {},
    ),
  );
  const require: Require = (name) => (SOLUTION.test(name) ? exportsOf(solution, scope) : solution.require(name));
  const source = `(async function (require, module, exports) { {\n${code}\n} })\n//# sourceURL=${DRIVER_FILENAME}`;
  const main = (ending === undefined ? runInThisContext : scope)(source);
  await main(Object.assign(require, { main: module }), module, module.exports);
  if (ending !== undefined) writeAll(2, ending);
}

/** What the file exports, with the functions and classes that it only declares. */
function exportsOf({ module, declared }: Solution, scope: Scope): unknown {
  const exported = Object(module.exports);
  for (const name of declared) if (!Object.hasOwn(exported, name)) Reflect.set(exported, name, scope(name));
  return exported;
}

/** The stream keeps its new `write` afterwards, because the file may have kept that one for its functions to use. */
async function printingToStderr<Answer>(work: () => Answer | Promise<Answer>): Promise<Answer> {
  const { stdout, stderr } = process;
  const usual = stdout.write;
  let write = stderr.write;
  stdout.write = (...args: unknown[]) => Reflect.apply(write, stdout, args);
  const answer = await work();
  write = usual;
  return answer;
}
