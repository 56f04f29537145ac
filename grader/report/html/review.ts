// A review by hand, as its student reads it on the site and on a feedback page.

import type { Review, ReviewComment } from "../../classroom/grades/review.ts";
import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { reviewing } from "../../messages/reviewing.ts";
import type { BelowLine } from "./code.ts";
import type { Content } from "./html.ts";
import { type Html, html } from "./html.ts";

export function pointsText(points: number, lang: Lang): string {
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${catalogue(lang).unit.number(Math.abs(points))}`;
}

/** With `isUnderLine`, it leaves out the comments on lines, which then go in the code. */
export function reviewHtml({ items, adjustment, summary, comments }: Review, lang: Lang, isUnderLine = true): Html {
  const say = reviewing[lang];
  const scored = [...items, ...(adjustment === 0 ? [] : [{ text: say.adjustment, points: adjustment }])];
  const rows = scored.map(({ text, points }) => html`<li><b>${pointsText(points, lang)}</b> ${text}</li>`);
  const apart = comments.filter(({ line }) => line === null || !isUnderLine);
  return html`${rows.length > 0 && html`<ul class="rubric-applied">${rows}</ul>`}${summary && html`<p class="comment">${summary}</p>`}
    ${apart.map(({ file, line, text }) => html`<p class="comment">${line !== null && html`<b>${file} ${say.line(line)}:</b> `}${text}</p>`)}`;
}

export function commentsByLine<Comment extends ReviewComment>(
  comments: Comment[],
  draw = (one: Comment): Content => html`<span class="comment">${one.text}</span>`,
): BelowLine {
  return (file, line) =>
    comments.filter((one) => one.line === line && (file === undefined || one.file === file)).map(draw);
}
