import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import { type Compilation, compileWith } from "../compiler.ts";
import { asFiles } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import type { Jdk } from "./jdk.ts";
import { JVM_ENV, JVM_FLAGS } from "./jvm.ts";
import type { JavaFile } from "./outline.ts";

export type Runner = "Program" | "Functions";

const QUICK = [...JVM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmx512m", "-Xss16m"].map((flag) => `-J${flag}`);
// -g lets an error name the variable that was null. Strings are joined inline, which saves each run tens of milliseconds.
const ALWAYS = ["-proc:none", "-encoding", "UTF-8", "-g", "-XDstringConcat=inline"];
const DIAGNOSTIC = /^([^\s:]+\.java):(\d+): (error|warning): (.*)\n(?:.*\n[ \t]*\^\n((?: {2}.*\n)*))?/gm;

const runners = new PromiseCache<string, Files>();

/** Leaves the classes under `classes/`. */
export function compileSubmission(
  jdk: Jdk,
  sandbox: Sandbox,
  sources: JavaFile[],
  flags: string[] = ["-nowarn"],
): Promise<Compilation> {
  const files = asFiles(sources.map(({ path, source }) => ({ name: path, text: source.text })));
  return javac(jdk, sandbox, files, [...flags, "-d", "classes", ...Object.keys(files)], sources);
}

/** The runner's classes, under `runner/`. They are compiled once for all the submissions of this process. */
export function compiledRunner(jdk: Jdk, sandbox: Sandbox, runner: Runner): Promise<Files> {
  return runners.get(join(jdk.javac, runner), () => compileRunner(jdk, sandbox, runner));
}

async function compileRunner(jdk: Jdk, sandbox: Sandbox, runner: Runner): Promise<Files> {
  const folder = installed("grader/languages/java/runner");
  const sources = readdirSync(folder).map((name) => [`juiz/${name}`, readFileSync(join(folder, name))]);
  const compiled = await javac(jdk, sandbox, Object.fromEntries(sources), ["-d", "runner", `juiz/${runner}.java`]);
  if ("refused" in compiled) throw new SandboxError(`javac failed on the runner. ${compiled.said.slice(0, 500)}`);
  return compiled.files;
}

function javac(
  { javac, readable }: Jdk,
  sandbox: Sandbox,
  files: Files,
  args: string[],
  sources: JavaFile[] = [],
): Promise<Compilation> {
  const command = [javac, ...QUICK, ...ALWAYS, ...args];
  return compileWith(sandbox, { command, env: JVM_ENV, readable, files }, (said) => firstFault(said, sources));
}

function firstFault(said: string, sources: JavaFile[]): SyntaxFault {
  const text = said.replaceAll("\r\n", "\n");
  const all = [...text.matchAll(DIAGNOSTIC)];
  const isStrict = /^error: warnings found and -Werror/m.test(text);
  const first = all.find(([, , , kind]) => kind === "error") ?? (isStrict ? all[0] : undefined);
  if (first) {
    const errors = all.filter(([, , , kind]) => kind === "error").map((error) => faultOf(error, sources));
    const isGiven = ({ file }: SyntaxFault): boolean =>
      sources.some(({ source }) => source.role && source.name === file);
    // The student's own error comes first, since it may be the cause of those in the problem's files.
    const fault = errors.find((error) => !isGiven(error)) ?? faultOf(first, sources);
    return isGiven(fault) ? { ...fault, inOtherFiles: errors } : fault;
  }
  if (/^The system is out of resources/m.test(text)) return { message: "", limit: "memory" };
  // With no line of the student's to blame, it is a wrong flag or a broken JDK.
  throw new SandboxError(`javac failed. ${text.slice(0, 500)}`);
}

function faultOf([, path, line, , message = "", details = ""]: RegExpExecArray, sources: JavaFile[]): SyntaxFault {
  // What follows "where" is dropped, because it only explains the library's type variables.
  const more = details
    .replace(/^ {2}where [\s\S]*/m, "")
    .split("\n")
    .map((detail) => detail.trim().replace(/\s+/g, " "));
  const useful = more.filter((detail) => detail && !detail.startsWith("location:")).slice(0, 3);
  const file = sources.find((one) => one.path === path)?.source.name;
  return { file, line: Number(line), message: [message, ...useful].join("; "), output: "" };
}
