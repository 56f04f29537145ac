// Bundles a problem's own script with all that it imports. `juiz/reference` and `fast-check` need no node_modules.

import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { allFiles, IMPORT_FENCE, type Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { bundleFromCopies } from "./bundler/from-copies.ts";
import { bundleInPlace } from "./bundler/in-place.ts";
import type { BundleJob, BundleResult } from "./bundler/job.ts";
import { type Compiled, lineFinder } from "./compiled.ts";

/** `external` are packages to leave out. */
export async function bundle(
  sources: Sources,
  sandbox: Sandbox,
  external: string[] = [],
): Promise<Compiled | { syntax: SyntaxFault }> {
  const folder = realpathSync(sources.folder ?? ".");
  const pathOf = (name: string): string =>
    existsSync(join(folder, name)) ? realpathSync(join(folder, name)) : join(folder, name);
  const names = new Map(allFiles(sources).map(({ name }) => [pathOf(name), name]));
  const result = await runJob({ ...jobFor(sources, pathOf), external }, sandbox);
  if ("fault" in result) {
    const { file } = result.fault;
    return { syntax: { ...result.fault, file: file && (names.get(file) ?? relative(folder, file)) } };
  }
  const nameOf = (source: string): string | undefined => names.get(result.pathOf(decodeURIComponent(source)));
  return { code: result.code, locate: lineFinder(result.map, nameOf) };
}

/** The paths of a script and of the files that it imports, directly or not, but for packages. A fault cuts it short. */
export async function importedFiles(sources: Sources, sandbox: Sandbox): Promise<string[]> {
  const job = jobFor(sources, (name) => resolve(sources.folder ?? ".", name));
  return (await runJob({ ...job, onlyLists: true }, sandbox)).read;
}

/** See `Language.importedCode`. It drops the bundler's comments, because their paths change when a course is moved. */
export async function importedCode(sources: Sources, sandbox: Sandbox): Promise<string> {
  const bundled = await bundle(sources, sandbox, ["fast-check"]);
  return "syntax" in bundled ? bundled.syntax.message : bundled.code.replace(/^\/\/ .*$/gm, "");
}

function jobFor(sources: Sources, pathOf: (name: string) => string): BundleJob {
  const entry = pathOf(sources.entry.name);
  const texts = Object.fromEntries(allFiles(sources).map(({ name, text }) => [pathOf(name), text]));
  return { entry, texts, roots: sources.importRoots ?? [importRoot(dirname(entry))], external: [] };
}

function importRoot(folder: string): string {
  return folder === dirname(folder) || existsSync(join(folder, IMPORT_FENCE)) ? folder : importRoot(dirname(folder));
}

async function runJob(job: BundleJob, sandbox: Sandbox): Promise<BundleResult> {
  return (await bundleFromCopies(job, sandbox)) ?? bundleInPlace(job, sandbox);
}
