import { extname } from "node:path";
import { UsageError } from "../messages/errors.ts";
import type { Problem } from "../problem/problem.ts";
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

type Offer = Pick<Problem, "languages" | "functions">;

/** Why a language cannot be used for a problem's functions. */
export interface Inexpressible {
  language: string;
  call: string;
  type: string;
}

export function inexpressible(language: Language, { functions }: Offer): Inexpressible | undefined {
  for (const signature of functions.filter(({ isProgram }) => !isProgram)) {
    const type = language.cannotExpress?.(signature);
    if (type) return { language: language.name, call: signature.name, type };
  }
  return undefined;
}

/** The languages that a problem's `languages` allows and that can express its functions. */
export function allowedLanguages(problem: Offer): Language[] {
  return LANGUAGES.filter(
    (language) => (problem.languages?.includes(language.id) ?? true) && !inexpressible(language, problem),
  );
}

/** The language in which a statement shows its signature: the one asked for, or else the first allowed. */
export function statementLanguage(problem: Offer, asked = ""): Language {
  const language = languageById(asked) ?? allowedLanguages(problem)[0] ?? python;
  const lack = inexpressible(language, problem);
  if (lack) throw new UsageError((say) => say.languages.inexpressible(lack.language, lack.call, lack.type));
  return language;
}
