import { type Html, html } from "../html.ts";
import { type ClassView, section } from "./view.ts";

export function* notGradedSection(view: ClassView): Iterable<Html> {
  const { say, graded } = view;
  if (graded.unmatched.length === 0) return;
  const items = graded.unmatched.map(
    ({
      file,
      why,
      student,
    }) => html`<li ${view.order(student)}>${student !== undefined && html`<b>${view.name(student)}</b>`}
      <code class="named">${file}</code><span class="named muted">${why}</span><span class="unnamed muted">${say.fileHidden}</span></li>`,
  );
  yield section(
    "not-graded",
    say.notGraded,
    undefined,
    html`<ul class="lines scroll" tabindex="0" data-people>${items}</ul>`,
  );
}
