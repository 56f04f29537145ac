import { existsSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import type { Message, Plugin } from "esbuild";
import { decodeText } from "../../support/encoding.ts";
import { installed } from "../../support/install.ts";
import type { Location, SourceFile, Sources } from "../sources.ts";
import { allFiles } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";

/** JavaScript that runs as the body of a CommonJS function. */
export interface Compiled {
  code: string;
  /** It uses top-level `await`. */
  awaits?: boolean;
  /** The place in the sources for a position in `code`; both count from 1. */
  locate(line: number, column: number): Location | undefined;
}

/** Reads TypeScript in any encoding that editors save. */
const anyEncoding: Plugin = {
  name: "any-encoding",
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: decodeText(await readFile(path)),
      loader: "ts",
    })),
};

/** Puts files, by their absolute paths, in place of whatever is on disk there. */
const inMemory = (files: Map<string, SourceFile>): Plugin => ({
  name: "in-memory",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, resolveDir }) => {
      const whole = resolve(resolveDir, path);
      return files.has(whole) && !existsSync(whole) ? { path: whole } : undefined;
    });
    build.onLoad({ filter: /./ }, ({ path }) => {
      const file = files.get(path);
      return file && { contents: file.text, loader: /\.[mc]?ts$/.test(path) ? "ts" : "js", resolveDir: dirname(path) };
    });
  },
});

/** An instructor's script with all that it imports. `juiz/reference` and `fast-check` need no node_modules. */
export async function bundle(sources: Sources, external: string[] = []): Promise<Compiled | { syntax: SyntaxFault }> {
  const esbuild = await import("esbuild");
  const folder = realpathSync(sources.folder ?? ".");
  const pathOf = ({ name }: SourceFile): string =>
    existsSync(join(folder, name)) ? realpathSync(join(folder, name)) : join(folder, name);
  const files = new Map(allFiles(sources).map((file) => [pathOf(file), file]));
  const nameAt = (path: string): string | undefined => files.get(resolve(installed(), path))?.name;
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [pathOf(sources.entry)],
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
      plugins: [inMemory(files), anyEncoding],
    });
    const [map, code] = [".map", ".js"].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "");
    return { code: code ?? "", locate: lineFinder(map ?? "", (path) => nameAt(decodeURIComponent(path))) };
  } catch (error) {
    const [{ text, location } = { text: "", location: null }] = buildErrors(error);
    const file = location
      ? (nameAt(location.file) ?? relative(folder, resolve(installed(), location.file)))
      : undefined;
    return { syntax: { file, line: location?.line, message: text } };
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
      plugins: [note, anyEncoding],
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

/** `nameOf` gives the source's name for a path in the map, or undefined if it is not among the sources. */
export function lineFinder(sourceMap: string, nameOf: (path: string) => string | undefined): Compiled["locate"] {
  let parsed: SourceMap | undefined;
  return (line, column) => {
    parsed ??= new SourceMap(JSON.parse(sourceMap));
    const entry = parsed.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry)) return undefined;
    const file = nameOf(entry.originalSource);
    return file === undefined ? undefined : { file, line: entry.originalLine + 1 };
  };
}

/** See `Language.importedCode`. The bundler's comments are left out, because they name paths that change when a course is moved. */
export async function importedCode(sources: Sources): Promise<string> {
  const bundled = await bundle(sources, ["fast-check"]);
  return "syntax" in bundled ? bundled.syntax.message : bundled.code.replace(/^\/\/ .*$/gm, "");
}
