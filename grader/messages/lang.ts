export const LANGS = ["en", "pt"] as const;

/** A human language: English or European Portuguese. */
export type Lang = (typeof LANGS)[number];

/** An instructor's text, in one language or both. */
export type Translated = Partial<Record<Lang, string>>;

/** Falls back to the other language. */
export function inLang(text: Translated, lang: Lang): string {
  return text[lang] ?? text.en ?? text.pt ?? "";
}

/** By the usual order of the locale variables, and by the system's own setting where they are unset. */
export function localeLang(env: NodeJS.ProcessEnv = process.env): Lang {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^pt\b|^pt_/i.test(locale) ? "pt" : "en";
}
