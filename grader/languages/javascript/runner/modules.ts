import { posix } from "node:path";
import { compileFunction } from "node:vm";
import { FILENAME } from "./errors.ts";

/** The files of a program that has several. */
export interface Linked {
  /** The name of the file that the runner loads itself. */
  entry: string;
  files: LinkedFile[];
}

export interface LinkedFile {
  name: string;
  /** The body of a CommonJS function. */
  code: string;
  /** Added to its line numbers, so that a line in a stack trace tells which file it is in. */
  lineOffset: number;
}

type Require = (name: string) => unknown;
type Module = { exports: unknown };

const ENDINGS = ["", ".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".json", "/index.js", "/index.ts"];

/** The entry's `require`. It runs each of the program's files at most once, and leaves other names to `requireOutside`. */
export function linkedRequire(linked: Linked | undefined, main: Module, requireOutside: Require): Require {
  if (!linked) return requireOutside;
  const files = new Map(linked.files.map((file) => [file.name, file]));
  const modules = new Map([[linked.entry, main]]);

  const run = ({ name, code, lineOffset }: LinkedFile): Module => {
    const module = { exports: {}, parent: main };
    modules.set(name, module);
    // The file gets a function of its own, so that it may declare a `module` or an `exports`.
    const outer = compileFunction(
      `return function () {\n${code}\n};`,
      ["module", "exports", "require", "__filename", "__dirname"],
      { filename: FILENAME, lineOffset: lineOffset - 1 },
    );
    const require = Object.assign(requireFrom(name), { main });
    outer(module, module.exports, require, `/${name}`, posix.dirname(`/${name}`)).call(module.exports);
    return module;
  };

  const requireFrom =
    (importer: string): Require =>
    (wanted) => {
      const name = namesFor(wanted, importer).find((one) => modules.has(one) || files.has(one));
      if (name === undefined) return requireOutside(wanted);
      return (modules.get(name) ?? run(files.get(name) as LinkedFile)).exports;
    };

  return requireFrom(linked.entry);
}

/** The files that a relative import may mean, best first. TypeScript imports `calc.ts` as `./calc.js`. */
export function namesFor(wanted: string, importer: string): string[] {
  if (!/^\.\.?(\/|$)/.test(wanted)) return [];
  const path = posix.join(posix.dirname(importer), wanted);
  return [...ENDINGS.map((ending) => posix.normalize(path + ending)), path.replace(/js$/, "ts")];
}
