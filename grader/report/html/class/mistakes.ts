import type { Mistake } from "../../../classroom/results.ts";
import type { FailedCall } from "../../../findings/failed-call.ts";
import { verdictOf } from "../../../findings/finding.ts";
import { inLang } from "../../../messages/lang.ts";
import { mistakeBlocks } from "../../mistake-blocks.ts";
import { blocksHtml } from "../blocks.ts";
import { type Html, html } from "../html.ts";
import { verdictHtml } from "../verdict.ts";
import { masked } from "./mask.ts";
import type { ClassView } from "./view.ts";

const SHOWN_AT_FIRST = 12;

export function* mistakesSection(view: ClassView): Iterable<Html> {
  const { say, graded } = view;
  yield html`<section id="mistakes"><h2>${say.mistakes}</h2>
    <p class="muted">${graded.mistakes.length > 0 ? say.mistakesNote : say.noMistakes}</p><div class="cards">`;
  for (const mistake of graded.mistakes.slice(0, SHOWN_AT_FIRST)) yield card(view, mistake);
  yield html`</div>`;
  const rest = graded.mistakes.slice(SHOWN_AT_FIRST);
  if (rest.length > 0) {
    yield html`<details><summary>${say.otherMistakes(rest.length)}</summary><div class="cards">`;
    for (const mistake of rest) yield card(view, mistake);
    yield html`</div></details>`;
  }
  yield html`${graded.caughtByStress.length > 0 && caughtByStress(view)}</section>`;
}

function card(view: ClassView, { problem, name, students, counterexample }: Mistake): Html {
  const { say, lang } = view;
  const draw = (failure: FailedCall): Html => blocksHtml(mistakeBlocks(failure, lang));
  const whole = draw(counterexample);
  const safe = draw(masked(counterexample));
  return html`<article class="card mistake"><header><h3>${say.someStudents(students.length)}</h3>
    ${verdictHtml(verdictOf(counterexample.finding), lang)}</header><p class="muted">${view.problemTitle(problem)}</p>
    ${name && html`<p><strong>${inLang(name, lang)}</strong></p>`}
    ${whole.markup === safe.markup ? whole : html`<div class="named">${whole}</div><div class="unnamed">${safe}</div>`}
    ${view.people(students, problem)}</article>`;
}

function caughtByStress(view: ClassView): Html {
  const { say, graded } = view;
  const groups = graded.problems.map(({ id }) => {
    const students = graded.caughtByStress.filter(({ problem }) => problem === id).map(({ student }) => student);
    return students.length > 0 && html`<h4>${view.problemTitle(id)}</h4>${view.people(students, id)}`;
  });
  return html`<article class="card" id="stress"><h3>${say.stress}</h3><p class="muted">${say.stressNote}</p>${groups}</article>`;
}
