// The files that were handed in, as one language sees them.
import { posix } from "node:path";
import type { Language } from "../../languages/language.ts";
import { languageOfFile, languagesOf } from "../../languages/languages.ts";
import { type CodeFile, commonFolder, folderOf, relativeTo, type Symbols } from "../../languages/linking.ts";
import type { Problem } from "../../problem/problem.ts";
import { camelCase, topLevelSignatures } from "../../problem/signature.ts";
import { sum } from "../../support/arithmetic.ts";
import { decodeText } from "../../support/encoding.ts";
import { isLeftover, safePath } from "./file-names.ts";

/** A student's file. Its name gives the language. */
export interface SubmittedFile {
  /** Among several files it is a path, such as `src/shapes/Circle.java`. */
  filename: string;
  /** Bytes may be in any encoding that editors save. */
  source: string | Uint8Array;
}

/** A file that may become part of a program. */
export interface PoolFile extends CodeFile {
  submitted: SubmittedFile;
  /** In a class, it is named for another problem or lies in that problem's folder. */
  isForeign?: boolean;
}

/** The most code that is searched for a submission's program. */
export const MOST = { files: 200, bytes: 4 * 2 ** 20 };
const MOST_IMPORTED_BYTES = 50_000;

type Configured = Pick<Problem, "languageSettings">;

const texts = new WeakMap<SubmittedFile, string>();
const symbols = new WeakMap<object, Map<string, Symbols>>();

export function isTooMuch(sizes: number[]): boolean {
  return sizes.length > MOST.files || sum(sizes) > MOST.bytes;
}

/** All of the files if they are within the limits. Otherwise, not those that tools made, such as Doxygen's scripts. */
export function withoutExcess<File>(files: File[], factsOf: (file: File) => { name: string; bytes: number }): File[] {
  const facts = files.map(factsOf);
  if (!isTooMuch(facts.map(({ bytes }) => bytes))) return files;
  const top = commonFolder(facts.map(({ name }) => folderOf(name)));
  const own = files.filter((file) => !isLeftover(relativeTo(top, factsOf(file).name)));
  return own.length > 0 ? own : files;
}

/** The text is decoded when it is first asked for, and only once, because most files are never needed. */
export function poolFile(submitted: SubmittedFile, name = safePath(submitted.filename)): PoolFile {
  return {
    name,
    submitted,
    get text() {
      const { source } = submitted;
      const text = texts.get(submitted) ?? decodeText(typeof source === "string" ? Buffer.from(source) : source);
      texts.set(submitted, text);
      return text;
    },
  };
}

export function symbolsOf(file: CodeFile | PoolFile, { id, linking }: Language): Symbols {
  const key = "submitted" in file ? file.submitted : file;
  const byLanguage = symbols.get(key) ?? new Map<string, Symbols>();
  const found = byLanguage.get(id) ?? linking.symbols(file);
  symbols.set(key, byLanguage.set(id, found));
  return found;
}

/** Whether a program in this language can be built with a file of this name. */
export function isPartOf(language: Language, name: string, problem: Configured): boolean {
  const own = languageOfFile(name, problem)?.id;
  const { id, supersetOf = id, headerExtensions = [], linking } = language;
  const others = [...headerExtensions, ...(linking.importedExtensions ?? [])];
  return own === id || own === supersetOf || others.includes(posix.extname(name).toLowerCase());
}

/** Whether a program in any language can. What is only imported, as JSON is, counts as data when it is large. */
export function isCode(name: string, bytes: number, problem: Configured): boolean {
  if (bytes > MOST_IMPORTED_BYTES && isImportedOnly(name, problem)) return false;
  return languagesOf(problem).some((language) => isPartOf(language, name, problem));
}

function isImportedOnly(name: string, problem: Configured): boolean {
  return languagesOf(problem).some(({ linking }) => linking.importedExtensions?.includes(posix.extname(name)));
}

/** Every name that a file defines, without its package or its class. */
export function namesDefined(file: CodeFile, language: Language): Set<string> {
  const { defines = [], shares = [], locals = [] } = symbolsOf(file, language);
  return new Set([...defines, ...shares, ...locals].map((name) => name.slice(name.lastIndexOf(".") + 1)));
}

/** The names of the problem's functions and classes that a file seems to define. */
export function tasksDefined(file: CodeFile, language: Language, { needs }: Problem): string[] {
  const isDefined = (name: string): boolean =>
    file.text.includes(name) && (language.defines(file.text, name) || namesDefined(file, language).has(name));
  return topLevelSignatures(needs)
    .map(({ name }) => name)
    .filter((name) => [name, camelCase(name)].some(isDefined));
}

/** How many folders lie on the way up from one path to the folder that it shares with another. */
export function stepsUp(from: string, to: string): number {
  const below = from.slice(commonFolder([folderOf(from), folderOf(to)]).length);
  return below.split("/").filter(Boolean).length - 1;
}

/** The items with the highest merits first, which are compared in order. Equal items keep their order. */
export function byMerits<Item>(items: Item[], meritsOf: (item: Item) => (number | boolean)[]): Item[] {
  return items
    .map((item) => ({ item, merits: meritsOf(item).map(Number) }))
    .sort((a, b) => a.merits.map((merit, index) => (b.merits[index] ?? 0) - merit).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
