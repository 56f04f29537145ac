import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  const found = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return found ? folder : findRoot(dirname(folder));
}

// The root is the nearest folder with a package.json, which is the same from the source and from the bundle.
const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with Juiz. */
export function installed(...parts: string[]): string {
  return join(root, ...parts);
}

export const VERSION: string = JSON.parse(readFileSync(installed("package.json"), "utf8")).version;

/** Changes with any of Juiz's own code or packages. */
export function buildStamp(): string {
  return readFileSync(installed("dist/stamp"), "utf8");
}
