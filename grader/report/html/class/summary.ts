import { doubtBlocks } from "../../doubt-blocks.ts";
import { blocksHtml } from "../blocks.ts";
import { type Html, html } from "../html.ts";
import { handedInNothing } from "../records.ts";
import { gradeText } from "../work.ts";
import type { ClassView } from "./view.ts";

export function topBar({ say, graded }: ClassView): Html {
  const links = {
    students: say.students,
    scores: say.scores,
    mistakes: say.mistakes,
    cases: say.cases,
    similar: say.similar,
    ...(graded.unmatched.length > 0 && { "not-graded": say.notGraded }),
  };
  return html`<header class="bar"><nav aria-label="${say.sections}">
    ${Object.entries(links).map(([id, title]) => html`<a href="#${id}">${title}</a>`)}</nav>
    <label class="switch"><input type="checkbox" role="switch" id="hide-names" autocomplete="off"> ${say.hideNames}</label></header>`;
}

export function* summarySection({ say, graded, records, title, lang, number }: ClassView): Iterable<Html> {
  const { results, marking } = graded;
  const grades = graded.grades.flatMap(({ grade }) => grade ?? []).sort((a, b) => a - b);
  const middle = grades.slice((grades.length - 1) >> 1, (grades.length >> 1) + 1);
  const unjudged = results.filter(({ score }) => score === null).length;
  const absent = [...records.values()].filter(handedInNothing).length;
  const figure = (label: string, value: string | number, after?: string): Html =>
    html`<div><dt>${label}</dt><dd>${value} <small>${after}</small></dd></div>`;
  const average = (label: string, values: number[]): Html | false =>
    values.length > 0 && figure(label, gradeText(meanOf(values), marking, lang), `/${number(marking.scale)}`);
  yield html`<h1>${title}</h1><noscript><p class="note warning">${say.needsScript}</p></noscript>
    <p class="muted unnamed">${say.namesHidden}</p>
    <dl class="figures">${figure(say.students, records.size)}${figure(say.submissions, results.length)}
    ${figure(say.accepted, results.filter(({ verdict }) => verdict === "accepted").length)}
    ${average(say.meanGrade, grades)}${average(say.medianGrade, middle)}${figure(say.nothingHandedIn, absent)}</dl>
    ${unjudged > 0 && html`<p class="note unjudged">${say.unjudged(unjudged)}</p>`}`;
  const doubts = doubtBlocks(graded, lang);
  if (doubts.length > 0) yield html`<div class="card" id="doubted-inputs">${blocksHtml(doubts)}</div>`;
}

export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
