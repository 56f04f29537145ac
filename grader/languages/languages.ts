import { extname } from "node:path";
import { UsageError } from "../messages/errors.ts";
import type { LanguageSettings } from "../problem/problem.ts";
import { type Place, type Problem, ProblemError } from "../problem/problem.ts";
import { allSignatures, type Needs } from "../problem/signature.ts";
import { c, cpp } from "./c/index.ts";
import { customLanguage, withFlags } from "./custom/index.ts";
import { java } from "./java/index.ts";
import { javascript, typescript } from "./javascript/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";
import { unmeetableRule } from "./syntax/rule-entries.ts";

export const LANGUAGES: readonly Language[] = [python, typescript, javascript, java, c, cpp];

/** A problem, or whatever else has read a languages.yaml. */
type Configured = Pick<Problem, "languageSettings">;

const configured = new WeakMap<LanguageSettings, Language[]>();

/** Juiz's own languages with a problem's flags, then those that its languages.yaml adds. */
export function languagesOf({ languageSettings: settings }: Configured = {}): readonly Language[] {
  if (!settings?.size) return LANGUAGES;
  const languages = configured.get(settings) ?? configure(settings);
  configured.set(settings, languages);
  return languages;
}

function configure(settings: LanguageSettings): Language[] {
  const languages = [...LANGUAGES];
  for (const [id, { setting, place }] of settings) {
    const known = LANGUAGES.find((language) => language.id === id);
    const taken = languages.find(({ extensions }) => extensions.some((one) => setting.extensions?.includes(one)));
    if (known && !known.takesFlags) throw takesNoSettings(id, place);
    if (known) languages[languages.indexOf(known)] = withFlags(known, setting, place);
    else if (taken) throw new ProblemError(place, `${id}: one of its extensions belongs to ${taken.name}. Change it.`);
    else languages.push(customLanguage(id, setting, place));
  }
  return languages;
}

function takesNoSettings(id: string, place: Place): ProblemError {
  const others = LANGUAGES.filter(({ takesFlags }) => takesFlags).map((language) => language.id);
  return new ProblemError(place, `${id} takes no settings. Remove it; only these take flags: ${others.join(", ")}.`);
}

/** Given several problems, the language that the first of them to know the extension gives it. */
export function languageOfFile(name: string, problems: Configured | Configured[] = {}): Language | undefined {
  const known = [problems].flat().flatMap((problem) => languagesOf(problem));
  const withExtension = (extension: string): Language | undefined =>
    known.find(({ extensions }) => extensions.includes(extension));
  return withExtension(extname(name)) ?? withExtension(extname(name).toLowerCase());
}

export function languageById(id: string, problem?: Configured): Language | undefined {
  return languagesOf(problem).find((language) => language.id === id);
}

type Offer = Pick<Problem, "languages" | "needs" | "languageSettings"> & Partial<Pick<Problem, "rules" | "drivers">>;

/** Why a language cannot be used for a problem's functions. */
export interface Inexpressible {
  language: string;
  call: string;
  type: string;
  /** The problem's driver, or the code of its cases, is in other languages only. */
  lacksTests?: true;
}

export function inexpressible(language: Language, { needs, rules, drivers = {} }: Offer): Inexpressible | undefined {
  const tested = needs.codeLanguages ?? Object.keys(drivers);
  if (tested.length > 0 && !tested.includes(language.id))
    return { language: language.name, call: "cases", type: "code", lacksTests: true };
  const syntaxes = LANGUAGES.flatMap(({ syntax }) => syntax ?? []);
  const rule = unmeetableRule(rules, language.syntax, syntaxes);
  if (rule) return { language: language.name, call: "rules", type: rule };
  return lackOfTypes(language, needs);
}

/** The same for the types alone, whatever the problem's rules and tests allow. */
export function lackOfTypes(language: Language, needs: Needs): Inexpressible | undefined {
  if (needs.presets && !language.assignment) return { language: language.name, call: "program", type: "variables" };
  const [firstClass] = language.classDeclaration ? [] : needs.classes;
  if (firstClass) return { language: language.name, call: firstClass.name, type: "class" };
  for (const signature of allSignatures(needs)) {
    const type = language.cannotExpress?.(signature);
    if (type) return { language: language.name, call: signature.name, type };
  }
  return undefined;
}

/** The languages that a problem's `languages` allows and that can express its functions. */
export function allowedLanguages(problem: Offer): Language[] {
  return languagesOf(problem).filter(
    (language) => (problem.languages?.includes(language.id) ?? true) && !inexpressible(language, problem),
  );
}

/** The language in which a statement shows its signature: the one asked for, or else the first allowed. */
export function statementLanguage(problem: Offer, asked = ""): Language {
  if (asked && !languageById(asked, problem)) {
    const ids = languagesOf(problem).map(({ id }) => id);
    throw new UsageError((say) => say.languages.unknown(asked, ids.join(", ")));
  }
  const language = languageById(asked, problem) ?? allowedLanguages(problem)[0] ?? python;
  const lack = inexpressible(language, problem);
  if (lack?.lacksTests) throw new UsageError((say) => say.given.noTests(lack.language));
  if (lack) throw new UsageError((say) => say.languages.inexpressible(lack.language, lack.call, lack.type));
  return language;
}
