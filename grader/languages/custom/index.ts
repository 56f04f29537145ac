import { statSync } from "node:fs";
import { basename } from "node:path";
import type { LanguageSetting } from "../../problem/problem.ts";
import { type Place, ProblemError } from "../../problem/problem.ts";
import { SandboxError } from "../../sandbox/sandbox.ts";
import { javascript } from "../javascript/index.ts";
import type { Language, Toolchain } from "../language.ts";
import { controlOf, MEND_RUN } from "./control.ts";
import { cook, programsOf, type Recipe } from "./recipe.ts";
import { once, proveSample, SAMPLES } from "./sample.ts";

/** One of Juiz's own languages, with the compiler's flags of languages.yaml. */
export function withFlags(language: Language, { flags, ...rest }: LanguageSetting, place: Place): Language {
  const { id } = language;
  const sample = SAMPLES[id];
  const [stray] = Object.keys(rest);
  if (!sample) throw new ProblemError(place, `${id} takes no settings. Remove it; only c, cpp and java take flags.`);
  if (stray) throw new ProblemError(place, `${id}: expected only flags, found ${stray}. Remove it.`);
  if (!flags) return language;
  const build: Language["build"] = (sources, target) => language.build(sources, { ...target, flags });
  const what = `${id}: with the flags ${flags.join(" ")}, a right program`;
  const prove = once((target) =>
    proveSample(build, sample, target, place, what).catch(async (error) => {
      if (!(error instanceof SandboxError)) throw error;
      // A compiler that fails with its usual flags too is the machine's fault.
      await proveSample(language.build, sample, target, place, `${id}: a right program`);
      await proveSample(build, sample, target, place, what).catch((again: Error) => {
        throw new ProblemError(place, `${id}: the flags ${flags.join(" ")} do not work. ${again.message}`);
      });
    }),
  );
  return { ...language, build: (sources, target) => prove(target).then(() => build(sources, target)) };
}

/** A language that languages.yaml defines. It runs whole programs only. */
export function customLanguage(id: string, setting: LanguageSetting, place: Place): Language {
  const { name = id, extensions, run, sample } = setting;
  if (!extensions || !run || setting.flags) {
    const cause = `${id} is not one of Juiz's languages, so expected extensions and run, with any flags in compile.`;
    throw new ProblemError(place, `${cause} Mend the id, or these keys.`);
  }
  if (run[0]?.startsWith("./") && !setting.compile)
    throw new ProblemError(place, `${id}: run starts with ${run[0]}, which nothing makes. Add compile.`);
  const recipe = { ...setting, run };
  const build = builder(recipe, `main${extensions[0]}`, sample !== undefined);
  const prove = once(async (target) => {
    if (sample !== undefined) await proveSample(build, sample, target, place, `${id}: the sample`);
  });
  return {
    id,
    name,
    extensions,
    dialect: javascript.dialect,
    notation: javascript.notation,
    functionName: (call) => call,
    declaration: () => "",
    starter: ({ own }) => own ?? "",
    cannotExpress: () => "functions",
    codeOnly: (text) => text,
    toolchain: async () => toolchainOf(name, recipe),
    build: (sources, target) => prove(target).then(() => build(sources, target)),
    stumble: () => undefined,
    selfTest: "",
  };
}

function builder(recipe: Recipe, main: string, isProved: boolean): Language["build"] {
  return async ({ entry }, { sandbox }) => {
    const program = await cook(recipe, { [main]: Buffer.from(entry.text) }, { sandbox, main });
    if ("refused" in program) {
      const { refused, said } = program;
      // With no sample to vouch for the command, only a complaint about a line is surely the student's.
      if (isProved || refused.limit || (refused.line && !/while linking/i.test(said))) return { syntax: refused };
      throw new SandboxError(`${recipe.compile?.join(" ")} failed, and blames no line. ${said.slice(0, 500)}`);
    }
    const product = /^\.\/(.*)/.exec(recipe.run[0] ?? "")?.[1];
    if (product && !program.files?.[product]) {
      if (isProved) return { syntax: { message: `${main}: not a program`, output: "" } };
      throw new SandboxError(`${recipe.compile?.join(" ")} made no ${product} to run. ${MEND_RUN}`);
    }
    const diagnose = isProved || product ? undefined : await controlOf(program, sandbox);
    return { program, load: Buffer.alloc(0), fresh: "run", locate: (line) => ({ file: entry.name, line }), diagnose };
  };
}

function toolchainOf(name: string, recipe: Recipe): Toolchain {
  const { compiler, runtime } = programsOf(recipe);
  const files = [...new Set([compiler, runtime].flatMap((program) => program?.real ?? []))];
  return {
    runtime: `${name} (${files.map((file) => basename(file)).join(", ")})`,
    readable: [...(compiler?.readableAsTool ?? []), ...(runtime?.readable ?? []), ...(recipe.readable ?? [])],
    packages: files.map((file) => statSync(file).mtimeMs).join(),
  };
}
