import { join } from "node:path";
import { placeIn } from "../../findings/reference-fault.ts";
import { withSystemPrograms } from "../../languages/custom/programs.ts";
import { scriptBuilder } from "../../languages/custom/script.ts";
import type { Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { allFiles, type SourceFile, type Sources } from "../../languages/sources.ts";
import { type Problem, ProblemError, type ValidatorSource } from "../../problem/problem.ts";
import { NO_NEEDS } from "../../problem/signature.ts";
import type { Program, Sandbox } from "../../sandbox/sandbox.ts";
import { decodeText } from "../../support/encoding.ts";

const USUAL_MAIN = /^(main|__main__|run|validate|validator|interactor|checker|corrector)(\.\w+)?$/i;
/** This much of a file in no known language is read, to see whether it is a script. */
const FIRST_LINE_BYTES = 256;
/** They hold while a build checks the syntax. A validator's runs have the limits of a tool. */
const BUILD_LIMITS = { timeMs: 10_000, memoryBytes: 2 ** 30, outputBytes: 2 ** 20, sourceBytes: 0, timeouts: 1 };

/** Throws a `ProblemError` if the validator is in no known language, or does not compile. */
export async function buildValidator(problem: Problem, source: ValidatorSource, sandbox: Sandbox): Promise<Program> {
  const sources = sourcesOf(problem, source);
  const { role = "validator" } = source;
  // An interactor that forgot to flush would deadlock with a right program, which would get the blame.
  const needs = { ...NO_NEEDS, main: true, flushesToRead: role === "interactor" || undefined };
  const target = { ...needs, isTool: true, limits: BUILD_LIMITS, sandbox };
  const built = await builderOf(problem, sources)(sources, target);
  if (!("syntax" in built)) return withSystemPrograms(built.program);
  const { message, limit } = built.syntax;
  throw new ProblemError(
    placeIn(sources, built.syntax),
    `the ${role} does not compile: ${limit ? `the compiler ran out of ${limit}` : message}`,
  );
}

/** Code is read as text, however it was saved. Every other file, a header too, stays as its bytes. */
function sourcesOf(problem: Problem, source: ValidatorSource): Sources {
  const isCode = ([name, bytes]: [string, Buffer]): boolean =>
    Boolean(
      languageOfFile(name, problem) ?? scriptBuilder({ name, text: decodeText(bytes.subarray(0, FIRST_LINE_BYTES)) }),
    );
  const files = Object.entries(source.files);
  const code = files
    .filter(isCode)
    .map(([name, bytes]): SourceFile => ({ name, text: decodeText(bytes), owner: "problem" }));
  const entry = entryOf(problem, source, code);
  return {
    entry,
    others: code.filter((file) => file !== entry),
    data: Object.fromEntries(files.filter((file) => !isCode(file))),
    folder: join(problem.folder, source.folder),
  };
}

function entryOf(
  problem: Problem,
  { role = "validator", main, place }: ValidatorSource,
  code: SourceFile[],
): SourceFile {
  const programs = code.filter(({ name }) => main === undefined || name === main);
  const chosen = [
    programs,
    programs.filter(({ name, text }) => languageOfFile(name, problem)?.startsProgram?.(text)),
    programs.filter(({ name }) => USUAL_MAIN.test(name)),
  ].find(({ length }) => length === 1)?.[0];
  if (chosen) return chosen;
  const cause =
    programs.length > 0
      ? `cannot tell which of ${programs.map(({ name }) => name).join(", ")} starts it. Name one under main.`
      : "found no source in a known language, and no script that starts with #!. Add its language to languages.yaml.";
  throw new ProblemError(place, `${role}: ${cause}`);
}

/** The entry's language, or its superset where another file needs that, as a C++ helper of a C program does. */
function builderOf(problem: Problem, sources: Sources): Language["build"] {
  const [own, ...others] = allFiles(sources).map(({ name }) => languageOfFile(name, problem));
  if (!own) return scriptBuilder(sources.entry) as Language["build"];
  return (others.find((language) => language?.supersetOf === own.id) ?? own).build;
}
