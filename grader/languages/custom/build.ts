import { SandboxError } from "../../sandbox/sandbox.ts";
import { withoutRunner } from "../build.ts";
import type { Language } from "../language.ts";
import { allFiles, asFiles } from "../sources.ts";
import { controlOf, MEND_RUN } from "./control.ts";
import { firstError } from "./diagnostics.ts";
import { buildRecipe, type Recipe } from "./recipe.ts";

/** How the runtimes of C++, Rust and Node start the line with which they abort for want of memory. */
const OUT_OF_MEMORY =
  /^(terminate called after throwing .*std::bad_alloc|memory allocation of \d+ bytes failed|FATAL ERROR: .*out of memory)/m;

/** A program that uses one of these is not shown a terminal, because it would print control codes to it. */
const SCREEN_LIBRARY = /\b(crt|n?curses)\b/i;

/** Builds by a recipe whose commands know the entry as `main`. `hasSample` says that a sample has proved them. */
export function builder(recipe: Recipe, main: string, hasSample: boolean): Language["build"] {
  return async (sources, { sandbox, isTool, flushesToRead }) => {
    const { entry, others, data } = sources;
    if (!isTool && others.some(({ name }) => name === main))
      return { syntax: { file: main, message: `${entry.name} is built as ${main}, so rename this file`, output: "" } };
    const code = isTool ? allFiles(sources) : others;
    const names = new Map([...code.map(({ name }): [string, string] => [name, name]), [main, entry.name]]);
    const files = { ...data, ...asFiles([...code, { ...entry, name: main }]) };
    const program = await buildRecipe(recipe, files, { sandbox, isTool, describe: (said) => firstError(said, names) });
    // A tool is the instructor's, like the recipe, so it needs no sample to tell whose fault a failure is.
    const isTrusted = hasSample || isTool;
    if ("refused" in program) {
      const { refused, said } = program;
      // With no sample to vouch for the command, only a complaint about a line is surely the student's.
      if (isTrusted || refused.limit || (refused.line && !/while linking/i.test(said))) return { syntax: refused };
      throw new SandboxError(`${recipe.compile?.join(" ")} failed, and blames no line. ${said.slice(0, 500)}`);
    }
    const product = /^\.\/(.*)/.exec(recipe.run[0] ?? "")?.[1];
    if (product && !program.files?.[product]) {
      if (isTrusted) return { syntax: { message: `${main}: not a program`, output: "" } };
      throw new SandboxError(`${recipe.compile?.join(" ")} made no ${product} to run. ${MEND_RUN}`);
    }
    const diagnose = isTrusted || product ? undefined : await controlOf(program, sandbox);
    const drawsScreen = allFiles(sources).some(({ text }) => SCREEN_LIBRARY.test(text));
    const run = flushesToRead && !drawsScreen ? { ...program, seesTerminal: true } : program;
    return { ...withoutRunner(run), outOfMemory: OUT_OF_MEMORY, diagnose };
  };
}
