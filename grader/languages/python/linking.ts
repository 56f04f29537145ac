import { posix } from "node:path";
import {
  type CodeFile,
  dottedEndings,
  folderOf,
  foldersUpFrom,
  type Import,
  type Linking,
  type Project,
} from "../linking.ts";
import { reading } from "./reading.ts";

/** `import a.b` has no names. `from ..a import b, c` has a level of two. */
interface Statement {
  level: number;
  module: string[];
  names: string[];
}

const NAME = String.raw`[\p{L}\p{N}_]+`;
const IMPORT =
  /(?:^|[;:])[ \t]{0,200}(?:from[ \t]*(\.*)[ \t]?([\p{L}\p{N}_.]*)[ \t]+)?import\b(?:[ \t]?\(([^()]*)|([^;\n]*))/gmu;
const IMPORT_BY_TEXT = /\b(?:import_module|__import__)\(\s?["']([\w.]+)["']/g;
const EXPORTED = /^__all__ ?= ?[[(]([\w\s"',]*)/m;
const MAIN_BLOCK = /^if[ (]+__name__ ?== *\)?:.*(?:\n(?:[ \t].*)?$)*/gm;
const DEFINITION = new RegExp(String.raw`^(?:(?:async[ \t]+)?def[ \t]+|class[ \t]+|(?=${NAME} ?[=:]))(${NAME})`, "gmu");
/** Matches a line outside any function that is more than a definition, an import or a constant. */
const ACTION = new RegExp(
  String.raw`^(?:(?:if|for|while|try|with|match)\b|${NAME}(?:\.${NAME})* ?\(|(?!def |async |class )\S.*\b(?:input|print|stdin)\b)`,
  "mu",
);

/** The library's modules whose names students also give to files of their own. */
const LIBRARY = new Set(
  `abc array ast base64 bisect calendar cmath cmd code collections copy csv dataclasses datetime decimal difflib doctest
  email enum fileinput fractions functools glob graphlib hashlib heapq html http inspect io itertools json keyword locale
  logging math matplotlib numbers numpy operator os pandas pathlib pickle platform pprint profile queue random re scipy
  secrets select signal socket statistics string struct sys textwrap threading time timeit token tokenize trace turtle
  types typing unicodedata unittest uuid warnings wave`.split(/\s+/),
);

export const linking: Linking = {
  symbols({ text }) {
    const code = reading.codeOnly(text);
    return { locals: definedIn(code), isRunnable: ACTION.test(code) };
  },
  reach: ({ name }) => ({ modules: dottedEndings(name.replace(/(\/__init__)?\.py$/, "")) }),
  imports(file, project) {
    const whole = reading.codeOnly(file.text).replaceAll("\\\n", " ");
    const code = project.isEntryRun && file.name === project.entry ? whole : whole.replace(MAIN_BLOCK, "");
    const roots = rootsOf(project, code);
    return statementsIn(code, file).flatMap((statement) => {
      if (statement.level > 0) return relativeImport(statement, file, project);
      const found = roots.map((root) => modulesAt(root, statement, project)).find((some) => some.length > 0) ?? [];
      return meansLibrary(statement, code, project.files.get(found[0]?.path ?? "")) ? [] : found;
    });
  },
};

function definedIn(code: string): string[] {
  return Array.from(code.matchAll(DEFINITION), ([, name = ""]) => name);
}

function statementsIn(code: string, { name, text }: CodeFile): Statement[] {
  const written = [...code.matchAll(IMPORT)].flatMap(([, dots, module = "", inBrackets, onLine]): Statement[] => {
    const names = (inBrackets ?? onLine ?? "").split(",").map((item) => item.trim().split(/\s/)[0] ?? "");
    if (dots === undefined) return names.map((one) => ({ level: 0, module: one.split("."), names: [] }));
    return [{ level: dots.length, module: module.split(".").filter(Boolean), names: names.filter(Boolean) }];
  });
  const byText = Array.from(text.matchAll(IMPORT_BY_TEXT), ([, module = ""]) => module.split("."));
  // `from package import *` imports the modules that the package lists in `__all__`.
  const exported = posix.basename(name) === "__init__.py" ? EXPORTED.exec(text)?.[1]?.match(/\w+/g) : undefined;
  const statements = [
    ...written,
    ...byText.map((module) => ({ level: 0, module, names: [] })),
    ...(exported ? [{ level: 1, module: [], names: exported }] : []),
  ];
  return [...new Map(statements.map((one) => [JSON.stringify(one), one])).values()];
}

/** The entry's folder, then those around it, which an IDE adds. A file that changes `sys.path` may mean any folder. */
function rootsOf({ entry, files }: Project, code: string): string[] {
  const anywhere = /\bsys\.path\b/.test(code) ? [...files.keys()].map(folderOf) : [];
  return [...new Set([...foldersUpFrom(folderOf(entry)), ...anywhere])];
}

function relativeImport(statement: Statement, { name }: CodeFile, project: Project): Import[] {
  const folder = foldersUpFrom(folderOf(name))[statement.level - 1];
  if (folder === undefined) return [];
  return modulesAt(folder, statement, project).map(({ path }) => ({ path, from: folderOf(folder) }));
}

/** The files that a statement runs: each package on the way to the module, the module, and those named from it. */
function modulesAt(root: string, { module, names }: Statement, { files }: Project): Import[] {
  const way = module.slice(0, 20).map((_, index) => module.slice(0, index + 1));
  return [...way, ...names.map((name) => [...module, name])].flatMap((parts) => {
    const stem = posix.join(root, ...parts);
    const path = [`${stem}/__init__.py`, `${stem}.py`].find((one) => files.has(one));
    return path ? { path, from: root } : [];
  });
}

/** Whether a file only happens to have the name of a library's module, as the answer to an exercise `random` would. */
function meansLibrary({ module: [top = "", ...below], names }: Statement, code: string, file?: CodeFile): boolean {
  if (!file || !LIBRARY.has(top) || posix.basename(file.name) !== `${top}.py`) return false;
  if (below.length > 0) return true;
  const own = new Set(definedIn(reading.codeOnly(file.text)));
  const members = Array.from(code.matchAll(new RegExp(String.raw`\b${top}\.(\w+)`, "g")), ([, name = ""]) => name);
  const wanted = names.length > 0 ? names : members;
  if (wanted[0] === "*") return !(code.match(/\b\w+(?=\()/g) ?? []).some((name) => own.has(name)) || own.has("main");
  return wanted.length === 0 || !wanted.every((name) => own.has(name));
}
