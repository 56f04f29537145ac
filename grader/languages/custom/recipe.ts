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

export interface RecipeOptions {
  sandbox: Sandbox;
  /** Picks the fault out of what a compiler said. */
  describe(said: string): SyntaxFault;
  /** The program may start others, so it can read what a compiler can. */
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

/** Runs the recipe's compiler, if it has one. The program's folder then holds the sources and all that was made. */
export async function buildRecipe(
  recipe: Recipe,
  sources: Files,
  { sandbox, describe, isTool }: RecipeOptions,
): Promise<Program | { refused: SyntaxFault; said: string }> {
  const { compiler, runtime } = programsOf(recipe);
  const { compile = [], run, readable: extra = [] } = recipe;
  let files = sources;
  if (compiler) {
    const command = [compiler.path, ...compile.slice(1)];
    const tool = { command, env: compiler.env, readable: [...compiler.readableAsTool, ...extra], files };
    const compiled = await compileWith(sandbox, tool, describe);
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
