import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import type * as z from "zod";
import { resolveObjects } from "../kinds/class/objects.ts";
import { refuseCollisions } from "../kinds/files/names.ts";
import { declareFiles } from "../kinds/files/read-declared.ts";
import { settleFiles } from "../kinds/files/stressed.ts";
import { KINDS, kindOfTask, usesChance } from "../kinds/kinds.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { ProblemFiles } from "../problem/files.ts";
import { settleIntegerBits } from "../problem/integer-bits.ts";
import { plainSettings, readLanguageSettings } from "../problem/language-settings.ts";
import { type Limits, type Problem, ProblemError } from "../problem/problem.ts";
import { readProvided } from "../problem/read-provided.ts";
import { onlyExplains, readBytes, readDuration, readTranslated } from "../problem/read-settings.ts";
import { readSolutions } from "../problem/read-solutions.ts";
import { readValidator } from "../problem/read-validator.ts";
import type { Needs } from "../problem/signature.ts";
import { allSignatures, camelCase, hasCalls, mergedNeeds } from "../problem/signature.ts";
import type { Task } from "../problem/task.ts";
import { validate } from "../problem/validate.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import { child, nearest } from "../problem/yaml-tree.ts";
import { sha256 } from "../support/text.ts";
import { checkNodes } from "./check-nodes.ts";
import { readCases } from "./read-cases.ts";
import { readDrivers } from "./read-drivers.ts";
import { readStress } from "./read-stress.ts";
import { problemSchema } from "./schema.ts";

type ProblemData = z.output<typeof problemSchema>;

const DEFAULT_TIME_MS = 2000;
/** Matches a whole program's reference in any language, but not a note or what a compiler left. */
const PROGRAM_REFERENCE = /^reference\.(?!(md|txt|pdf|html|o|out|exe|class|pyc|bak)$)[\w+]+$/;
const FUNCTION_REFERENCES = LANGUAGES.filter(({ writesReferences }) => writesReferences)
  .sort((one, other) => one.speedRank - other.speedRank)
  .map(({ extensions }) => `reference${extensions[0]}`);
const PRELUDE_EXTENSIONS = [...new Set(LANGUAGES.flatMap(({ preludeExtensions = [] }) => preludeExtensions))];

/** Reads and validates a problem's folder. Throws a `ProblemError` that names the file and line of the first fault. */
export function loadProblem(folder: string): Problem {
  return readProblem(new ProblemFiles(folder));
}

/** The same, for files of which some may be drafts. */
export function readProblem(files: ProblemFiles): Problem {
  const { folder } = files;
  const root = files.yaml("problem.yaml");
  const data = validate(problemSchema, root);
  const tasks = readTasks(root, files);
  const needs = mergedNeeds(tasks.map((task) => kindOfTask(task).call.needs(task)));
  resolveObjects(allSignatures(needs), root);
  const stressFile = optionalFile(files, "stress.ts");
  declareFiles(root, tasks, stressFile !== undefined);
  const cases = readCases(files, tasks);
  settleIntegerBits(
    needs,
    cases.flatMap(({ input, stated }) => kindOfTask(input.task).call.calls({ input, expected: stated })),
  );
  const referenceFile = readReference(files, needs);
  const checkerFile = optionalFile(files, "checker.ts");
  const solutions = readSolutions(files, onlyExplains(root));
  const preludes = readPreludes(files);
  const provided = readProvided(files);
  settleHeaders(needs, provided, root);
  settleFiles(tasks, cases, provided, stressFile !== undefined);
  const byChance = tasks.find(usesChance);
  if (byChance && !checkerFile)
    throw new ProblemError(
      nearest(root, ["functions", byChance.name, "random"]),
      `random: answers that come by chance cannot be compared. Add a checker.ts that exports ${camelCase(byChance.name)}.`,
    );
  const validator = readValidator(child(root, "program"), files);
  if (validator && checkerFile) throw new ProblemError(validator.place, "there is a checker.ts too. Remove one.");
  if (validator && hasCalls(needs))
    throw new ProblemError(
      validator.place,
      `${validator.role}: it cannot rule on functions or classes. Use a checker.ts.`,
    );
  const languageSettings = readLanguageSettings(folder);
  const drivers = readDrivers(files, root, { needs, languageSettings, referenceFile, pack: data.pack });
  const problem: Problem = {
    id: basename(resolve(folder)).normalize(),
    folder,
    hash:
      languageSettings.size > 0 ? sha256(files.hash() + JSON.stringify(plainSettings(languageSettings))) : files.hash(),
    title: readTranslated(nearest(root, ["title"])),
    statement: readTranslated(nearest(root, ["statement"])),
    tasks,
    needs,
    rules: data.rules,
    limits: readLimits(data.limits, root),
    ...readStress(data.stress, { tasks, referenceFile, stressFile, solutions }, root),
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
    provided,
    drivers,
    exam: data.exam,
    offersWhy: data.why,
    pack: data.pack,
  };
  checkNodes(problem, root);
  checkJudgeable(problem, files);
  checkFileNames(problem, root);
  return problem;
}

function checkFileNames(problem: Problem, root: YamlNode): void {
  for (const { files: { files = [], writes = [] } = {} } of problem.tasks)
    refuseCollisions(
      [...files, ...writes].map(({ name }) => name),
      problem,
      child(root, "files") ?? nearest(root, ["writes"]),
    );
  for (const {
    input: { folder },
    place,
  } of problem.cases)
    if (folder) refuseCollisions([...Object.keys(folder.files), ...folder.writes], problem, place);
}

function settleHeaders({ functions }: Needs, provided: Problem["provided"], root: YamlNode): void {
  for (const { id, settle } of LANGUAGES) {
    const fault = settle?.(functions, provided);
    if (fault)
      throw new ProblemError(
        nearest(root, ["functions", fault.call, id]),
        `functions.${fault.call}.${id}: ${fault.cause}`,
      );
  }
}

function optionalFile(files: ProblemFiles, name: string): string | undefined {
  if (!files.has(name)) return undefined;
  files.text(name);
  return files.path(name);
}

function readTasks(root: YamlNode, files: ProblemFiles): Task[] {
  const tasks = KINDS.flatMap((kind) => kind.read.tasks(root, files));
  if (tasks.length > 0) return tasks;
  throw new ProblemError(
    nearest(root, ["functions"]),
    "functions: this key is missing or empty. Add it, with at least one function.",
  );
}

function readReference(files: ProblemFiles, needs: Needs): string | undefined {
  const others = hasCalls(needs) ? [] : readdirSync(files.folder).filter((name) => PROGRAM_REFERENCE.test(name));
  const names = others.length > 0 ? others.sort() : FUNCTION_REFERENCES;
  const [first, second] = names.flatMap((name) => optionalFile(files, name) ?? []);
  if (first && second)
    throw new ProblemError({ file: second }, `there is a ${basename(first)} too. Move one of them to solutions/.`);
  return first;
}

function readPreludes(files: ProblemFiles): Record<string, string> {
  const extensions = PRELUDE_EXTENSIONS.filter((extension) => files.has(`prelude${extension}`));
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
  for (const { name, input, stated, place } of referenceFile ? [] : cases) {
    const lack = kindOfTask(input.task).read.lackOfAnswer(input, stated);
    if (lack) throw new ProblemError(place, `the case "${name}" ${lack}. Add either.`);
  }
  if (cases.length === 0 && !stress) {
    throw new ProblemError(
      { file: files.path("cases.yaml") },
      "there is nothing to judge with. Add cases, or a reference.ts for stress.",
    );
  }
}
