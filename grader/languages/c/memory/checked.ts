import { type Program, SandboxError } from "../../../sandbox/sandbox.ts";
import type { Build } from "../../build.ts";
import type { Target } from "../../language.ts";
import type { MemoryCause, MemoryChecks, MemoryFault, MemorySamples } from "../../memory-fault.ts";
import type { Abrupt, RunEvent } from "../../observation.ts";
import { runLimits } from "../../run-limits.ts";
import { quotableFiles, singleFile } from "../../sources.ts";
import { compile, proofsOf } from "../compile.ts";
import { explainCrash } from "../crash.ts";
import { type Layout, layoutOf, sourceAt } from "../layout.ts";
import type { SourceLines } from "../source-lines.ts";
import type { Driver } from "../toolchain.ts";
import { checksEnvironment } from "./flags.ts";
import { isLibraryAssertion, readReport } from "./report.ts";

const RETURNS_LOCAL = /^([^:\n]+):(\d+):\d+: warning: [^\n]*\[-Wreturn-local-addr\]$/gm;
/** Matches what the loader or the sanitizer says when a program cannot start. */
const MAY_NOT_START = /error while loading shared libraries|ASan|Sanitizer(?!: [a-z-]+ on )/;
const UNSET = /^([^:\n]+):(\d+):\d+: warning: '([^'\n]+)' (?:is|may be) used uninitialized/gm;

const printing42 = (statement: string): string =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  char *p = (char *)malloc(1);\n  ${statement}\n  puts("42");\n  return 0;\n}\n`;

export const MEMORY_SAMPLES: MemorySamples = {
  invalid: printing42("p[1] = 0, free(p);"),
  leaky: printing42("p[0] = 0;"),
};

/** A program that was compiled with the sanitizers. */
export interface CheckedProgram {
  driver: Driver;
  target: Target & { checksMemory: MemoryChecks };
  layout: Layout;
  lines: SourceLines;
  /** What the compiler printed. */
  said: string;
}

/** The same build, able to start with the sanitizers and to read their reports. */
export function checked<Of extends Build>(build: Of, compiled: CheckedProgram): Of {
  const { target, layout, said } = compiled;
  const env = { ...build.program.env, ...checksEnvironment(target.checksMemory) };
  const program = { ...build.program, env, reservesAddresses: true };
  return {
    ...build,
    program,
    diagnose: (ending: Abrupt, stderr: string) => diagnose(ending, stderr, program, compiled),
    suspected: suspectedIn(said, layout, target.checksMemory),
  };
}

async function diagnose(ending: Abrupt, stderr: string, program: Program, compiled: CheckedProgram): Promise<RunEvent> {
  const { driver, target, layout, lines } = compiled;
  const reported = await readReport(stderr, lines, layout.sources);
  if (reported === "not-theirs") return { kind: "returned", value: null, changed: {} };
  if (reported) return { kind: "memory-fault", fault: reported };
  if (MAY_NOT_START.test(stderr)) await proveSanitizers(driver, target, program);
  const event = await explainCrash(ending, stderr, lines);
  const isMisuse = event.kind === "crashed" && target.checksMemory.access && isLibraryAssertion(stderr);
  return isMisuse ? { kind: "memory-fault", fault: { cause: "container", frames: event.frames } } : event;
}

/** Throws unless a program that is known to be at fault is reported, since a student can print any complaint. */
function proveSanitizers(driver: Driver, target: Target, { env, readable }: Program): Promise<void> {
  const { sandbox } = target;
  return proofsOf(sandbox).get(`the sanitizers of ${driver.name}`, async () => {
    const layout = layoutOf(driver, singleFile(driver.file, MEMORY_SAMPLES.invalid));
    const made = await compile(driver, target, { layout, support: ["crash.c"] });
    const session = await sandbox.open({
      command: ["./program"],
      env: { ...env, ...checksEnvironment({ access: true, leaks: false }) },
      readable,
      files: "program" in made ? { program: made.program } : {},
      reservesAddresses: true,
    });
    const limits = runLimits({ ...target.limits, timeMs: 10_000, memoryBytes: 2 ** 28 }, []);
    const [run] = await session.execute([{ stdin: Buffer.alloc(0) }], limits).finally(() => session.close());
    if (!run?.stderr.includes("juiz-memory"))
      throw new SandboxError(`the sanitizers of ${driver.name} do not run here. ${run?.stderr.slice(0, 500)}`);
  });
}

/** GCC returns a null pointer in place of a local variable's address, so only its warning tells what went wrong. */
function suspectedIn(said: string, layout: Layout, { access, unset }: MemoryChecks): MemoryFault | undefined {
  if (unset !== "find") return access ? warnedOf("returns-local", RETURNS_LOCAL, said, layout)[0] : undefined;
  const all = warnedOf("unset", UNSET, said, layout);
  const named = all.filter(({ name }) => name);
  const likeliest = named.length > 0 ? named : all;
  // Of several variables none is blamed, because the compiler may be wrong about any of them.
  return new Set(likeliest.map((one) => one.name ?? one)).size === 1 ? likeliest[0] : undefined;
}

/** A fault for each such warning on a line of the student's. */
function warnedOf(cause: MemoryCause, warning: RegExp, said: string, layout: Layout): MemoryFault[] {
  const own = quotableFiles(layout.sources).map(({ name }) => name);
  return [...said.matchAll(warning)].flatMap(([, path = "", line, what = ""]) => {
    const file = sourceAt(layout, path, []);
    const name = /^[\p{L}_][\p{L}\d_]*$/u.test(what) ? what : undefined;
    return file && own.includes(file) ? [{ cause, frames: [{ file, line: Number(line) }], name }] : [];
  });
}
