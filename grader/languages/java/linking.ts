import { posix } from "node:path";
import type { Linking, Use } from "../linking.ts";
import { outline } from "./outline.ts";
import { reading } from "./reading.ts";

const WORD = String.raw`[\p{ID_Continue}\p{Sc}]+`;
const DOTTED_NAME = new RegExp(String.raw`${WORD}(?:\.${WORD})*`, "gu");
const PACKAGE = /\bpackage\s+([^;\s]{1,500})\s*;/;
const IMPORT = /\bimport\s+(?:static\s+)?([^;\s]{1,500})\s*;/g;
const DECLARED = new RegExp(String.raw`\b(?:class|interface|enum|record)\s+(${WORD})`, "gu");
const MOST_PARTS = 12;
const MOST_OPEN_PACKAGES = 30;

/** By package, the library's classes whose names students also give to classes of their own. */
const LIBRARY: Record<string, string> = {
  "java.lang":
    "Boolean Character Comparable Double Error Integer Iterable Long Math Number Object Record String Thread",
  "java.io": "Console File Reader Writer",
  "java.time": "Clock Duration Month Period Year",
  "java.util": `ArrayDeque ArrayList Arrays BitSet Calendar Collection Collections Comparator Currency Date Deque Dictionary
    HashMap HashSet Hashtable Iterator LinkedList List Locale Map Objects Optional PriorityQueue Queue Random Scanner Set
    Stack Timer TreeMap TreeSet Vector`,
};

/** A Java file names no other file. It uses classes, and each is looked for by its package and its name. */
export const linking: Linking = {
  symbols({ name, text }) {
    const code = reading.codeOnly(text);
    const own = PACKAGE.exec(code)?.[1];
    const isDescriptor = /^(module|package)-info\./.test(posix.basename(name));
    return {
      defines: outline(text).classes,
      shares: own && !isDescriptor ? [`${own}.*`] : [],
      uses: usesIn(code, own),
      isRunnable: reading.defines(text, "main"),
    };
  },
  imports: () => [],
  reach({ text }, user) {
    const own = packageOf(text);
    return {
      modules: [...(own ? [own] : []), ...(own === packageOf(user.text) ? [""] : [])],
      names: outline(text).classes.map((name) => name.slice(name.lastIndexOf(".") + 1)),
    };
  },
};

function packageOf(text: string): string | undefined {
  return PACKAGE.exec(reading.codeOnly(text))?.[1];
}

function usesIn(code: string, own: string | undefined): Use[] {
  const imports = Array.from(code.matchAll(IMPORT), ([, name = ""]) => name);
  const wildcards = imports.filter((name) => name.endsWith(".*")).slice(0, MOST_OPEN_PACKAGES);
  const open = wildcards.map((name) => name.slice(0, -2));
  const inLibrary = new Set(["java.lang", ...open].flatMap((name) => libraryClasses(name)));
  const known = new Set([
    ...Array.from(code.matchAll(DECLARED), ([, name]) => name),
    ...imports.map((name) => name.split(".").at(-1)),
  ]);
  const dotted = [...new Set(code.match(DOTTED_NAME))].map((name) => name.split(".", MOST_PARTS));
  const simple = [...new Set(dotted.map(([first = ""]) => first))].filter((name) => !known.has(name));
  return [
    ...simple.map((name) => ({
      names: [own ? `${own}.${name}` : name, ...open.map((one) => `${one}.${name}`)],
      isInLibrary: inLibrary.has(name),
    })),
    // Any start of `a.b.C.d` may be a class with its package.
    ...dotted.map((parts) => ({ names: parts.slice(1).map((_, index) => parts.slice(0, index + 2).join(".")) })),
    ...wildcards.map((name) => ({ names: [name] })),
  ];
}

function libraryClasses(name: string): string[] {
  return Object.hasOwn(LIBRARY, name) ? (LIBRARY[name] as string).split(/\s+/) : [];
}
