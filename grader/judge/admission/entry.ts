// Which of several files is the one that is run or called.
import { posix } from "node:path";
import type { Language } from "../../languages/language.ts";
import { allowedLanguages, languageOfFile } from "../../languages/languages.ts";
import { commonFolder, folderOf, foldersUpFrom, relativeTo } from "../../languages/linking.ts";
import { isProvided } from "../../languages/provided.ts";
import type { Problem } from "../../problem/problem.ts";
import { isCopyOfPrelude, isLeftover, isMain, isTest, namedProblem, originalOf } from "./file-names.ts";
import { givenFor } from "./given.ts";
import { neededFiles } from "./needed.ts";
import { byMerits, namesDefined, type PoolFile, symbolsOf, tasksDefined } from "./pool.ts";

/** How many files are asked what they need, which takes a search for each. */
export const MOST_CONTENDERS = 10;

/** Picks the entry among at least one file. docs/several-files.md states the rule. How well a file scores plays no part. */
export function chooseEntry(pool: PoolFile[], problem: Problem): PoolFile {
  const top = commonFolder(pool.map(({ name }) => folderOf(name)));
  const paths = new Set(pool.map(({ name }) => name));
  const byNameAndText = (file: PoolFile): (number | boolean)[] => {
    const path = relativeTo(top, file.name);
    const language = takenLanguage(file.name, problem);
    return [
      language ? 2 : Number(languageOfFile(file.name, problem) !== undefined),
      !isCopyOfProvided(file.name, problem),
      language !== undefined && file.text.trim() !== "",
      language ? Math.min(fitness(file, language, problem), 1) : 0,
      !isLeftover(path),
      language ? fitness(file, language, problem) : 0,
      !paths.has(originalOf(file.name) ?? "") || posix.parse(path).name === problem.id,
      namedProblem(posix.basename(path), [problem]) !== undefined,
      !isTest(path),
      isMain(path),
    ];
  };
  const depth = ({ name }: PoolFile): number => -name.split("/").length;
  const contenders = byMerits(pool, (file) => [...byNameAndText(file), depth(file)]).slice(0, MOST_CONTENDERS);
  const size = (file: PoolFile): number => {
    const language = takenLanguage(file.name, problem);
    return language ? neededFiles(file, pool, language, problem).files.length : 0;
  };
  return byMerits(contenders, (file) => [...byNameAndText(file), size(file)])[0] as PoolFile;
}

/** A file's language, if the problem takes it. */
export function takenLanguage(name: string, problem: Problem): Language | undefined {
  const language = languageOfFile(name, problem);
  return language && allowedLanguages(problem).includes(language) ? language : undefined;
}

/** Whether the end of a path is the name of one of the problem's provided files, or of its prelude. */
export function isCopyOfProvided(path: string, problem: Problem): boolean {
  return (
    isCopyOfPrelude(path, problem) ||
    foldersUpFrom(folderOf(path)).some((folder) => isProvided(problem, relativeTo(folder, path)))
  );
}

/** How much of what the problem runs or calls a file has. It is zero for a file that has none of it. */
export function fitness(file: PoolFile, language: Language, problem: Problem): number {
  const { callers, runsEntry } = givenFor(problem, language);
  if (runsEntry) return Number(symbolsOf(file, language).isRunnable);
  const called = new Set(
    callers.flatMap((caller) => {
      const { defines = [] } = symbolsOf(caller, language);
      const words = language.codeOnly(caller.text).match(/[\p{L}\p{N}_$]+/gu) ?? [];
      return words.filter((word) => word !== "main" && !defines.includes(word));
    }),
  );
  const defined = called.size === 0 ? [] : [...namesDefined(file, language)].filter((name) => called.has(name));
  return new Set([...tasksDefined(file, language, problem), ...defined]).size;
}
