import { ownersOf, topLevelSignatures } from "../../problem/signature.ts";
import type { Files, Program } from "../../sandbox/sandbox.ts";
import { type Build, withoutRunner } from "../build.ts";
import { findProgram } from "../custom/programs.ts";
import { homesOf } from "../homes.ts";
import type { Target } from "../language.ts";
import { openCaller } from "../open-caller.ts";
import { requestLine } from "../protocol.ts";
import { allFiles, asFiles, isSingleFile, quotableFiles, type Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { MOST_STEPS, TRACE_BYTES, TRACE_MARK } from "../trace.ts";
import { findInterpreter, type Interpreter } from "./interpreter.ts";
import { linking } from "./linking.ts";

/** What juiz_sources.py is told of the files in the run's folder. A single file is sent in the request alone. */
interface Layout {
  entry?: string;
  modules?: string[];
  /** By the name of a function or a class that the entry lacks, the file that defines it. */
  homes?: Record<string, string>;
}

const DECLARED_ENCODING = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;

export async function build(sources: Sources, target: Target): Promise<Build | { syntax: SyntaxFault }> {
  const { entry } = sources;
  const interpreter = await findInterpreter();
  const { command, script, env, readable } = interpreter;
  const isSingle = isSingleFile(sources);
  const files = isSingle ? undefined : filesOf(sources);
  const program: Program = { command: [...command, script], warm: true, env, readable, files };
  const layout: Layout = isSingle
    ? {}
    : { entry: entry.name, modules: modulesOf(sources), homes: homesIn(sources, target) };
  const locate: Build["locate"] = (line, _, unit) => ({ file: unit || entry.name, line });
  const prelude = target.preludes?.[".py"];
  const steps = target.recordsSteps ? stepSettings(sources) : undefined;
  if (!target.main)
    return {
      program,
      locate,
      fresh: "process",
      takesGroups: true,
      ...loads(entry.text, { ...layout, prelude, steps }, target),
    };
  // Only a tool's entry is checked, because its folder may hold scripts that it never imports.
  const check = requestLine({ load: entry.text, ...(!target.isTool && layout), names: [], compileOnly: true });
  const syntax =
    !target.mayPutOffFaults && (await syntaxFault({ program, load: check, fresh: "process", locate }, target));
  if (syntax) return { syntax };
  if (target.isTool) return tool(interpreter, sources, target);
  return {
    program,
    locate,
    fresh: "run",
    load: requestLine({
      program: entry.text,
      ...layout,
      prelude,
      flushesToRead: target.flushesToRead,
      presets: target.presets,
      steps,
    }),
  };
}

/** A tool is no fork of the warm Python, so it must also be able to read the interpreter itself. */
function tool({ command, env, readable }: Interpreter, sources: Sources, { flushesToRead }: Target): Build {
  return withoutRunner({
    command: [...command, ...(flushesToRead ? ["-u"] : []), `./${sources.entry.name}`],
    env,
    readable: [...readable, ...findProgram(command[0] ?? "").readable],
    files: filesOf(sources),
  });
}

function loads(source: string, given: object, target: Target): Pick<Build, "load" | "precompile"> {
  const names = topLevelSignatures(target).map(({ name }) => name);
  const settings = { ...given, names, owners: ownersOf(target), lenient: target.isReference };
  if (target.isBesideMain) return { load: requestLine({ load: source, ...settings, besideMain: true }) };
  return {
    load: requestLine({ load: source, ...settings }),
    precompile: {
      request: requestLine({ load: source, ...settings, precompile: true }),
      load: (compiled) => requestLine({ load: "", ...settings, compiled }),
    },
  };
}

/** What juiz_steps.py is told. The entry goes by the empty name too. */
function stepSettings(sources: Sources): object {
  const files = ["", ...quotableFiles(sources).map(({ name }) => name)];
  return { files, mark: TRACE_MARK, steps: MOST_STEPS, bytes: TRACE_BYTES };
}

/** Compiles a whole program before any run, so that a syntax error is told even when every case is hidden. */
export async function syntaxFault(check: Build, { sandbox, limits }: Target): Promise<SyntaxFault | undefined> {
  const caller = await openCaller(sandbox, check, limits);
  const { event } = await caller.load().finally(() => caller.close());
  return event.kind === "syntax" ? event.fault : undefined;
}

function homesIn(sources: Sources, target: Target): Layout["homes"] {
  const names = topLevelSignatures(target).map(({ name }) => name);
  return Object.fromEntries(homesOf(sources, names, linking).map(({ name, file }) => [name, file.name]));
}

function modulesOf({ others }: Sources): string[] {
  return others.map(({ name }) => name).filter((name) => name.endsWith(".py"));
}

/** The code is written in UTF-8, so a comment that declares another encoding is changed to say so. */
function filesOf(sources: Sources): Files {
  const code = allFiles(sources).map(({ name, text }) => ({ name, text: text.replace(DECLARED_ENCODING, "$1utf-8") }));
  return { ...sources.data, ...asFiles(code) };
}
