// Makes a student's Java files fit beside the problem's own: its provided classes, its driver and its cases.
import { blank } from "../lexer.ts";
import { allFiles, type SourceFile, type Sources } from "../sources.ts";
import { reading } from "./reading.ts";

/** A top-level class, from its first modifier to its last brace. */
export interface ClassSpan {
  name: string;
  start: number;
  end: number;
}

const PACKAGE = /^\s*package\s+([^;]{1,300});/;
const CLASS_HEAD = /(?<![\w.$])(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)/u;

const isJava = ({ name }: SourceFile): boolean => /\.java$/i.test(name);

/**
 * The sources as javac gets them, with every line where it was. A student's copy of a provided class is blanked, and
 * so is a package that would hide their classes from the problem's. A driver's class gives way to one of the same name.
 */
export function besideGiven(sources: Sources): Sources {
  const files = allFiles(sources).filter(isJava);
  const given = files.filter(({ role }) => role);
  if (given.length === 0) return sources;
  const own = files.filter(({ role }) => !role);
  const leavesPackage = isStrayPackage(own, given);
  const provided = new Set(given.filter(({ role }) => role === "provided").flatMap(({ text }) => fullNames(text)));
  const taken = new Set(files.filter(({ role }) => role !== "driver").flatMap(({ text }) => simpleNames(text)));
  const fitted = (file: SourceFile): SourceFile => {
    if (file.role === "driver") return { ...file, text: renamed(file.text, taken) };
    if (!own.includes(file)) return file;
    return { ...file, text: withoutClasses(leavesPackage ? withoutPackage(file.text) : file.text, provided) };
  };
  return { ...sources, entry: fitted(sources.entry), others: sources.others.map(fitted) };
}

export function classSpans(text: string): ClassSpan[] {
  const code = reading.codeOnly(text);
  const spans: ClassSpan[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[{}();]/g)) {
    if (mark === "{" || mark === "(") depth++;
    else if (mark !== ";") depth--;
    if (depth > 0 || mark === ")") continue;
    const name = mark === "}" ? CLASS_HEAD.exec(code.slice(start, index))?.[1] : undefined;
    if (name) spans.push({ name, start, end: index + 1 });
    start = index + 1;
  }
  return spans;
}

/** Replaces what matches a global pattern, but not in a comment or a string. */
export function replaceInCode(text: string, pattern: RegExp, replacement: (found: string) => string): string {
  let result = "";
  let done = 0;
  for (const { 0: found, index } of reading.codeOnly(text).matchAll(pattern)) {
    result += text.slice(done, index) + replacement(found);
    done = index + found.length;
  }
  return result + text.slice(done);
}

export function packageOf(text: string): string {
  return PACKAGE.exec(reading.codeOnly(text))?.[1]?.replace(/\s+/g, "") ?? "";
}

/** Whether the student's files are all in one package, as an IDE makes them, of which the problem's know nothing. */
function isStrayPackage(own: SourceFile[], given: SourceFile[]): boolean {
  const [name, other] = new Set(own.map(({ text }) => packageOf(text)));
  if (!name || other !== undefined) return false;
  const isKnownTo = ({ text }: SourceFile): boolean =>
    packageOf(text) === name || reading.codeOnly(text).includes(`import ${name}.`);
  return !given.some(isKnownTo) && given.some(({ text }) => packageOf(text) === "");
}

function simpleNames(text: string): string[] {
  return classSpans(text).map(({ name }) => name);
}

function fullNames(text: string): string[] {
  const prefix = packageOf(text);
  return simpleNames(text).map((name) => `${prefix}.${name}`);
}

function withoutPackage(text: string): string {
  const { length } = PACKAGE.exec(reading.codeOnly(text))?.[0] ?? "";
  return blank(text.slice(0, length)) + text.slice(length);
}

function withoutClasses(text: string, names: Set<string>): string {
  const prefix = packageOf(text);
  return classSpans(text)
    .filter(({ name }) => names.has(`${prefix}.${name}`))
    .reduce((kept, { start, end }) => kept.slice(0, start) + blank(kept.slice(start, end)) + kept.slice(end), text);
}

function renamed(driver: string, taken: Set<string>): string {
  const clashing = simpleNames(driver).filter((name) => taken.has(name));
  return replaceInCode(driver, /[\p{ID_Continue}$]+/gu, (word) =>
    clashing.includes(word) ? `JuizDriver${word}` : word,
  );
}
