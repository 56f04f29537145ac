import { basename, resolve } from "node:path";
import type * as z from "zod";
import type { Parameter, Type } from "../values/type.ts";
import { ProblemFiles } from "./files.ts";
import { isComplete, type Limits, type Problem, ProblemError, type Signature } from "./problem.ts";
import { readCases } from "./read-cases.ts";
import { readBytes, readDuration, readTranslated } from "./read-settings.ts";
import { readType } from "./read-type.ts";
import { problemSchema } from "./schema.ts";
import { validate } from "./validate.ts";
import { child, entriesOf, nearest, textOf, unexpected, type YamlNode } from "./yaml-tree.ts";

type ProblemData = z.output<typeof problemSchema>;

const DEFAULT_STRESS = { weight: 0.2, runs: 1000 };

/** Reads and validates a problem's folder. Throws a `ProblemError` that names the file and line of the first fault. */
export function loadProblem(folder: string): Problem {
  const files = new ProblemFiles(folder);
  const root = files.yaml("problem.yaml");
  const data = validate(problemSchema, root);
  const functions = entriesOf(child(root, "functions")).map(([key, node]) => readSignature(textOf(key), node, data));
  const cases = files.has("cases.yaml") ? readCases(files, functions) : [];
  const referenceFile = optionalFile(files, "reference.ts");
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
    languagesPlace: { file: root.file, line: child(root, "languages")?.line },
    visibility: data.visibility,
    cases,
    referenceFile,
    stressFile,
  };
  checkJudgeable(problem, files);
  return problem;
}

function optionalFile(files: ProblemFiles, name: string): string | undefined {
  if (!files.has(name)) return undefined;
  files.text(name);
  return files.path(name);
}

function readSignature(name: string, node: YamlNode, data: ProblemData): Signature {
  const { prints = false, changes = [], raises = [] } = data.functions[name] ?? {};
  const params: Parameter[] = [];
  for (const [key, type] of entriesOf(child(node, "params")))
    params.push({ name: textOf(key), type: readType(type, params) });
  for (const [index, changed] of changes.entries()) {
    const type = params.find((param) => param.name === changed)?.type;
    if (type && canChange(type)) continue;
    throw unexpected(nearest(node, ["changes", index]), "a parameter that is a list, set, dict or grid");
  }
  const returns = child(node, "returns");
  if (!returns && !prints && changes.length === 0) {
    throw new ProblemError(node, `functions.${name}.returns: this key is missing. Add it, with a type or none.`);
  }
  return { name, params, returns: returns ? readType(returns, params) : { kind: "none" }, prints, changes, raises };
}

function canChange(type: Type): boolean {
  if (type.kind === "optional") return canChange(type.of);
  if (type.kind === "tuple") return type.items.some(canChange);
  if (type.kind === "list" || type.kind === "grid") return !type.asTuple || canChange(type.of);
  return type.kind === "set" || type.kind === "dict" || type.kind === "any";
}

function readLimits(limits: ProblemData["limits"], root: YamlNode): Limits {
  const at = (key: string): YamlNode => nearest(root, ["limits", key]);
  return {
    timeMs: readDuration(limits.time, at("time")),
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
