import type { Verdict } from "../../findings/verdict.ts";
import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { type Html, html } from "./html.ts";

const SIGNS = { good: "✓", bad: "✗", unjudged: "?" };

/** The class that colours a verdict. */
export function toneOf(verdict: Verdict): keyof typeof SIGNS {
  if (verdict === "accepted") return "good";
  return verdict === "requires-reevaluation" ? "unjudged" : "bad";
}

export function verdictName(verdict: Verdict, lang: Lang): string {
  return toneOf(verdict) === "unjudged" ? pages[lang].notJudged : catalogue(lang).verdict[verdict];
}

export function signHtml(verdict: Verdict): Html {
  return html`<span aria-hidden="true">${SIGNS[toneOf(verdict)]}</span>`;
}

export function verdictHtml(verdict: Verdict, lang: Lang): Html {
  return html`<span class="badge ${toneOf(verdict)}">${signHtml(verdict)} ${verdictName(verdict, lang)}</span>`;
}
