import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { listingOf } from "../judge/admission/listing.ts";
import type { Judge } from "../judge/judge.ts";
import { languageOfFile } from "../languages/languages.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import { idOf, listProblems, overlookedProblem, unsearchedError } from "../problem/find.ts";
import type { Problem } from "../problem/problem.ts";
import { FOLDER_FILE } from "../problem/subfolders.ts";
import { isInside } from "../sandbox/exposure.ts";
import { buildStamp } from "../support/install.ts";
import { sha256 } from "../support/text.ts";
import { Batch, type BatchOptions, type Workers } from "./batch.ts";
import { ResultCache } from "./cache.ts";
import { computeGrades, loadOverrides } from "./grades/compute.ts";
import { type Course, loadCourse } from "./grades/course.ts";
import { UnknownProblem } from "./grades/names.ts";
import { type Intake, type Student, submissionOf } from "./intake/intake.ts";
import { type IntakeOptions, takeIn } from "./intake/take-in.ts";
import { caughtByStress, groupMistakes } from "./mistakes.ts";
import type { ClassResults, SourceOf, StudentResult } from "./results.ts";
import type { SimilarPair } from "./similarity/pair.ts";
import { findSimilar, similarityKey } from "./similarity/similarity.ts";
import { Teammates } from "./similarity/teammates.ts";

export interface ClassOptions extends BatchOptions, Pick<IntakeOptions, "roster" | "teams" | "gradebookRows"> {
  /** The path of a course file. Default: course.yaml beside the folder of problems, if there is one. */
  course?: string;
  /** The path of an overrides file. */
  overrides?: string;
  /** Where the results and reports go. */
  out?: string;
  /** A folder for results between runs. Default: `.cache` in `out`. One inside the submissions is not used. */
  cache?: string;
  /** Judges everything again, whatever the cache holds. */
  refresh?: boolean;
  /** Default: true. */
  similarity?: boolean;
  /** Told of what went wrong without changing any grade. */
  onWarning?(message: string): void;
}

/** Grades a class, and lets `use` read the results and the students' code while their archive is open. */
export async function gradeClass<Answer>(
  judge: Judge,
  submissions: string,
  problemsFolder: string,
  options: ClassOptions,
  use: (graded: ClassResults, sourceOf: SourceOf) => Promise<Answer>,
  workers?: Workers,
): Promise<Answer> {
  const { course, problems } = loadAssignment(problemsFolder, options.course);
  const overrides = loadOverrides(options.overrides);
  const ours = [options.out, options.cache].filter((path) => path !== undefined);
  const intake = await takeIn(submissions, problems, {
    ...options,
    ignore: [...ours, ...problems.map(({ folder }) => folder)],
  });
  try {
    const { students, files, unmatched } = intake;
    // Asking a compiler for its folders takes time, so only those that the class needs are asked.
    const languages = [
      ...new Set(
        files.flatMap(
          ({ file, problem }) =>
            languageOfFile(
              file,
              problems.filter(({ id }) => id === problem),
            ) ?? [],
        ),
      ),
    ];
    for (const path of [submissions, ...ours, ...problems.map(({ folder }) => folder)])
      await judge.refuseIfReadable(path, languages);
    warnOfUnpaired(intake, options);
    warnOfNested(problemsFolder, problems, [submissions, ...ours], options);
    // Grades are first computed with no results, so that a slip in the course's files is told before the class is
    // judged.
    computeGrades(students, [], course, overrides);
    const cache = cacheFor(submissions, options);
    const results = await new Batch(judge, options, cache, workers).run(files, problems);
    const sourceOf = sourceReader(intake, problems);
    const graded: ClassResults = {
      schema: 1,
      problems: problems.map(({ id, title }) => ({ id, title })),
      students,
      results,
      unmatched,
      mistakes: groupMistakes(results),
      caughtByStress: caughtByStress(results),
      similarity:
        options.similarity === false
          ? []
          : await similarPairs(results, students, sourceOf, problems, judge, options, cache).catch((error) =>
              skipSimilarity(error, options),
            ),
      ...computeGrades(students, results, course, overrides, intake.holds),
    };
    return await use(graded, sourceOf);
  } finally {
    await intake.close();
    await Promise.all(problems.map((problem) => judge.forget(problem)));
  }
}

