// Problems in subfolders are found only where a folder.yaml asks for it. A file does the asking, and not a flag, so that
// every command sees the same problems and none is left out of a grading by a flag that was forgotten.

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { UsageError } from "../messages/errors.ts";
import { ProblemFiles } from "./files.ts";
import { strict } from "./schema.ts";
import { validate } from "./validate.ts";

export const FOLDER_FILE = "folder.yaml";

const folderSchema = strict({ subfolders: z.boolean() });
const UNSEARCHED = /^(\.|node_modules$)/;

export const isProblem = (folder: string): boolean => existsSync(join(folder, "problem.yaml"));
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function searchesSubfolders(folder: string): boolean {
  const files = new ProblemFiles(folder);
  // The file is looked for by name first, because a folder above a problem may be one that cannot be listed.
  const isNamed = [FOLDER_FILE, "folder.yml", `${FOLDER_FILE}.txt`].some((name) => existsSync(files.path(name)));
  return isNamed && files.has(FOLDER_FILE) && validate(folderSchema, files.yaml(FOLDER_FILE)).subfolders;
}

/** A folder, and then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  const path = resolve(folder);
  return dirname(path) === path ? [path] : [path, ...foldersUpFrom(dirname(path))];
}

/**
 * The problems below the folders of `root`, nearest first. Nothing inside a problem is searched. A folder is searched
 * once, however many links lead to it, and no link is followed back up to `root` or above it.
 */
export function* nestedProblems(root: string, mostFolders = Number.POSITIVE_INFINITY): Generator<string> {
  const seen = new Set(foldersUpFrom(realpathSync(root)));
  const waiting = [root];
  for (const folder of waiting) {
    for (const path of foldersIn(folder)) {
      if (isProblem(path)) {
        if (folder !== root) yield path;
      } else if (seen.size < seen.add(realpathSync(path)).size && waiting.length < mostFolders) waiting.push(path);
    }
  }
}

function foldersIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !UNSEARCHED.test(name));
    return names
      .sort()
      .map((name) => join(folder, name))
      .filter(isFolder);
  } catch (error) {
    throw new UsageError((say) => say.usage.cannotRead(folder, (error as NodeJS.ErrnoException).code ?? ""));
  }
}
