import type { StudentResult } from "../../../classroom/results.ts";
import { type Html, html } from "../html.ts";
import { type ClassView, section } from "./view.ts";

const SHOWN_AT_FIRST = 8;

interface Rate {
  name: string;
  group?: string;
  passed: number;
  ran: number;
}

export function* casesSection(view: ClassView): Iterable<Html> {
  const { say, graded } = view;
  const cards = graded.problems.map(({ id }) => {
    const rates = ratesOf(view.resultsOf(id));
    const rest = rates.slice(SHOWN_AT_FIRST);
    return html`<article class="card"><h3>${view.problemTitle(id)}</h3>
      ${rates.length === 0 ? html`<p class="muted">${say.noScores}</p>` : list(rates.slice(0, SHOWN_AT_FIRST))}
      ${rest.length > 0 && html`<details><summary>${say.otherCases(rest.length)}</summary>${list(rest)}</details>`}</article>`;
  });
  yield section("cases", say.passRate, say.passRateNote, html`<div class="cards">${cards}</div>`);
}

function ratesOf(results: StudentResult[]): Rate[] {
  const rates = new Map<number, Rate>();
  for (const { cases, score } of results) {
    for (const [index, { name, group, verdict }] of cases.entries()) {
      if (score === null || verdict === "skipped") continue;
      const { passed = 0, ran = 0 } = rates.get(index) ?? {};
      rates.set(index, { name, group, passed: passed + Number(verdict === "accepted"), ran: ran + 1 });
    }
  }
  return [...rates.values()].sort((a, b) => a.passed / a.ran - b.passed / b.ran);
}

function list(rates: Rate[]): Html {
  const items = rates.map(
    ({ name, group, passed, ran }) =>
      html`<li><span>${name}${group && html` <span class="tag">${group}</span>`}</span><progress value="${passed}" max="${ran}" aria-hidden="true"></progress><span>${passed}/${ran}</span></li>`,
  );
  return html`<ul class="rates">${items}</ul>`;
}
