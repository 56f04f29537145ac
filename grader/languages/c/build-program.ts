import type { Build } from "../build.ts";
import type { Target } from "../language.ts";
import { singleFile } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { type CompilerInput, compile, flagsOf, prove } from "./compile.ts";
import { withoutReport } from "./crash.ts";
import { IN_PLACE_OF_MAIN } from "./functions.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { codeOnly } from "./reading.ts";
import { runnable } from "./runnable.ts";
import type { Driver } from "./toolchain.ts";

const BEFORE_C99 = /^(-ansi|-std=(c89|c90|gnu89|gnu90|iso9899:199[04]\d*))$/;
const VOID_MAIN = /\bvoid\s+main\s*\(/;

export async function buildProgram(
  driver: Driver,
  layout: Layout,
  target: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const hasVoidMain = Object.values(layout.texts).some((text) => VOID_MAIN.test(codeOnly(text)));
  const input = inputFor(layout, target);
  const made = await compile(driver, target, hasVoidMain ? withDefiniteStatus(input) : input);
  if ("refused" in made) {
    await prove(driver, target, inputFor(layoutOf(driver, singleFile(driver.file, driver.sample)), target));
    return { syntax: made.refused };
  }
  const build = await runnable(driver, made, layout, target);
  const mayLackReturn = !hasVoidMain && mayEndWithAnyStatus(driver, layout, target);
  return {
    ...build,
    ownStderr: withoutReport,
    diagnose: async (ending, stderr) =>
      ending.kind === "exited" && mayLackReturn ? { ...ending, mayLackReturn } : build.diagnose(ending, stderr),
  };
}

function inputFor(layout: Layout, { isTool, flushesToRead }: Target): CompilerInput {
  const buffering = flushesToRead ? ["keyboard.c"] : [];
  return isTool
    ? { layout, support: buffering }
    : { layout, support: ["crash.c", ...buffering], lastSupport: ["steady-stack.c"] };
}

/** Makes a `void main` exit with 0. Left to itself, it exits with whatever its last call left in a register. */
function withDefiniteStatus(input: CompilerInput): CompilerInput {
  return { ...input, support: [...input.support, "void-main.c"], flags: IN_PLACE_OF_MAIN };
}

/** Whether the standard is one in which `main` needs its `return 0`, and the entry does not end with that. */
function mayEndWithAnyStatus(driver: Driver, { sources }: Layout, target: Target): boolean {
  const standard = flagsOf(driver, target).findLast((flag) => /^-(ansi$|std=)/.test(flag)) ?? "";
  if (driver.language !== "c" || !BEFORE_C99.test(standard)) return false;
  return !/return\(?0\)?;\}$/.test(codeOnly(sources.entry.text).replace(/\s+/g, ""));
}
