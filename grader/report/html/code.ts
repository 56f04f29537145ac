import type { Listing } from "../../judge/admission/listing.ts";
import type { Result } from "../../judge/result/result.ts";
import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { linesToLookAt } from "../why-blocks.ts";
import type { Content } from "./html.ts";
import { type Html, html } from "./html.ts";

type Marked = Pick<Result, "line" | "location" | "why">;

/** What goes under a line. `file` is undefined where there is only one. */
export type BelowLine = (file: string | undefined, line: number) => Content;

/** A program's files, with the faulty line and any to look at marked. One file alone is shown without its name. */
export function codeHtml(listing: Listing, marked: Marked | null, lang: Lang, below?: BelowLine): Html {
  if (typeof listing === "string") return linesHtml(listing, undefined, marked, lang, below);
  return html`${listing.map(
    ({ name, text }) =>
      html`<p class="file-name" translate="no"><code>${name}</code></p>${linesHtml(text, name, marked, lang, below)}`,
  )}`;
}

/** The lines' numbers are drawn by the stylesheet, so a copy leaves them behind. */
function linesHtml(
  source: string,
  file: string | undefined,
  marked: Marked | null,
  lang: Lang,
  below?: BelowLine,
): Html {
  if (source.trim() === "") return html`<p class="muted">${pages[lang].noCode}</p>`;
  const { line: faulty, location, why } = marked ?? {};
  const faultyLine = file === undefined ? faulty : location?.file === file && location.line;
  const suspects = file === undefined || why?.file === file ? linesToLookAt(why) : [];
  const lines = source
    .replace(/\n$/, "")
    .split("\n")
    .map((text, index) => {
      const line = [text, below?.(file, index + 1)];
      if (suspects.includes(index + 1))
        return html`<li class="suspect" data-note="${catalogue(lang).why.lookHere}">${line}</li>`;
      return index + 1 === faultyLine
        ? html`<li class="faulty" data-note="${pages[lang].faultyLine}">${line}</li>`
        : html`<li>${line}</li>`;
    });
  return html`<ol class="code" translate="no"${file !== undefined && html` data-file="${file}"`}>${lines}</ol>`;
}
