import { gradeWords } from "../../../messages/grades.ts";
import { heldMarks } from "../../gradebook/held.ts";
import { type Html, html } from "../html.ts";
import { type ClassView, section } from "./view.ts";

export function* heldSection(view: ClassView): Iterable<Html> {
  const say = gradeWords(view.lang);
  const items = heldMarks(view.graded.grades).map(
    ({ student, reason, problems }) => html`<li ${view.order(student)}><b>${view.name(student)}</b>
      <span>${problems.map((id) => view.problemTitle(id)).join(", ")}</span><span class="muted">${say.held[reason]}</span></li>`,
  );
  if (items.length === 0) return;
  yield section(
    "held",
    say.toSettle,
    say.howToSettle,
    html`<ul class="lines scroll" tabindex="0" data-people>${items}</ul>`,
  );
}
