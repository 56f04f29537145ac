import { posix } from "node:path";
import { blank } from "../lexer.ts";
import type { CodeFile, Linking, Symbols, Use } from "../linking.ts";
import { includesIn } from "./includes.ts";
import { codeOnly, type Definition, definitionsIn } from "./reading.ts";
import type { Driver } from "./toolchain.ts";

const NAME = String.raw`(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*`;
const NAMES = new RegExp(NAME, "gu");
const CALLED = new RegExp(String.raw`${NAME}(?= ?\()`, "gu");
const DECLARATOR = new RegExp(`${NAME}(?= ?(?:[[,=]|$))`, "gu");
const SCOPE = new RegExp(String.raw`\b(?:class|struct|namespace) (${NAME})`, "gu");
const MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)/gm;
const DIRECTIVE = /^[ \t]*#(?:\\\n|[^\n])*/gm;
const CONDITION = /^[ \t]*#[ \t]*(if|endif)/gm;
const MOST_SCOPES = 30;

/** Matches the library's functions that students are also asked to write. One that is only called is the library's. */
export const IN_LIBRARY =
  /^(str\w+|mem\w+|ato[fil]|is(alnum|alpha|digit|lower|upper|space|punct)|to(lower|upper)|[fl]?abs|pow|sqrt|exp|log\d*|sin|cos|tan|floor|ceil|round|fm(in|ax|od)|hypot|div|s?rand|qsort|bsearch|index|remove|rename|time|read|write|free|\w*alloc|f?(get|put)(s|c|char|line))$/;

export function linking(driver: Driver): Linking {
  return {
    symbols: (file) => symbolsOf(file, driver),
    imports: (file, { files }) => includesIn(file, [...files.keys()]),
    reach: (file) => ({ modules: [""], names: driver.unit.test(file.name) ? sharedBy(file, driver) : undefined }),
  };
}

function sharedBy(file: CodeFile, driver: Driver): string[] {
  return symbolsOf(file, driver).shares ?? [];
}

function symbolsOf({ name, text }: CodeFile, driver: Driver): Symbols {
  const code = codeOnly(text);
  const functions = definitionsIn(text);
  const outside = withoutBodies(code.replace(DIRECTIVE, blank), functions).replace(/\s+/g, " ");
  const variables = variablesIn(outside);
  const macros = Array.from(code.matchAll(MACRO), ([, macro = ""]) => macro);
  const own = [...functions.map((one) => one.name), ...variables.defined, ...macros];
  const isOwn = new Set(own);
  const uses = [...calledIn(code, outside, driver), ...variables.external.map((one) => ({ names: [one] }))].filter(
    ({ names }) => !names.some((one) => isOwn.has(one)),
  );
  const isRunnable = isOwn.has("main");
  const mentions = mentionedIn(code, outside);
  // A C++ header also takes the file of its own name, which may define what no plain name shows, such as operators.
  const companion = driver.language === "c++" ? [`${posix.parse(name).name.toLowerCase()}.*`] : [];
  if (!driver.unit.test(name)) return { locals: own, uses: [...uses, { names: companion }], mentions, isRunnable };
  const linked = functions.filter(({ header }) => !/\b(static|inline|template)\b/.test(header));
  const isConditional = conditionalIn(code);
  return {
    defines: linked.filter(({ body }) => !isConditional(body)).map((one) => one.name),
    shares: [...linked.map((one) => one.name), ...variables.defined, ...companion],
    locals: own,
    uses,
    mentions,
    isRunnable,
  };
}

/** C may call a function that it never declared. In C++, a name that matters to the linker is declared outside any body. */
function calledIn(code: string, outside: string, { language }: Driver): Use[] {
  const declared = [...new Set(outside.match(CALLED))];
  if (language === "c++") {
    const scopes = [...new Set(Array.from(outside.matchAll(SCOPE), ([, scope]) => scope))].slice(0, MOST_SCOPES);
    return declared.map((name) => ({ names: [...scopes.map((scope) => `${scope}.${name}`), name] }));
  }
  const called = (code.replace(/\s+/g, " ").match(CALLED) ?? []).filter((name) => !IN_LIBRARY.test(name));
  return [...new Set([...declared, ...called])].map((name) => ({ names: [name], mayBeIdle: true }));
}

/** The names that come more often than their prototypes do. */
function mentionedIn(code: string, outside: string): string[] {
  const counts = new Map<string, number>();
  for (const [name] of code.matchAll(NAMES)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [name] of outside.matchAll(CALLED)) counts.set(name, (counts.get(name) ?? 0) - 1);
  return [...counts].flatMap(([name, count]) => (count > 0 ? name : []));
}

/** The code with a semicolon in place of each function's body. */
function withoutBodies(code: string, functions: Definition[]): string {
  const starts = new Set(functions.map(({ body }) => body));
  const pieces: string[] = [];
  let copied = 0;
  let depth = 0;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (depth === 0 && !starts.has(index)) continue;
    if (depth === 0) pieces.push(code.slice(copied, index));
    depth += brace === "{" ? 1 : -1;
    copied = index + 1;
  }
  return [...pieces, depth === 0 ? code.slice(copied) : ""].join(";");
}

/** The global variables that other files can see, and those that are declared `extern`. */
function variablesIn(outside: string): { defined: string[]; external: string[] } {
  const statements = outside.replace(/\{[^{}]*\}/g, " ").split(";");
  const namesIn = (statement: string): string[] =>
    statement
      .replace(/=[^,]*|\([^()]*\)?/g, (dropped) => dropped[0] as string)
      .trim()
      .match(DECLARATOR) ?? [];
  return {
    defined: statements.filter((one) => !/\b(extern|static|typedef|using)\b/.test(one)).flatMap(namesIn),
    external: statements.filter((one) => /\bextern\b/.test(one)).flatMap(namesIn),
  };
}

/** Tells whether a position lies inside an `#if`, as a main for testing often does. Positions must be asked in order. */
function conditionalIn(code: string): (position: number) => boolean {
  const marks = [...code.matchAll(CONDITION)].reverse();
  let depth = 0;
  return (position) => {
    while ((marks.at(-1)?.index ?? position) < position) depth += marks.pop()?.[1] === "if" ? 1 : -1;
    return depth > 0;
  };
}
