import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { type Html, html } from "./html.ts";

/** A program with numbered lines. The numbers are drawn by the stylesheet, so a copy leaves them behind. */
export function codeHtml(source: string, faultyLine: number | null, lang: Lang): Html {
  if (source.trim() === "") return html`<p class="muted">${pages[lang].noCode}</p>`;
  const lines = source
    .replace(/\n$/, "")
    .split("\n")
    .map((line, index) =>
      index + 1 === faultyLine
        ? html`<li class="faulty" data-note="${pages[lang].faultyLine}">${line}</li>`
        : html`<li>${line}</li>`,
    );
  return html`<ol class="code" translate="no">${lines}</ol>`;
}