async function similarPairs(
  all: StudentResult[],
  students: Student[],
  sourceOf: SourceOf,
  problems: Problem[],
  { sandbox }: Judge,
  { onWarning, lang = "en" }: ClassOptions,
  cache?: ResultCache,
): Promise<SimilarPair[]> {
  const teammates = new Teammates(students);
  const results = teammates.oneCopyEach(all);
  const key = sha256(buildStamp() + (await similarityKey(results, problems)));
  const known = cache?.get<SimilarPair[]>(key);
  if (known) return teammates.withoutOwnPairs(known);
  const skipped: string[] = [];
  const pairs = await findSimilar(results, sourceOf, problems, sandbox, (student, id) =>
    skipped.push(`${student} (${id})`),
  );
  // The pairs are not cached when files were skipped, because a machine that is less busy may manage them next time.
  if (skipped.length > 0) onWarning?.(catalogue(lang).report.notCompared(skipped.join(", ")));
  else cache?.set(key, pairs);
  return teammates.withoutOwnPairs(pairs);
}

function warnOfUnpaired({ unlisted, unknownTeams }: Intake, { onWarning, lang = "en" }: ClassOptions): void {
  const { report } = catalogue(lang);
  const named = (students: Student[]): string =>
    students.map(({ id, name }) => (name && name !== id ? `${name} (${id})` : id)).join(", ");
  if (unlisted.length > 0) onWarning?.(report.notOnRoster(named(unlisted)));
  if (unknownTeams.length > 0) onWarning?.(report.unknownTeams(named(unknownTeams)));
}

/** A copy of a graded problem, such as its pack, is no news. Nor is whatever lies in the `others` folders. */
function warnOfNested(
  root: string,
  graded: Problem[],
  others: string[],
  { onWarning, lang = "en" }: ClassOptions,
): void {
  const nested = overlookedProblem(
    root,
    (folder) => !graded.some(({ id }) => id === idOf(folder)) && !others.some((other) => isInside(folder, other)),
  );
  if (nested) onWarning?.(catalogue(lang).report.nestedNotGraded(nested, join(root, FOLDER_FILE)));
}

function skipSimilarity(error: unknown, { onWarning, lang = "en" }: ClassOptions): SimilarPair[] {
  onWarning?.(catalogue(lang).report.similarityFailed(String(error)));
  return [];
}

function loadAssignment(problemsFolder: string, courseFile?: string): { course: Course; problems: Problem[] } {
  const folders = new Map(
    listProblems(problemsFolder).map((folder) => [basename(resolve(folder)).normalize(), folder]),
  );
  const course = courseOf(problemsFolder, [...folders.keys()], courseFile);
  return { course, problems: course.problems.map((id) => loadProblem(folders.get(id) ?? id)) };
}

function courseOf(problemsFolder: string, ids: string[], courseFile?: string): Course {
  const beside = join(dirname(resolve(problemsFolder)), "course.yaml");
  try {
    return loadCourse(courseFile ?? (existsSync(beside) ? beside : undefined), ids);
  } catch (error) {
    if (!(error instanceof UnknownProblem)) throw error;
    throw unsearchedError(problemsFolder, (id) => id === error.id) ?? error;
  }
}

/** Undefined when there is no cache, or when a student could have filled it. */
export function cacheFolder(
  submissions: string,
  { out, cache = out && join(out, ".cache") }: ClassOptions,
): string | undefined {
  return cache === undefined || isInside(cache, submissions) ? undefined : cache;
}

function cacheFor(submissions: string, options: ClassOptions): ResultCache | undefined {
  const folder = cacheFolder(submissions, options);
  return folder === undefined ? undefined : new ResultCache(folder, !options.refresh);
}

function sourceReader({ files }: Intake, problems: Problem[]): SourceOf {
  const byPlace = new Map(files.map((file) => [`${file.student}\n${file.problem}`, file]));
  return async ({ student, problem: id }) => {
    const handed = byPlace.get(`${student}\n${id}`);
    const problem = problems.find((one) => one.id === id);
    const submission = handed && (await submissionOf(handed).catch(() => undefined));
    return submission && problem ? listingOf(submission, problem) : "";
  };
}
