// What an assignment's card says, or asks for, in place of its problems.

import { drafts } from "../../messages/drafts.ts";
import { exam as words } from "../../messages/exam.ts";
import type { Lang } from "../../messages/lang.ts";
import { student } from "../../messages/student.ts";
import { type Html, html } from "../../report/html/html.ts";
import { showsProblems } from "../../service/assignments/access.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { apiForm, field } from "../kit.ts";

/** Undefined if nothing keeps the student from its problems. */
export function obstacleHtml(state: AssignmentState, lang: Lang): Html | undefined {
  const { assignment, phase, isElsewhere, awaits } = state;
  const say = words[lang];
  if (showsProblems(state)) return undefined;
  if (phase === "upcoming") return html`<p class="muted">${student[lang].notYet}</p>`;
  if (isElsewhere) return html`<p class="muted">${student[lang].elsewhere}</p>`;
  if (awaits === "start") return startForm(state, lang);
  if (awaits === "release") return html`<p class="note warning">${say.barred.release(assignment.title)}</p>`;
  return html`<p class="note">${awaits ? say.barred.others(assignment.title) : say.secret}
    <a href="/drafts?assignment=${assignment.id}">${drafts[lang].yours}</a></p>`;
}

function startForm({ assignment, startedAt, sitting }: AssignmentState, lang: Lang): Html {
  const { id, minutes, lockdown, password } = assignment;
  const say = words[lang];
  const timer = minutes !== null && say.timer(minutes + (sitting?.extraMinutes ?? 0));
  const terms = [startedAt ? say.timeRunsOn : timer, lockdown && say.lockdown].map(
    (term) => term && html`<p>${term}</p>`,
  );
  const typing = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return apiForm(`POST /api/v1/assignments/${id}/start`, { id: `start-${id}`, class: "start", "data-then": "reload" }, [
    terms,
    password !== null && field(say.roomPassword, { name: "password", required: true, ...typing }),
    html`<button class="primary">${startedAt ? say.resume : say.start}</button>`,
  ]);
}
