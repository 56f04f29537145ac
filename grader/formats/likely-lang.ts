import type { Lang } from "../messages/lang.ts";

const COMMON_WORDS = {
  en: /\b(the|of|and|is|with|line|each)\b/gi,
  pt: /(?<!\p{L})(de|que|uma?|com|linha|cada|não|é)(?!\p{L})/giu,
};

/** Guesses a statement's language from its common words, because neither Mooshak nor Moodle records it. */
export function likelyLang(text: string): Lang {
  const count = (lang: Lang): number => text.match(COMMON_WORDS[lang])?.length ?? 0;
  return count("pt") > count("en") ? "pt" : "en";
}
