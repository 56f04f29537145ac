import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { ownSources } from "../../judge/problem-program.ts";
import { importedFiles } from "../../languages/javascript/bundle.ts";
import { courseSettingsFolder, LANGUAGES_FILE } from "../../problem/language-settings.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { sha256 } from "../../support/text.ts";

/** A problem's files at one moment: all that another machine needs to judge it. */
export interface Snapshot {
  problem: string;
  /** Of the names and the contents. */
  hash: string;
  /** By path from the folder of problems. */
  files: Map<string, Buffer>;
}

const MAX_BYTES = 512 * 2 ** 20;
const MAX_DEPTH = 10;
/** What tools and editors leave beside a problem. */
const CLUTTER = /^(\..*|node_modules|__pycache__|.*~|#.*#)$/;
const SCRIPT = /\.[mc]?[jt]s$/;

/** Its own files, the course's, and those that its scripts import from beside it. */
export async function pathsOf(folder: string, sandbox: Sandbox): Promise<string[]> {
  const parent = dirname(resolve(folder));
  const own = await filesUnder(resolve(folder), 0);
  // Solutions are left out, because they are judged as students' files, which import nothing from disk.
  const scripts = own.filter((path) => SCRIPT.test(path) && !path.startsWith(resolve(folder, "solutions") + sep));
  const imported = (await inParallel(scripts, 1, (path) => importedFiles(ownSources(path), sandbox))).flat();
  const course = courseFiles(folder).filter(existsSync);
  return [...new Set([...own, ...course, ...imported.filter((path) => path.startsWith(parent + sep))])].sort();
}

/** `paths` are those that `pathsOf` gave. */
export async function takeSnapshot(folder: string, paths: string[]): Promise<Snapshot> {
  const files = new Map<string, Buffer>();
  const course = courseFiles(folder);
  let bytes = 0;
  for (const path of paths) {
    bytes += (await stat(path)).size;
    if (bytes > MAX_BYTES)
      throw new ProblemError({ file: folder }, "holds over 512 MB. Move out what the problem does not need.");
    // A copy has no folders above its own, so the course's settings go beside the problem, wherever they were.
    const name = course.includes(path) ? basename(path) : relative(dirname(resolve(folder)), path);
    files.set(name.replaceAll(sep, "/"), await readFile(path));
  }
  return snapshotOf(basename(resolve(folder)), files);
}

export function snapshotOf(problem: string, files: Snapshot["files"]): Snapshot {
  return { problem, hash: sha256(JSON.stringify([problem, manifestOf(files)])), files };
}

export function manifestOf(files: Snapshot["files"]): Record<string, string> {
  return Object.fromEntries([...files].map(([path, data]) => [path, sha256(data)]));
}

/** Changes when a file is added, removed or saved, and costs no reading. */
export async function stampOf(folder: string, paths: string[]): Promise<string> {
  const all = [...new Set([...(await filesUnder(resolve(folder), 0)), ...courseFiles(folder), ...paths])].sort();
  const stats = await Promise.all(all.map((path) => stat(path).catch(() => undefined)));
  return JSON.stringify(all.map((path, index) => [path, stats[index]?.ctimeMs, stats[index]?.size]));
}

function courseFiles(folder: string): string[] {
  const course = courseSettingsFolder(folder);
  return course === undefined ? [] : [join(course, LANGUAGES_FILE)];
}

async function filesUnder(folder: string, depth: number): Promise<string[]> {
  const names = depth < MAX_DEPTH ? (await readdir(folder)).filter((name) => !CLUTTER.test(name)) : [];
  const found = names.map(async (name) => {
    const path = join(folder, name);
    const stats = await stat(path).catch(() => undefined);
    return stats?.isDirectory() ? filesUnder(path, depth + 1) : stats?.isFile() ? [path] : [];
  });
  return (await Promise.all(found)).flat();
}
