import { readdirSync, readFileSync } from "node:fs";
import { type Files, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { compileWith } from "../compiler.ts";
import type { Target } from "../language.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { firstError } from "./diagnostics.ts";
import { imageBytes } from "./elf.ts";
import { likeGcc12 } from "./like-gcc-12.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

/** A program to make. */
export interface Job {
  files: Record<string, string>;
  /** The one of `files` that the compiler is given. */
  main: string;
  /** The files of runner/ to link with it. */
  support: string[];
  /** Likewise, but after it, so that their constructors run after the student's. */
  last?: string[];
  /** Added to the problem's. */
  flags?: string[];
}

export type Compiled = { program: Buffer } | { refused: SyntaxFault; said: string };

// Line tables, in the form that elf.ts reads.
const OWN_FLAGS = ["-gdwarf-4", "-g1", "-pipe", "-fmax-errors=5", "-fdiagnostics-color=never"];
const MOST_IMAGE_BYTES = 2 ** 31;
const KILLED =
  /^\S+: fatal error: (Killed|Terminated) signal terminated program|^collect2: fatal error: ld terminated with signal (9|15) /m;

const objectName = (source: string): string => `juiz-${source}.o`;

export function flagsOf(driver: Driver, { flags }: Target): string[] {
  return flags ?? driver.usualFlags;
}

export async function compile(driver: Driver, target: Target, job: Job): Promise<Compiled> {
  const { last = [] } = job;
  const objects: Files = Object.assign(
    {},
    ...(await Promise.all([...job.support, ...last].map((name) => supportObject(driver, target.sandbox, name)))),
  );
  const flags = flagsOf(driver, target);
  const isLibrary = (flag: string): boolean => /^-l./.test(flag);
  const adjustments = likeGcc12((await findCompiler(driver)).release, flags);
  const args = [
    ...adjustments.flags,
    ...flags.filter((flag) => !isLibrary(flag)),
    ...OWN_FLAGS,
    ...missingReturnFlags(driver, flags),
    ...(job.flags ?? []),
    ...["-o", "program", ...job.support.map(objectName), job.main, ...last.map(objectName)],
    // A library serves only the files named before it.
    ...[...flags.filter(isLibrary), "-lm", "-pthread"],
  ];
  const sources = Object.fromEntries(Object.entries(job.files).map(([name, text]) => [name, Buffer.from(text)]));
  const made = await runCompiler(driver, target.sandbox, args, { ...adjustments.files, ...sources, ...objects });
  if (KILLED.test(made.said))
    throw new SandboxError(`${driver.name} was killed from outside; the machine may be out of memory`);
  if ("refused" in made) return made;
  const { program } = made.files;
  if (!program) throw new SandboxError(`${driver.name} made no program with the flags ${flags.join(" ")}`);
  // The kernel would refuse to start it, which would look like the machine's fault.
  if (imageBytes(program) > MOST_IMAGE_BYTES) return { refused: { message: "", cause: "large-globals" }, said: "" };
  return { program };
}

/** Optimised C++ runs on past the end of a function that lacks its `return`, often for ever. These stop it there. */
function missingReturnFlags({ language }: Driver, flags: string[]): string[] {
  const isOptimised = (flags.findLast((flag) => flag.startsWith("-O")) ?? "-O0") !== "-O0";
  const isNeeded = language === "c++" && isOptimised && !flags.some((flag) => flag.startsWith("-fsanitize"));
  return isNeeded ? ["-fsanitize=return", "-fsanitize-undefined-trap-on-error"] : [];
}

/** Throws unless a job that is known to be right compiles. Until then, no refusal is a student's fault. */
export function prove(driver: Driver, target: Target, job: Job): Promise<void> {
  return once(target.sandbox, JSON.stringify([driver.name, flagsOf(driver, target), job]), async () => {
    const made = await compile(driver, target, job);
    if ("refused" in made) throw broken(driver, made.said);
  });
}

export function runnerFile(name: string): string {
  return readFileSync(installed("grader/languages/c/runner", name), "utf8");
}

/** Compiled once for all submissions, and without the problem's flags. */
function supportObject(driver: Driver, sandbox: Sandbox, name: string): Promise<Files> {
  return once(sandbox, `${driver.name} ${name}`, async () => {
    const names = readdirSync(installed("grader/languages/c/runner"));
    const files = Object.fromEntries(names.map((one) => [one, Buffer.from(runnerFile(one))]));
    const language = name.endsWith(".c") ? ["-x", "c", "-O1"] : ["-std=gnu++11"];
    const args = [...language, "-w", "-pipe", "-fPIC", "-c", name, "-o", objectName(name)];
    const made = await runCompiler(driver, sandbox, args, files);
    if ("refused" in made) throw broken(driver, made.said);
    return made.files;
  });
}

async function runCompiler(
  driver: Driver,
  sandbox: Sandbox,
  args: string[],
  files: Files,
): ReturnType<typeof compileWith> {
  const { path, env, readable } = await findCompiler(driver);
  return compileWith(sandbox, { command: [path, ...args], env, readable, files }, (said) =>
    firstError(said, driver.file),
  );
}

function broken({ name }: Driver, said: string): SandboxError {
  return new SandboxError(
    `${name} cannot compile a right program. Check its installation and its flags. ${said.slice(0, 500)}`,
  );
}

const done = new WeakMap<Sandbox, Map<string, Promise<unknown>>>();

function once<Made>(sandbox: Sandbox, key: string, make: () => Promise<Made>): Promise<Made> {
  const known = done.get(sandbox) ?? new Map<string, Promise<unknown>>();
  const made = (known.get(key) as Promise<Made> | undefined) ?? make();
  done.set(sandbox, known.set(key, made));
  made.catch(() => known.delete(key));
  return made;
}
