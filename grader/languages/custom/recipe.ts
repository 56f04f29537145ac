import { FIXED_ENV, type Files, type Program, type Sandbox } from "../../sandbox/sandbox.ts";
import { compileWith } from "../compiler.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { findProgram, type SystemProgram } from "./programs.ts";

/** The commands that turn source files into a running program. */
export interface Recipe {
  compile?: string[];
  run: string[];
  readable?: string[];
  package?: string;
}

export interface Cooking {
  sandbox: Sandbox;
  /** The source whose lines a compiler's complaints are placed in. */
  main: string;
  isTool?: boolean;
}

/** The compiler, and the runtime unless what runs is the compiler's product. */
export function programsOf(recipe: Recipe): { compiler?: SystemProgram; runtime?: SystemProgram } {
  const [first = ""] = recipe.run;
  return {
    compiler: recipe.compile && findProgram(recipe.compile[0] ?? "", recipe.package),
    runtime: first.startsWith("./") ? undefined : findProgram(first, recipe.package),
  };
}

export async function cook(
  recipe: Recipe,
  sources: Files,
  { sandbox, main, isTool }: Cooking,
): Promise<Program | { refused: SyntaxFault; said: string }> {
  const { compiler, runtime } = programsOf(recipe);
  const { compile = [], run, readable: extra = [] } = recipe;
  let files = sources;
  if (compiler) {
    const command = [compiler.path, ...compile.slice(1)];
    const tool = { command, env: compiler.env, readable: [...compiler.readableAsTool, ...extra], files };
    const compiled = await compileWith(sandbox, tool, (said) => describe(said, main));
    if ("refused" in compiled) return compiled;
    files = { ...sources, ...compiled.files };
  }
  const host = runtime ?? compiler;
  return {
    command: runtime ? [runtime.path, ...run.slice(1)] : run,
    env: host?.env ?? FIXED_ENV,
    readable: [...((isTool ? host?.readableAsTool : host?.readable) ?? []), ...extra],
    files,
  };
}

/** Reads the usual ways to place an error: main.pas(3,1), main.c:3:1 and main.pl line 3. */
function describe(said: string, main: string): SyntaxFault {
  const lines = said.split("\n").map((line) => line.trim());
  const lineOf = (text: string): number => Number(/^(?:[(:]|"?,? line )(\d+)/.exec(text.split(main)[1] ?? "")?.[1]);
  const isError = (text: string): boolean => /\b(error|fatal)\b/i.test(text);
  const placed = lines.filter((text) => lineOf(text) > 0);
  const chosen = placed.find(isError) ?? placed[0] ?? lines.find(isError) ?? said.trim();
  return { line: lineOf(chosen) || undefined, message: chosen.slice(0, 500), output: "" };
}
