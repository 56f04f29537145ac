// Unlike a submission, a validator may have many files, and runs with no runner around it.

import { basename, extname, join } from "node:path";
import { placeIn } from "../../findings/reference-fault.ts";
import { findProgram } from "../../languages/custom/programs.ts";
import { cook, type Recipe } from "../../languages/custom/recipe.ts";
import { bundle } from "../../languages/javascript/bundle.ts";
import { nodeToolchain } from "../../languages/javascript/node.ts";
import { findInterpreter } from "../../languages/python/interpreter.ts";
import type { ValidatorSource } from "../../problem/problem.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import { FIXED_ENV, type Files, type Program, type Sandbox } from "../../sandbox/sandbox.ts";
import { decodeText } from "../../support/encoding.ts";
import { ownSources } from "../problem-program.ts";

const CPP = /\.(cpp|cc|cxx|c\+\+|C)$/;
const COMPILED = /\.(c|cpp|cc|cxx|c\+\+|C)$/;
const SOURCE = /\.(c|cpp|cc|cxx|c\+\+|C|java|py|ts|m?js|cjs|sh|bash)$/;
const USUAL_MAIN = /^(main|__main__|run|validate|validator|checker|corrector)(\.\w+)?$/i;
const JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xmx512m", "-Xss64m"];

/** Throws a `ProblemError` if it is in no known language, or does not compile. */
export async function buildValidator(problem: Problem, source: ValidatorSource, sandbox: Sandbox): Promise<Program> {
  const main = mainOf(problem, source);
  const files = Object.fromEntries(
    Object.entries(source.files).map(([name, bytes]) => [
      name,
      name === main || SOURCE.test(name) ? Buffer.from(decodeText(bytes)) : bytes,
    ]),
  );
  if (main.endsWith(".py")) {
    const { command, env, readable } = await findInterpreter();
    const own = findProgram(command[0] ?? "").readable;
    return { command: [...command, `./${main}`], env, readable: [...readable, ...own], files };
  }
  if (/\.(ts|[mc]?js)$/.test(main)) return onNode(join(problem.folder, source.folder, main), files, sandbox);
  const [recipe, sources] = recipeFor(problem, main, files);
  const program = await cook(recipe, sources, { sandbox, main, isTool: true });
  if (!("refused" in program)) return program;
  const { line, message, limit } = program.refused;
  throw new ProblemError(
    { file: join(problem.folder, source.folder, main), line },
    `the validator does not compile: ${limit ? `the compiler ran out of ${limit}` : message}`,
  );
}

function mainOf(problem: Problem, { files, main, place }: ValidatorSource): string {
  const isProgram = (name: string): boolean =>
    SOURCE.test(name) || customOf(problem, name) !== undefined || interpreterOf(files[name]) !== undefined;
  const programs = (main ? [main] : Object.keys(files)).filter(isProgram);
  const defines = (name: string): boolean => /\bmain\s*\(/.test(String(files[name]));
  const chosen = [
    programs,
    programs.filter((name) => COMPILED.test(name) || name.endsWith(".java")).filter(defines),
    programs.filter((name) => USUAL_MAIN.test(name)),
  ].find(({ length }) => length === 1)?.[0];
  if (chosen) return chosen;
  const cause =
    programs.length > 0
      ? `cannot tell which of ${programs.join(", ")} starts it. Name one under main.`
      : "found no source in a known language, and no script that starts with #!. Add its language to languages.yaml.";
  throw new ProblemError(place, `validator: ${cause}`);
}

function recipeFor(problem: Problem, main: string, files: Files): [Recipe, Files] {
  const named = (pattern: RegExp): string[] =>
    Object.keys(files).flatMap((name) => (pattern.test(name) ? `./${name}` : []));
  if (COMPILED.test(main)) {
    const compiler = named(CPP).length > 0 ? "g++" : "gcc";
    const compile = [compiler, "-O2", "-I.", "-o", "juiz-validator", ...named(COMPILED), "-lm"];
    return [{ compile, run: ["./juiz-validator"] }, files];
  }
  if (main.endsWith(".java")) {
    const inPackage = /^\s*package\s+([\w.]+)\s*;/m.exec(String(files[main]))?.[1];
    const start = [inPackage, basename(main, ".java")].filter(Boolean).join(".");
    const compile = ["javac", ...JAVA_FLAGS.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-d", "."];
    const run = ["java", ...JAVA_FLAGS, "-Dfile.encoding=UTF-8", "-cp", ".", start];
    return [{ compile: [...compile, ...named(/\.java$/)], run, package: "default-jdk-headless" }, files];
  }
  const custom = customOf(problem, main);
  if (custom?.run)
    return [
      { ...custom, run: custom.run },
      { ...files, [`main${custom.extensions?.[0]}`]: files[main] as Buffer },
    ];
  return [{ run: [...(interpreterOf(files[main]) ?? [main.endsWith(".sh") ? "sh" : "bash"]), `./${main}`] }, files];
}

async function onNode(file: string, files: Files, sandbox: Sandbox): Promise<Program> {
  const sources = ownSources(file);
  const bundled = await bundle(sources, sandbox);
  if ("syntax" in bundled)
    throw new ProblemError(
      placeIn(sources, bundled.syntax),
      `does not compile: ${bundled.syntax.limit ? `the compiler ran out of ${bundled.syntax.limit}` : bundled.syntax.message}`,
    );
  const { code } = bundled;
  const flags = process.platform === "win32" ? [] : ["--openssl-config=/dev/null"];
  return {
    command: [process.execPath, ...flags, "juiz-validator.cjs"],
    env: { ...FIXED_ENV, UV_USE_IO_URING: "0" },
    readable: nodeToolchain().readable,
    files: { ...files, "juiz-validator.cjs": Buffer.from(code) },
  };
}

function customOf({ languageSettings }: Problem, name: string) {
  const settings = [...(languageSettings?.values() ?? [])].map(({ setting }) => setting);
  return settings.find(({ extensions }) => extensions?.includes(extname(name).toLowerCase()));
}

/** From a script's first line. Only its name is kept, since an archive's paths are another machine's. */
function interpreterOf(script: Buffer | undefined): string[] | undefined {
  const words = /^#!(.+)/.exec(decodeText(script?.subarray(0, 256) ?? Buffer.alloc(0)))?.[1]?.match(/\S+/g) ?? [];
  const [program, ...flags] = words[0]?.endsWith("/env") ? words.slice(1).filter((word) => word !== "-S") : words;
  return program ? [basename(program), ...flags] : undefined;
}
