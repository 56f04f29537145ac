import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import type * as z from "zod";
import { ProblemFiles } from "../problem/files.ts";
import { settleIntegerBits } from "../problem/integer-bits.ts";
import { plainSettings, readLanguageSettings } from "../problem/language-settings.ts";
import { isComplete, type Limits, type Problem, ProblemError, type Signature } from "../problem/problem.ts";
import { isWholeProgram, programSignature } from "../problem/program.ts";
import { readCases } from "../problem/read-cases.ts";
import { readComparison } from "../problem/read-program.ts";
import { readBytes, readDuration, readTranslated } from "../problem/read-settings.ts";
import { readClass, readFunction } from "../problem/read-signature.ts";
import { readSolutions } from "../problem/read-solutions.ts";
import { readValidator } from "../problem/read-validator.ts";
import { problemSchema } from "../problem/schema.ts";
import { validate } from "../problem/validate.ts";
import { child, entriesOf, nearest, textOf, type YamlNode } from "../problem/yaml-tree.ts";
import { sha256 } from "../support/text.ts";

type ProblemData = z.output<typeof problemSchema>;

const DEFAULT_TIME_MS = 2000;
const DEFAULT_STRESS = { weight: 0.2, runs: 1000 };
/** Each run of a whole program costs a process. */
const PROGRAM_STRESS = { weight: 0.2, runs: 50 };
/** In any language, since only the judge knows which exist; but not a note, or what a compiler left. */
const PROGRAM_REFERENCE = /^reference\.(?!(md|txt|pdf|html|o|out|exe|class|pyc|bak)$)[\w+]+$/;

/** Reads and validates a problem's folder. Throws a `ProblemError` that names the file and line of the first fault. */
export function loadProblem(folder: string): Problem {
  const files = new ProblemFiles(folder);
  const root = files.yaml("problem.yaml");
  const data = validate(problemSchema, root);
  const functions = readSignatures(root, data, files);
  const cases = readCases(files, functions);
  settleIntegerBits(functions, cases);
  const isProgram = isWholeProgram({ functions });
  const referenceFile = readReference(files, isProgram);
  const checkerFile = optionalFile(files, "checker.ts");
  const [solutions, preludes] = [readSolutions(files), readPreludes(files)];
  const stressFile = optionalFile(files, "stress.ts");
  const usual = isProgram ? PROGRAM_STRESS : DEFAULT_STRESS;
  const stress = data.stress === true ? usual : data.stress && { ...usual, ...data.stress };
  const validator = readValidator(child(child(root, "program"), "validator"), files);
  if (validator && checkerFile) throw new ProblemError(validator.place, "there is a checker.ts too. Remove one.");
  const languageSettings = readLanguageSettings(folder);
  const problem: Problem = {
    id: basename(resolve(folder)).normalize(),
    folder,
    hash:
      languageSettings.size > 0 ? sha256(files.hash() + JSON.stringify(plainSettings(languageSettings))) : files.hash(),
    title: readTranslated(nearest(root, ["title"])),
    statement: readTranslated(nearest(root, ["statement"])),
    functions,
    rules: data.rules,
    limits: readLimits(data.limits, root),
    stress: stress && referenceFile && (stressFile || !isProgram) ? stress : undefined,
    languages: data.languages?.map((name) => name.toLowerCase()),
    languagesPlace: { file: root.file, line: (child(root, "languages") ?? child(root, "limits"))?.line },
    languageSettings,
    visibility: data.visibility,
    cases,
    referenceFile,
    stressFile,
    checkerFile,
    validator,
    solutions,
    preludes,
    exam: data.exam,
    pack: data.pack,
  };
  checkJudgeable(problem, files);
  return problem;
}

function optionalFile(files: ProblemFiles, name: string): string | undefined {
  if (!files.has(name)) return undefined;
  files.text(name);
  return files.path(name);
}

function readSignatures(root: YamlNode, data: ProblemData, files: ProblemFiles): Signature[] {
  const signatures = [
    ...entriesOf(child(root, "functions")).map(([key, node]) => readFunction(textOf(key), node, files)),
    ...entriesOf(child(root, "classes")).map(([key, node]) => readClass(textOf(key), node, files)),
  ];
  if (child(root, "program")) {
    if (signatures.length === 0) return [programSignature(readComparison(data.program))];
    throw new ProblemError(nearest(root, ["program"]), "expected functions or a program, found both. Remove one.");
  }
  if (signatures.length > 0) return signatures;
  throw new ProblemError(
    nearest(root, ["functions"]),
    "functions: this key is missing or empty. Add it, with at least one function.",
  );
}

function readReference(files: ProblemFiles, isProgram: boolean): string | undefined {
  const others = isProgram ? readdirSync(files.folder).filter((name) => PROGRAM_REFERENCE.test(name)) : [];
  const names = others.length > 0 ? others.sort() : ["reference.ts", "reference.py"];
  const [first, second] = names.flatMap((name) => optionalFile(files, name) ?? []);
  if (first && second)
    throw new ProblemError({ file: second }, `there is a ${basename(first)} too. Move one of them to solutions/.`);
  return first;
}

function readPreludes(files: ProblemFiles): Record<string, string> {
  const extensions = [".py", ".ts", ".js"].filter((extension) => files.has(`prelude${extension}`));
  return Object.fromEntries(extensions.map((extension) => [extension, files.text(`prelude${extension}`)]));
}

function readLimits(limits: ProblemData["limits"], root: YamlNode): Limits {
  const at = (key: string): YamlNode => nearest(root, ["limits", key]);
  const times = typeof limits.time === "string" ? { default: limits.time } : limits.time;
  const durations = Object.entries(times).map(
    ([id, time]) => [id, readDuration(time, nearest(at("time"), [id]))] as const,
  );
  const { default: timeMs = DEFAULT_TIME_MS, ...timeMsByLanguage } = Object.fromEntries(durations);
  return {
    timeMs,
    timeMsByLanguage,
    memoryBytes: readBytes(limits.memory, at("memory"), 16_384),
    outputBytes: readBytes(limits.output, at("output"), 64),
    sourceBytes: readBytes(limits.source, at("source"), 4),
    timeouts: limits.timeouts === "off" ? Number.POSITIVE_INFINITY : limits.timeouts,
  };
}

function checkJudgeable({ cases, referenceFile, stress }: Problem, files: ProblemFiles): void {
  const unanswered = referenceFile
    ? undefined
    : cases.find(({ input, stated }) => !isComplete(input.signature, stated));
  if (unanswered?.input.signature.isProgram) {
    const cause = `the case "${unanswered.name}" has no output, and there is no reference. Add either.`;
    throw new ProblemError(unanswered.place, cause);
  }
  if (unanswered) {
    throw new ProblemError(
      unanswered.place,
      `the case "${unanswered.name}" does not say what to expect, and there is no reference.ts. Add either.`,
    );
  }
  if (cases.length === 0 && !stress) {
    throw new ProblemError(
      { file: files.path("cases.yaml") },
      "there is nothing to judge with. Add cases, or a reference.ts for stress.",
    );
  }
}
