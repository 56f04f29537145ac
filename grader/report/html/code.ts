import type { Listing } from "../../judge/admission/listing.ts";
import type { Result } from "../../judge/result/result.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { type Html, html } from "./html.ts";

/** A program's files, with the faulty line marked. One file alone is shown without its name. */
export function codeHtml(listing: Listing, fault: Pick<Result, "line" | "location"> | null, lang: Lang): Html {
  if (typeof listing === "string") return linesHtml(listing, fault?.line ?? null, lang);
  const { file, line = null } = fault?.location ?? {};
  return html`${listing.map(
    ({ name, text }) =>
      html`<p class="file-name" translate="no"><code>${name}</code></p>${linesHtml(text, name === file ? line : null, lang)}`,
  )}`;
}

/** The lines' numbers are drawn by the stylesheet, so a copy leaves them behind. */
function linesHtml(source: string, faultyLine: number | null, lang: Lang): Html {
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
