import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

/** Follows links even when the path's last parts have yet to be made. */
function real(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = dirname(resolve(path));
  return parent === path ? path : join(real(parent), basename(path));
}

/** The first of the folders that holds the path, or is it. */
export function folderHolding(path: string, folders: string[]): string | undefined {
  const inner = real(path);
  return folders.find((folder) => {
    const outer = real(folder);
    return inner === outer || inner.startsWith(outer.endsWith(sep) ? outer : outer + sep);
  });
}

export function isInside(path: string, folder: string): boolean {
  return folderHolding(path, [folder]) !== undefined;
}
