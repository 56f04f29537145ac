import { basename, join, resolve } from "node:path";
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
import { type Limits, type Problem, ProblemError, type UnusedFile } from "../problem/problem.ts";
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
import { type Choice, chooseChecker, chooseReference, chooseStress, optionalFile } from "./own-files.ts";
import { readCases } from "./read-cases.ts";
import { readDrivers } from "./read-drivers.ts";
import { readStress, standInReference } from "./read-stress.ts";
import { problemSchema } from "./schema.ts";
import { whyUnused } from "./why-unused.ts";

type ProblemData = z.output<typeof problemSchema>;

const DEFAULT_TIME_MS = 2000;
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
  const stressScript = optionalFile(files, "stress.ts");
  declareFiles(root, tasks, (stressScript ?? chooseStress(files, tasks, undefined).file) !== undefined);
  const cases = readCases(files, tasks);
  settleIntegerBits(
    needs,
    cases.flatMap(({ input, stated }) => kindOfTask(input.task).call.calls({ input, expected: stated })),
  );
  const solutions = readSolutions(files, onlyExplains(root));
  const preludes = readPreludes(files);
  const provided = readProvided(files);
  settleHeaders(needs, provided, root);
  const standIn = onlyExplains(root) ? standInReference(solutions) : undefined;
  const reference = chooseReference(files, needs, data.pack, standIn);
  // The stress file is chosen again, because what it must declare is known only once the types are settled.
  const stress = chooseStress(files, tasks, stressScript);
  const [referenceFile, stressFile] = [reference.file, stress.file];
  settleFiles(tasks, cases, provided, stressFile !== undefined);
  const validator = readValidator(child(root, "program"), files);
  const checker = chooseChecker(files, tasks, validator?.role);
  const checkerFile = checker.file;
  const byChance = tasks.find(usesChance);
  if (byChance && !checkerFile)
    throw new ProblemError(
      nearest(root, ["functions", byChance.name, "random"]),
      `random: answers that come by chance cannot be compared. Add a checker.ts that exports ${camelCase(byChance.name)}, or a checker in Python, C or Java that defines check_${byChance.name}(answer, …).${passedOverNote(checker.unused)}`,
    );
  if (validator && checkerFile) throw new ProblemError(validator.place, "there is a checker.ts too. Remove one.");
  if (validator && hasCalls(needs))
    throw new ProblemError(
      validator.place,
      `${validator.role}: it cannot rule on functions or classes. Use a checker.`,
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
  problem.unusedFiles = unusedFiles(problem, [reference, stress, checker]);
  checkNodes(problem, root);
  checkJudgeable(problem, files);
  checkFileNames(problem, root);
  return problem;
}

/** A validator may have any name, and so may be one of the files that were passed over. */
function unusedFiles({ stressFile, stress, explaining, validator, folder }: Problem, choices: Choice[]): UnusedFile[] {
  const ofValidator = Object.keys(validator?.files ?? {}).map((name) => join(folder, validator?.folder ?? "", name));
  const idle: UnusedFile[] =
    stressFile && !stress && !explaining ? [{ file: stressFile, why: { kind: "no-stress" } }] : [];
  return [...choices.flatMap(({ unused }) => unused), ...idle].filter(({ file }) => !ofValidator.includes(file));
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

function readTasks(root: YamlNode, files: ProblemFiles): Task[] {
  const tasks = KINDS.flatMap((kind) => kind.read.tasks(root, files));
  if (tasks.length > 0) return tasks;
  throw new ProblemError(
    nearest(root, ["functions"]),
    "functions: this key is missing or empty. Add it, with at least one function.",
  );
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

function checkJudgeable(
  { cases, referenceFile, stress, unusedFiles: unused = [] }: Problem,
  files: ProblemFiles,
): void {
  const note = passedOverNote(unused.filter(({ file }) => /^reference\./i.test(basename(file))));
  for (const { name, input, stated, place } of referenceFile ? [] : cases) {
    const lack = kindOfTask(input.task).read.lackOfAnswer(input, stated);
    if (lack) throw new ProblemError(place, `the case "${name}" ${lack}. Add either.${note}`);
  }
  if (cases.length === 0 && !stress) {
    throw new ProblemError(
      { file: files.path("cases.yaml") },
      `there is nothing to judge with. Add cases, or a reference for stress.${note}`,
    );
  }
}

/** The end of a message about a missing file, when there is one that was meant for the job. */
function passedOverNote([first]: UnusedFile[]): string {
  return first ? ` ${whyUnused(first, "en")}` : "";
}
