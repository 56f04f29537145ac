import { extname } from "node:path";
import { javascript, typescript } from "./javascript/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";

export const LANGUAGES: readonly Language[] = [python, typescript, javascript];

export function languageOfFile(name: string): Language | undefined {
  const extension = extname(name).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

export function languageById(id: string): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** The languages that a problem's `languages` allows. */
export function allowedLanguages(ids: readonly string[] | undefined): Language[] {
  return LANGUAGES.filter(({ id }) => !ids || ids.includes(id));
}

/** The language in which a statement shows its signature: the one asked for, or else the first allowed. */
export function statementLanguage(allowed: readonly string[] | undefined, asked = ""): Language {
  return languageById(asked) ?? allowedLanguages(allowed)[0] ?? python;
}
