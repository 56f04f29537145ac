import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../messages/errors.ts";
import { closest } from "../support/text.ts";

export const DEFAULT_PROBLEMS = "problems";

const isProblem = (folder: string): boolean => existsSync(join(folder, "problem.yaml"));
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The folders of the problems in a folder, by id. A folder that is itself a problem gives just that one. */
export function listProblems(problems: string): string[] {
  if (isProblem(problems)) return [problems];
  const folders = problemIds(problems).map((id) => join(problems, id));
  if (folders.length === 0) throw new UsageError((say) => say.usage.noProblems(problems));
  return folders;
}

/** The folder of a problem, given that folder or its id under `problems`. */
export function findProblem(name: string, problems: string = DEFAULT_PROBLEMS): string {
  if (basename(name) === "problem.yaml" && existsSync(name)) return dirname(name);
  const candidates = [name, join(problems, name)];
  // A folder that lacks problem.yaml is still the one meant, and loading it says what is missing.
  const found = candidates.find(isProblem) ?? candidates.find(isFolder);
  if (found) return found;
  const suggestion = closest(name, problemIds(problems));
  throw new UsageError((say) => say.usage.noSuchProblem(name, problems, suggestion));
}

export function problemIds(problems: string): string[] {
  if (!isFolder(problems)) return [];
  return readdirSync(problems)
    .filter((name) => isProblem(join(problems, name)))
    .sort();
}
