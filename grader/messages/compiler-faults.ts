import { compilerGrammar } from "./compiler-grammar.ts";
import { compilerNames } from "./compiler-names.ts";
import { compilerValues } from "./compiler-values.ts";
import type { Lang } from "./lang.ts";

const assemble = (lang: Lang) => ({ ...compilerGrammar[lang], ...compilerNames[lang], ...compilerValues[lang] });

/** Each explanation takes the names and signs that it quotes, which are the same in both languages. */
export type FaultSort = keyof ReturnType<typeof assemble>;

export const compilerFaults: Record<Lang, Record<FaultSort, (...quoted: string[]) => string>> = {
  en: assemble("en"),
  pt: assemble("pt"),
};
