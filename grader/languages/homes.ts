import type { Linking } from "./linking.ts";
import type { SourceFile, Sources } from "./sources.ts";

/** A name that a problem asks for, and the student's file that defines it in place of the entry. */
export interface Home {
  name: string;
  file: SourceFile;
}

/** Those of the names that the entry does not define at its top level, and another of the student's files does. */
export function homesOf({ entry, others }: Sources, names: string[], linking: Linking): Home[] {
  const own = others.filter(({ owner }) => owner === "student");
  if (own.length === 0) return [];
  const files = [entry, ...own].map((file) => ({ file, defined: linking.symbols(file).locals ?? [] }));
  return [...new Set(names)].flatMap((name) => {
    const home = files.find(({ defined }) => defined.some((one) => one === name || one.startsWith(`${name}.`)));
    return home && home.file !== entry ? { name, file: home.file } : [];
  });
}
