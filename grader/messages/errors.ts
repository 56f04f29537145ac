import { type Catalogue, catalogue } from "./catalogue.ts";
import type { Lang } from "./lang.ts";

/** A wrong call: a file that is not there, an option that makes no sense. */
export class UsageError extends Error {
  override name = "UsageError";
  private readonly words: (say: Catalogue) => string;

  /** What only an instructor can meet may be plain English. */
  constructor(words: string | ((say: Catalogue) => string)) {
    const inAnyLang = typeof words === "string" ? () => words : words;
    super(inAnyLang(catalogue("en")));
    this.words = inAnyLang;
  }

  in(lang: Lang): string {
    return this.words(catalogue(lang));
  }
}
