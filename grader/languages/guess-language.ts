// Tells a language by its code, where the name of the file says nothing or the wrong thing.
import type { Language } from "./language.ts";
import { LANGUAGES } from "./languages.ts";

/** The likeliest of the allowed languages for a text, or undefined if it has no sign of any. */
export function guessLanguage(text: string, allowed: readonly Language[]): Language | undefined {
  const sure = withSign(text, "sure");
  const ids = [...widest(sure), ...sure, ...withSign(text, "likely")].map(({ id }) => id);
  return ids
    .map((id) => allowed.find((one) => one.id === id) ?? allowed.find(({ supersetOf }) => supersetOf === id))
    .find(Boolean);
}

/** Whether a text has a sign that only code has. Prose may well have a likely one, such as `input(`. */
export function isSurelyCode(text: string): boolean {
  return withSign(text, "sure").length > 0;
}

/** The language that a file is surely written in, if its name gives it another that cannot take such code. */
export function otherLanguage(text: string, named: Language): Language | undefined {
  if (!named.signs) return undefined;
  const code = named.codeOnly(text);
  const [only, second] = widest(withSign(code, "sure"));
  if (!only || second || only.id === named.id || only.id === named.supersetOf) return undefined;
  // A file that looks like its own language too has only borrowed a line, which the compiler's message points at.
  const looksRight = withSign(code, "likely").some(({ id }) => id === named.id || id === named.supersetOf);
  return looksRight && only.supersetOf !== named.id ? undefined : only;
}

function withSign(text: string, strength: "sure" | "likely"): Language[] {
  return LANGUAGES.filter((language) => language.signs?.[strength].test(language.codeOnly(text)));
}

/** Leaves out a language whose superset is there too, since C++ also shows the signs of C. */
function widest(languages: Language[]): Language[] {
  return languages.filter(({ id }) => !languages.some(({ supersetOf }) => supersetOf === id));
}
