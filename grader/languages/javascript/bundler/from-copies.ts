// The quick way to bundle: esbuild's program alone, on copies of a script and of the files that it names.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, parse, relative, resolve, sep } from "node:path";
import { folderHolding } from "../../../sandbox/exposure.ts";
import type { Sandbox } from "../../../sandbox/sandbox.ts";
import { decodeText } from "../../../support/encoding.ts";
import type { SyntaxFault } from "../../syntax-fault.ts";
import { runEsbuild } from "../esbuild.ts";
import { BUNDLE_OPTIONS, type BundleJob, type BundleResult } from "./job.ts";
import { libraries } from "./libraries.ts";

const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]{0,20}["'](\.\.?\/[^"'\n\0]{1,200})["']/g;
const SCRIPT = /\.([mc]?[jt]s|json)$/;
const MOST_COPIED_BYTES = 8 * 2 ** 20;
const NOT_FOUND = /^Could not resolve|\[ignored-dynamic-import\]$/;
const IN_LIBRARY = /\/(fast-check|pure-rand|reference)\//;

/** Undefined if the script needs more than the copies and Juiz's libraries, such as a package of the course's. */
export async function bundleFromCopies(job: BundleJob, sandbox: Sandbox): Promise<BundleResult | undefined> {
  const texts = withNamedFiles(job);
  if (!texts) return undefined;
  // The copies lie in the run's folder as the files lie in the disk's root, so every relative import holds.
  const { root } = parse(job.entry);
  const copyOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const { reference, nodePaths, readable } = libraries();
  const result = await runEsbuild(sandbox, {
    options: {
      ...BUNDLE_OPTIONS,
      ...(job.onlyLists
        ? { packages: "external" }
        : { alias: { "juiz/reference": reference }, external: job.external }),
      // Without this, a `require` inside `try` that finds nothing is passed over in silence.
      logOverride: { "ignored-dynamic-import": "error" },
    },
    input: { path: copyOf(job.entry) },
    files: Object.fromEntries([...texts].map(([path, text]) => [copyOf(path), Buffer.from(text)])),
    env: { NODE_PATH: nodePaths.join(delimiter) },
    readable,
  });
  const read = [...texts.keys()];
  if ("code" in result)
    return isComplete(result) ? { ...result, read, pathOf: (source) => resolve(root, source) } : undefined;
  if (result.faults.some(({ message }) => NOT_FOUND.test(message))) return undefined;
  const fault = result.faults[0] as SyntaxFault;
  return { read, fault: { ...fault, file: fault.file && resolve(root, fault.file) } };
}

/**
 * The job's texts with those of the files that they seem to import, directly or not. It is only a guess, and esbuild
 * tells of any import that it missed. Undefined if a file is a link, whose imports start from its target, or too large.
 */
function withNamedFiles({ texts: given, roots }: BundleJob): Map<string, string> | undefined {
  const texts = new Map(Object.entries(given));
  let room = MOST_COPIED_BYTES;
  for (const [importer, text] of texts) {
    for (const path of namedIn(text, dirname(importer))) {
      const size = texts.has(path) ? undefined : fileSize(path);
      if (size === undefined || !folderHolding(path, roots)) continue;
      room -= size;
      if (room < 0 || realpathSync(path) !== path) return undefined;
      texts.set(path, decodeText(readFileSync(path)));
    }
  }
  return texts;
}

function namedIn(text: string, folder: string): string[] {
  return Array.from(text.matchAll(RELATIVE_IMPORT), ([, name = ""]) => resolve(folder, name))
    .flatMap((path) => [path, `${path}.ts`, `${path}.js`, path.replace(/js$/, "ts")])
    .filter((path) => SCRIPT.test(path));
}

/** Undefined unless there is a plain file at the path. */
function fileSize(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/** False for an import by a pattern, which saw only the copies, and if an unconfined esbuild found other packages. */
function isComplete({ code, map }: { code: string; map: string }): boolean {
  const { sources }: { sources: string[] } = JSON.parse(map);
  return !code.includes("__glob(") && sources.every((path) => !path.startsWith("../") || IN_LIBRARY.test(path));
}
