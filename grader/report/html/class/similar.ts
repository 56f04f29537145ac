import type { SimilarPair } from "../../../classroom/similarity/pair.ts";
import { type Html, html } from "../html.ts";
import { coverHtml, pane } from "./panes.ts";
import type { ClassView } from "./view.ts";

export function* similarSection(view: ClassView): Iterable<Html> {
  const { say, graded } = view;
  yield html`<section id="similar"><h2>${say.similar}</h2>
    <p class="muted">${graded.similarity.length > 0 ? say.similarNote : say.noSimilar}</p><ul class="lines scroll">`;
  for (const [index, pair] of graded.similarity.entries()) yield pairItem(view, pair, `pair-${index}`);
  yield html`</ul></section>`;
}

function pairItem(view: ClassView, { problem, students, similarity, fragments }: SimilarPair, id: string): Html {
  const { say } = view;
  const alike = say.alike(Math.round(similarity * 100));
  // The script copies each program from its own pane, so that the file holds it once.
  const sides = students.map(
    (student, side) => html`<div ${view.order(student)}><h3>${view.name(student)}</h3>
      <div class="authored" data-code-of="${view.paneId(student, problem)}"
      data-passages="${JSON.stringify(fragments.map((ranges) => ranges[side]))}"></div></div>`,
  );
  const comparison = html`<h2 id="pane-title">${view.problemTitle(problem)} · ${alike}</h2>
    <p class="note hint">${say.similarNote}</p>${coverHtml(view)}<p class="muted authored">${say.passages}</p>
    <div class="sides" data-people>${sides}</div>`;
  const names = students.map((student) => html`<span ${view.order(student)}>${view.name(student)}</span>`);
  return html`<li><b>${alike}</b><span class="pair" data-people>${names}</span><span class="muted">${view.problemTitle(problem)}</span>
    <button class="chip" data-open="${id}">${say.compare}</button>${pane(id, comparison)}</li>`;
}
