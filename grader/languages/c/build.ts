import type { Signature } from "../../problem/signature.ts";
import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { clip } from "../../values/literal.ts";
import type { Build } from "../build.ts";
import type { Target } from "../language.ts";
import { requestLine } from "../protocol.ts";
import type { SourceFile } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { type Compiled, compile, flagsOf, type Job, prove } from "./compile.ts";
import { crashReader, withoutReport } from "./crash.ts";
import { type Binding, type CallSource, functionsJob, IN_PLACE_OF_MAIN, identifier } from "./functions.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

type Built = Build | { syntax: SyntaxFault };

const BEFORE_C99 = /^(-ansi|-std=(c89|c90|gnu89|gnu90|iso9899:199[04]\d*))$/;

const VOID_MAIN = /\bvoid\s+main\s*\(/;

/** Unless the course chose its flags, a file may be written in the usual standard or in the one before it. */
export async function build(driver: Driver, binding: Binding, file: SourceFile, target: Target): Promise<Built> {
  const built = await buildOnce(driver, binding, file, target);
  if (!("syntax" in built) || target.flags || !driver.olderFlags || built.syntax.output === undefined) return built;
  const older = await buildOnce(driver, binding, file, { ...target, flags: driver.olderFlags });
  // The standard that reads further is the one that the student meant.
  return "syntax" in older && (older.syntax.line ?? 0) <= (built.syntax.line ?? 0) ? built : older;
}

function buildOnce(driver: Driver, binding: Binding, file: SourceFile, target: Target): Promise<Built> {
  // -w would silence the warnings by which a wrong signature is known.
  const flags = target.flags?.filter((flag) => flag !== "-w");
  return target.main ? wholeProgram(driver, file, target) : withRunner(driver, binding, file, { ...target, flags });
}

async function wholeProgram(driver: Driver, file: SourceFile, target: Target): Promise<Built> {
  const source = file.text;
  const job = (text: string): Job => ({
    files: { [driver.file]: text },
    main: driver.file,
    support: ["crash.c"],
    last: ["steady-stack.c"],
  });
  const [own, hasVoidMain] = [job(endLine(source)), VOID_MAIN.test(codeOf(source))];
  const made = await compile(driver, target, hasVoidMain ? withDefiniteStatus(own) : own);
  if ("refused" in made) {
    const header = driver.language === "c" ? "stdio.h" : "cstdio";
    await prove(driver, target, job(`#include <${header}>\nint main(void) { return puts("") < 0; }\n`));
    return { syntax: made.refused };
  }
  const standard = flagsOf(driver, target).findLast((flag) => /^-(ansi$|std=)/.test(flag)) ?? "";
  const mayLackReturn =
    driver.language === "c" &&
    !hasVoidMain &&
    BEFORE_C99.test(standard) &&
    !/\breturn\s*\(?\s*0\s*\)?\s*;\s*\}\s*$/.test(source);
  const read = crashReader(made.program, driver.file, file.name);
  return {
    ...(await runnable(driver, made.program, file.name)),
    load: Buffer.alloc(0),
    fresh: "run",
    ownStderr: withoutReport,
    diagnose: (ending, stderr) =>
      ending.kind === "exited" && mayLackReturn ? { ...ending, mayLackReturn } : read(ending, stderr),
  };
}

/** Left to itself, a `void main` exits with whatever its last call left in a register. */
function withDefiniteStatus(job: Job): Job {
  return { ...job, support: [...job.support, "void-main.c"], flags: IN_PLACE_OF_MAIN };
}

/** Without comments and texts. */
function codeOf(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|"(\\.|[^"\\\n])*"|'\\?.'/g, " ");
}

