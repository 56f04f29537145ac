// Refuses a place that cannot be written before the work starts, and not once its results are ready.
import { existsSync, lstatSync, mkdtempSync, rmdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "../messages/errors.ts";

/**
 * Checks that files can be made in a folder, or that the folder can be made. It tries and leaves nothing behind, since
 * permissions alone do not tell of a disk that is read-only or full.
 */
export function requireWritableFolder(folder: string): void {
  try {
    rmdirSync(mkdtempSync(join(nearestExisting(folder), ".juiz-")));
  } catch (error) {
    throw cannotWrite(folder, (error as NodeJS.ErrnoException).code ?? "");
  }
}

/** Checks the folder of a file that is to be replaced whole, and that no folder has the file's name. */
export function requireWritableFile(file: string): void {
  requireWritableFolder(dirname(file));
  if (existsSync(file) && statSync(file).isDirectory()) throw cannotWrite(file, "EISDIR");
}

function nearestExisting(path: string): string {
  const parent = dirname(resolve(path));
  return parent === resolve(path) || lstatSync(path, { throwIfNoEntry: false }) ? path : nearestExisting(parent);
}

function cannotWrite(path: string, code: string): UsageError {
  return new UsageError((say) => say.usage.cannotWrite(path, code));
}
