// Runs esbuild's own program in the sandbox. A few hundred bytes of source can make it take gigabytes.
import { createRequire } from "node:module";
import { type Measurement, type Program, type RunLimits, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import type { SyntaxFault } from "../syntax-fault.ts";

/** What esbuild made, or else at least one fault, in the order of the text. Paths are as esbuild gave them. */
export type EsbuildResult = { code: string; map: string } | { faults: SyntaxFault[] };

/** As in esbuild's JavaScript API. */
export type EsbuildOptions = Record<string, string | boolean | string[] | Record<string, string | boolean>>;

export interface EsbuildRun extends Partial<Pick<Program, "files" | "readable" | "env">> {
  options: EsbuildOptions;
  /** The text to read, or the path of one of `files`. */
  input: { text: string } | { path: string };
}

const OUTPUT_BYTES = 32 * 2 ** 20;
const LIMITS: RunLimits = {
  cpuMs: 10_000,
  idleMs: 30_000,
  memoryBytes: 512 * 2 ** 20,
  outputBytes: OUTPUT_BYTES,
  keptBytes: OUTPUT_BYTES,
  replyBytes: 0,
};

const PRINTING: EsbuildOptions = { sourcemap: "inline", color: false, logLevel: "error", logLimit: "0" };
const INLINE_MAP = "//# sourceMappingURL=data:application/json;base64,";
const PRINTED_FAULT = /^\S \[ERROR\] ([^\n]*)(?:\n\n {4}([^\n]+):(\d+):(\d+):$)?/gm;
/** What Go says when its stack reaches 1 GB, on a system where the sandbox cannot see memory. */
const STACK_OVERFLOW = /^fatal error: stack overflow$/m;

/** The path of the script that the package `esbuild` exports. */
export function esbuildScript(): string {
  return createRequire(import.meta.url).resolve("esbuild");
}

/** The path of the program, which npm installs in a package for this platform. */
export function esbuildProgram(): string {
  const file = process.platform === "win32" ? "esbuild.exe" : "bin/esbuild";
  return createRequire(esbuildScript()).resolve(`@esbuild/${process.platform}-${process.arch}/${file}`);
}

/** It may neither write nor start processes, so its result comes on standard output. */
export async function runEsbuild(sandbox: Sandbox, run: EsbuildRun): Promise<EsbuildResult> {
  const { options, input, files, readable = [], env } = run;
  const path = esbuildProgram();
  const command = [path, ...flagsOf({ ...options, ...PRINTING }), ...("path" in input ? [`./${input.path}`] : [])];
  // One thread starts sooner than several, and the grader's other jobs have the other cores.
  const program = { command, files, readable: [path, ...readable], env: { ...env, GOMAXPROCS: "1" } };
  const ended = await runWithinLimits(sandbox, program, "text" in input ? input.text : "");
  if ("faults" in ended) return ended;
  if (ended.status === 0) return withMapApart(ended.stdout);
  const faults = printedFaults(ended.stdout);
  if (faults.length === 0) throw new SandboxError(`esbuild failed (${ended.status}). ${ended.stdout.slice(0, 500)}`);
  return { faults };
}

/** Runs esbuild, or a program that starts it, to its exit. Passing a limit is a fault of the source. */
export async function runWithinLimits(
  sandbox: Sandbox,
  program: Program,
  input: string,
): Promise<Measurement | { faults: SyntaxFault[] }> {
  const session = await sandbox.open({ ...program, mergesStderr: true, hasSystemLayout: true });
  const running = session.execute([{ stdin: Buffer.from(input) }], LIMITS);
  const [ended] = (await running.finally(() => session.close())) as [Measurement];
  const { ending, status, stdout } = ended;
  if (ending === "cpu") return { faults: [{ message: "", limit: "time" }] };
  if (ending === "memory" || ending === "output" || (status !== 0 && STACK_OVERFLOW.test(stdout)))
    return { faults: [{ message: "", limit: "memory" }] };
  if (ending === "exited") return ended;
  throw new SandboxError(`esbuild failed (${ending} ${status}). ${stdout.slice(0, 500)}`);
}

function flagsOf(options: EsbuildOptions): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (Array.isArray(value)) return value.map((item) => `${flag}:${item}`);
    if (typeof value === "object") return Object.entries(value).map(([key, item]) => `${flag}:${key}=${item}`);
    return `${flag}=${value}`;
  });
}

function withMapApart(printed: string): EsbuildResult {
  const at = printed.lastIndexOf(INLINE_MAP);
  if (at < 0) throw new SandboxError(`esbuild gave no code. ${printed.slice(0, 500)}`);
  return { code: printed.slice(0, at), map: Buffer.from(printed.slice(at + INLINE_MAP.length), "base64").toString() };
}

/** Sorts them, because esbuild prints each as it is found, in whichever file it reads first. */
function printedFaults(printed: string): SyntaxFault[] {
  return Array.from(printed.matchAll(PRINTED_FAULT))
    .map(([, message = "", file = "", line = 0, column = 0]) => ({ message, file, line: +line, column: +column }))
    .sort((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line || a.column - b.column)
    .map(({ message, file, line }) => (file ? { message, file, line } : { message }));
}