/** Only the compiler knows which functions a file has, so where calling them all fails, each is tried alone. */
async function withRunner(driver: Driver, binding: Binding, file: SourceFile, target: Target): Promise<Built> {
  const source = file.text;
  const attempt = (calls: CallSource[]): Promise<Compiled> =>
    compile(driver, target, functionsJob(driver, endLine(source), calls));
  const code = codeOf(source);
  const words = new Set(code.match(/[\p{L}\d_]+/gu));
  const named = target.functions.filter(({ name }) => words.has(identifier(name)));
  let calls = named.map((signature) => binding.calls(signature)[0]);
  let made = await attempt(calls);
  if ("refused" in made) {
    const isTheirs = calls.length === 0 || made.refused.limit || !/juiz-call|^juiz-main|juiz\.h|juiz_/m.test(made.said);
    made = isTheirs ? made : await attempt([]);
    if ("refused" in made) {
      await proveRunner(driver, binding, target);
      return { syntax: made.refused };
    }
    const fitting = await fittingCalls(named, binding, attempt);
    calls = fitting.map(({ call }) => call);
    if (calls.length < named.length) await proveRunner(driver, binding, target);
    made = calls.length > 1 ? await attempt(calls) : (fitting[0]?.made ?? made);
    if ("refused" in made) return { syntax: made.refused };
  }
  const found = calls.map(({ signature }) => signature.name);
  const defined = definitions(code);
  return {
    ...(await runnable(driver, made.program, file.name)),
    load: requestLine({ found, defined: [...defined.keys()] }),
    fresh: "process",
    diagnose: crashReader(made.program, driver.file, file.name),
    written: new Map(named.map(({ name }) => [name, defined.get(identifier(name)) ?? ""])),
  };
}

async function fittingCalls(
  signatures: Signature[],
  binding: Binding,
  attempt: (calls: CallSource[]) => Promise<Compiled>,
): Promise<{ call: CallSource; made: Compiled }[]> {
  const fitting: { call: CallSource; made: Compiled }[] = [];
  for (const signature of signatures) {
    // With one function, its usual call is what has just failed.
    for (const call of binding.calls(signature).slice(signatures.length === 1 ? 1 : 0)) {
      const made = await attempt([call]);
      if ("refused" in made && !made.refused.limit) continue;
      fitting.push({ call, made });
      break;
    }
  }
  return fitting;
}

/** Compiles the calls with functions declared just as the statement says. */
function proveRunner(driver: Driver, binding: Binding, target: Target): Promise<void> {
  const calls = target.functions.map((signature) => binding.calls(signature)[0]);
  const bodies = target.functions.map((signature) => `${binding.header(signature)} { __builtin_abort(); }`);
  const source = ["#pragma GCC system_header", ...binding.preamble(target.functions), ...bodies, ""].join("\n");
  return prove(driver, target, functionsJob(driver, source, calls));
}

const DEFINITION = /(?<![\p{L}\d_])([\p{L}_][\p{L}\d_]*)\s*\([^;{}]{0,500}?\)(?=[\w\s<>:,-]{0,80}\{)/gu;

/** A guess, for hints alone: each name that comes before parameters and a body, with its line up to the body. */
function definitions(code: string): Map<string, string> {
  const matches = [...code.matchAll(DEFINITION)].filter(
    ([, name = ""]) => !/^(if|for|while|switch|catch|main)$/.test(name),
  );
  return new Map(
    matches.slice(0, 200).map(({ 0: text, 1: name = "", index }) => {
      const before = code
        .slice(Math.max(0, index - 100), index)
        .split(/[\n;{}]/)
        .at(-1);
      return [name, clip(`${before}${text}`.replace(/\s+/g, " ").trim(), 300)];
    }),
  );
}

async function runnable(driver: Driver, program: Buffer, file: string): Promise<Pick<Build, "program" | "locate">> {
  const { libraries } = await findCompiler(driver);
  return {
    program: { command: ["./program"], env: FIXED_ENV, readable: libraries, files: { program } },
    locate: (line) => ({ file, line }),
  };
}

function endLine(source: string): string {
  return source.endsWith("\n") ? source : `${source}\n`;
}
