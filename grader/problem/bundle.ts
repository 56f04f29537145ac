import { readFile, realpath } from "node:fs/promises";
import { SourceMap } from "node:module";
import { basename, relative, resolve } from "node:path";
import type { Message, Plugin } from "esbuild";
import { installed } from "../support/install.ts";
import { decodeText } from "../support/text.ts";
import { ProblemError } from "./problem.ts";

/** JavaScript that runs as the body of a CommonJS function. */
export interface Compiled {
  code: string;
  /** It uses top-level `await`. */
  awaits?: boolean;
  /** The line in the original file for a position in `code`; both count from 1. */
  locate(line: number, column: number): number | undefined;
}

const anyEncoding = (entry: string, source?: string): Plugin => ({
  name: "any-encoding",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const isReplaced = source !== undefined && (await realpath(path)) === (await realpath(entry));
      return { contents: isReplaced ? source : decodeText(await readFile(path)), loader: "ts" };
    });
  },
});

/**
 * An instructor's TypeScript with all that it imports. `juiz/reference` and `fast-check` need no node_modules.
 * `source` stands in for the file's own text.
 */
export async function bundle(file: string, external: string[] = [], source?: string): Promise<Compiled> {
  const esbuild = await import("esbuild");
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [resolve(file)],
      absWorkingDir: installed(),
      // An alias is resolved from the working folder, which is Juiz's own.
      alias: { "juiz/reference": "./reference/index.ts", "fast-check": "fast-check" },
      external,
      bundle: true,
      write: false,
      outfile: "bundle.js",
      format: "cjs",
      platform: "node",
      target: "node20",
      sourcemap: "external",
      sourcesContent: false,
      tsconfigRaw: {},
      logLevel: "silent",
      plugins: [anyEncoding(file, source)],
    });
    const [map, code] = [".map", ".js"].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "");
    return { code: code ?? "", locate: lineFinder(map ?? "", basename(file)) };
  } catch (error) {
    const [{ text, location } = { text: "", location: null }] = buildErrors(error);
    const faulty =
      location && basename(location.file) !== basename(file)
        ? relative(".", resolve(installed(), location.file))
        : file;
    throw new ProblemError({ file: faulty, line: location?.line }, `does not compile: ${text}`);
  }
}

/** The instructor's own files that a script imports, directly or not. It gives those found before any fault. */
export async function importedFiles(file: string): Promise<string[]> {
  const esbuild = await import("esbuild");
  const found: string[] = [];
  const note: Plugin = {
    name: "note",
    setup: (build) => build.onLoad({ filter: /./ }, ({ path }) => void found.push(path)),
  };
  const options = { bundle: true, write: false, preserveSymlinks: true, tsconfigRaw: {} };
  await esbuild
    .build({
      ...options,
      entryPoints: [file],
      packages: "external",
      logLevel: "silent",
      plugins: [note, anyEncoding(file)],
    })
    .catch(buildErrors);
  return found;
}

/** The faults that esbuild found in the source. Any other failure is esbuild's own, and is thrown on. */
export function buildErrors(error: unknown): Message[] {
  const { errors } = error as { errors?: Message[] };
  if (!errors?.length) throw error;
  return errors;
}

export function lineFinder(sourceMap: string, fileName: string): Compiled["locate"] {
  let parsed: SourceMap | undefined;
  return (line, column) => {
    parsed ??= new SourceMap(JSON.parse(sourceMap));
    const entry = parsed.findEntry(line - 1, column - 1);
    return "originalSource" in entry && basename(entry.originalSource) === fileName
      ? entry.originalLine + 1
      : undefined;
  };
}
