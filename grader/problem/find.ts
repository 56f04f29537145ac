import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../messages/errors.ts";
import { closest } from "../support/text.ts";
import { FOLDER_FILE, isFolder, isProblem, nestedProblems, searchesSubfolders } from "./subfolders.ts";

export const DEFAULT_PROBLEMS = "problems";

/** Bounds a search that only serves an error's advice, since `--problems` may be any folder at all. */
const MOST_FOLDERS_FOR_ADVICE = 300;

/** The folders of the problems in a folder, by id. A folder that is itself a problem gives just that one. */
export function listProblems(problems: string): string[] {
  if (isProblem(problems)) return [problems];
  const folders = [...problemsById(problems).values()].map(onlyFolder);
  if (folders.length > 0) return folders;
  throw unsearchedError(problems) ?? new UsageError((say) => say.usage.noProblems(problems));
}

/** The folder of a problem, given that folder or its id under `problems`. */
export function findProblem(name: string, problems: string = DEFAULT_PROBLEMS): string {
  if (basename(name) === "problem.yaml" && existsSync(name)) return dirname(name);
  if (isProblem(name)) return name;
  const withId = searchesSubfolders(problems) && problemsById(problems).get(name.normalize());
  if (withId) return onlyFolder(withId);
  if (isProblem(join(problems, name))) return join(problems, name);
  const unsearched = unsearchedError(problems, (id) => id === name.normalize());
  if (unsearched) throw unsearched;
  // A folder that lacks problem.yaml is still the one meant, and loading it says what is missing.
  const found = [name, join(problems, name)].find(isFolder);
  if (found) return found;
  const suggestion = closest(name, [...problemsById(problems).keys()]);
  throw new UsageError((say) => say.usage.noSuchProblem(name, problems, suggestion));
}

/** Every folder that has each id, in the order of the ids. Links to one folder count once. */
export function problemsById(problems: string): Map<string, string[]> {
  if (!isFolder(problems)) return new Map();
  const direct = readdirSync(problems)
    .map((name) => join(problems, name))
    .filter(isProblem);
  const all = [...direct, ...(searchesSubfolders(problems) ? nestedProblems(problems) : [])];
  const byId = new Map<string, string[]>();
  for (const folder of all.sort(byName)) {
    const others = byId.get(idOf(folder)) ?? [];
    if (!others.some((other) => realpathSync(other) === realpathSync(folder)))
      byId.set(idOf(folder), [...others, folder]);
  }
  return byId;
}

/** Says how to ask for subfolders, if a wanted problem lies in one that is not searched. */
export function unsearchedError(problems: string, isWanted = (_id: string) => true): UsageError | undefined {
  const folder = firstUnsearched(problems, (one) => isWanted(idOf(one)));
  return folder ? new UsageError((say) => say.usage.inSubfolder(folder, join(problems, FOLDER_FILE))) : undefined;
}

function firstUnsearched(problems: string, isWanted: (folder: string) => boolean): string | undefined {
  if (!isFolder(problems) || isProblem(problems) || searchesSubfolders(problems)) return undefined;
  try {
    for (const folder of nestedProblems(problems, MOST_FOLDERS_FOR_ADVICE)) if (isWanted(folder)) return folder;
  } catch (error) {
    // A folder that cannot be read only costs the advice.
    if (!(error instanceof UsageError)) throw error;
  }
  return undefined;
}

/** A wanted problem in a subfolder, unless a folder.yaml shows that somebody has decided about subfolders. */
export function overlookedProblem(problems: string, isWanted: (folder: string) => boolean): string | undefined {
  return existsSync(join(problems, FOLDER_FILE)) ? undefined : firstUnsearched(problems, isWanted);
}

/** Refuses a new problem whose id one in a subfolder has already. */
export function refuseTakenId(id: string, problems: string): void {
  const [folder] = problemsById(problems).get(id.normalize()) ?? [];
  if (folder && !existsSync(join(problems, id))) throw new UsageError((say) => say.newProblem.exists(folder));
}

export function repeatedIdError(folders: string[]): UsageError {
  return new UsageError((say) => say.usage.repeatedId(idOf(folders[0] ?? ""), folders.join(", ")));
}

function onlyFolder(folders: string[]): string {
  if (folders.length > 1) throw repeatedIdError(folders);
  return folders[0] as string;
}

export function idOf(folder: string): string {
  return basename(folder).normalize();
}

function byName(one: string, other: string): number {
  return Number(basename(one) > basename(other)) - Number(basename(one) < basename(other));
}
