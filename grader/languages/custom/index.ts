import { statSync } from "node:fs";
import { basename } from "node:path";
import { type LanguageSetting, type Place, ProblemError } from "../../problem/problem.ts";
import { SandboxError } from "../../sandbox/sandbox.ts";
import { javascript } from "../javascript/index.ts";
import type { Language, Toolchain } from "../language.ts";
import { builder } from "./build.ts";
import { linking } from "./linking.ts";
import { plainFault } from "./pascal-faults.ts";
import { reading } from "./reading.ts";
import { programsOf, type Recipe } from "./recipe.ts";
import { afterProof, once, proveSample } from "./sample.ts";

/** One of Juiz's own languages that takes flags, with those of languages.yaml. A tool is built without them. */
export function withFlags(language: Language, { flags, ...rest }: LanguageSetting, place: Place): Language {
  const { id, samples } = language;
  const { program: sample = "" } = samples;
  const [stray] = Object.keys(rest);
  if (stray) throw new ProblemError(place, `${id}: expected only flags, found ${stray}. Remove it.`);
  if (!flags) return language;
  const flagged: Language["build"] = (sources, target) =>
    language.build(sources, target.isTool ? target : { ...target, flags });
  const what = `${id}: with the flags ${flags.join(" ")}, a right program`;
  const proved = once((target) =>
    proveSample(flagged, sample, target, place, what).catch(async (error) => {
      if (!(error instanceof SandboxError)) throw error;
      // The usual flags are tried too, because a compiler that fails with those is the machine's fault.
      await proveSample(language.build, sample, target, place, `${id}: a right program`);
      await proveSample(flagged, sample, target, place, what).catch((again: Error) => {
        throw new ProblemError(place, `${id}: the flags ${flags.join(" ")} do not work. ${again.message}`);
      });
    }),
  );
  const { driving } = language;
  return {
    ...language,
    build: (sources, target) => proved(target).then(() => flagged(sources, target)),
    driving: driving && {
      ...driving,
      build: (sources, target) => proved(target).then(() => driving.build(sources, { ...target, flags })),
      buildCases: (codes, sources, target) =>
        proved(target).then(() => driving.buildCases(codes, sources, { ...target, flags })),
    },
  };
}

/** A language that languages.yaml defines. It runs whole programs only, so what is said of functions is never asked. */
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
  return {
    id,
    name,
    extensions,
    editorMode: "plain",
    dialect: javascript.dialect,
    notation: javascript.notation,
    functionName: (call) => call,
    declaration: () => "",
    starter: ({ own }) => own ?? "",
    cannotExpress: () => "functions",
    ...reading,
    linking,
    toolchain: async () => toolchainOf(name, recipe),
    build:
      sample === undefined
        ? build
        : afterProof(build, (target) => proveSample(build, sample, target, place, `${id}: the sample`)),
    samples: { program: sample },
    holdsBackOutput: true,
    speedRank: Number.MAX_SAFE_INTEGER,
    plainFault,
    likelyCause: () => undefined,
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
