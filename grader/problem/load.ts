import { basename, resolve } from "node:path";
import type * as z from "zod";
import { ProblemFiles } from "./files.ts";
import { settleIntegerBits } from "./integer-bits.ts";
import { isComplete, type Limits, type Problem, ProblemError, type Signature } from "./problem.ts";
import { programSignature } from "./program.ts";
import { readCases } from "./read-cases.ts";
import { readBytes, readDuration, readTranslated } from "./read-settings.ts";
import { readClass, readFunction } from "./read-signature.ts";
import { readSolutions } from "./read-solutions.ts";
import { problemSchema } from "./schema.ts";
import { validate } from "./validate.ts";
import { child, entriesOf, nearest, textOf, type YamlNode } from "./yaml-tree.ts";

type ProblemData = z.output<typeof problemSchema>;

const DEFAULT_TIME_MS = 2000;
const DEFAULT_STRESS = { weight: 0.2, runs: 1000 };

/** Reads and validates a problem's folder. Throws a `ProblemError` that names the file and line of the first fault. */
export function loadProblem(folder: string): Problem {
  const files = new ProblemFiles(folder);
  const root = files.yaml("problem.yaml");
  const data = validate(problemSchema, root);
  const functions = readSignatures(root, files);
  const cases = readCases(files, functions);
  settleIntegerBits(functions, cases);
  const referenceFile = readReference(files);
  const checkerFile = optionalFile(files, "checker.ts");
  const [solutions, preludes] = [readSolutions(files), readPreludes(files)];
  const stressFile = optionalFile(files, "stress.ts");
  const stress = data.stress === true ? DEFAULT_STRESS : data.stress && { ...DEFAULT_STRESS, ...data.stress };
  const problem: Problem = {
    id: basename(resolve(folder)).normalize(),
    folder,
    hash: files.hash(),
    title: readTranslated(nearest(root, ["title"])),
    statement: readTranslated(nearest(root, ["statement"])),
    functions,
    rules: data.rules,
    limits: readLimits(data.limits, root),
    stress: stress && referenceFile ? stress : undefined,
    languages: data.languages?.map((name) => name.toLowerCase()),
    languagesPlace: { file: root.file, line: (child(root, "languages") ?? child(root, "limits"))?.line },
    visibility: data.visibility,
    cases,
    referenceFile,
    stressFile,
    checkerFile,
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

function readSignatures(root: YamlNode, files: ProblemFiles): Signature[] {
  const signatures = [
    ...entriesOf(child(root, "functions")).map(([key, node]) => readFunction(textOf(key), node, files)),
    ...entriesOf(child(root, "classes")).map(([key, node]) => readClass(textOf(key), node, files)),
  ];
  if (child(root, "program")) {
    if (signatures.length === 0) return [programSignature()];
    throw new ProblemError(nearest(root, ["program"]), "expected functions or a program, found both. Remove one.");
  }
  if (signatures.length > 0) return signatures;
  throw new ProblemError(
    nearest(root, ["functions"]),
    "functions: this key is missing or empty. Add it, with at least one function.",
  );
}

function readReference(files: ProblemFiles): string | undefined {
  const [first, second] = ["reference.ts", "reference.py"].flatMap((name) => optionalFile(files, name) ?? []);
  if (second) throw new ProblemError({ file: second }, "there is a reference.ts too. Move one of them to solutions/.");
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
  const unanswered = !referenceFile && cases.find(({ input, stated }) => !isComplete(input.signature, stated));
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
