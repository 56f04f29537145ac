import { authoring } from "../../../messages/authoring.ts";
import type { Lang } from "../../../messages/lang.ts";
import { inLang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { ProblemState } from "../../../service/problems/states.ts";
import { problemStates } from "../../../service/problems/states.ts";
import { apiForm, emptyState, table } from "../../kit.ts";
import type { Call } from "../../route.ts";
import { editorPath } from "./own-problems.ts";

export const REJUDGE = "POST /api/v1/rejudgings";

export async function problemsCard({ service, visitor, lang }: Call): Promise<Html> {
  const say = words[lang];
  const states = (await problemStates(service, visitor)).filter(
    ({ removed, submissions }) => !removed || submissions > 0,
  );
  return html`<section class="card"><div class="heading"><h2>${say.problems}</h2>
<a class="button" href="/manage/problems">${authoring[lang].write}</a></div><p class="muted">${say.problemsNote}</p>
    <div id="problems" data-refresh="10">${failedNote(states, lang)}${states.map((state) => faultNote(state, lang))}
    ${states.length > 0 ? problemsTable(states, lang) : emptyState(say.noProblems)}</div></section>`;
}

function failedNote(states: ProblemState[], lang: Lang): Content {
  const say = words[lang];
  const failed = states.reduce((sum, state) => sum + state.failed, 0);
  const content = html`<p>${say.failed(failed)}</p><button class="small" name="only" value="failed">${say.rejudgeFailed}</button>`;
  return failed > 0 && apiForm(REJUDGE, { class: "note unjudged heading", "data-then": "refresh" }, content);
}

function faultNote({ id, fault, version, removed }: ProblemState, lang: Lang): Content {
  if (fault === null || removed) return undefined;
  const say = words[lang];
  return html`<div class="note warning"><strong>${version ? say.lastGood(id) : say.neverWorked(id)}</strong>
    <pre class="fault">${fault}</pre></div>`;
}

function problemsTable(states: ProblemState[], lang: Lang): Html {
  const say = words[lang];
  const rows = states.map((state) => {
    const { id, title, visibility, fault, removed, isOwn, submissions, outdated, waiting } = state;
    const [tone, label] = removed
      ? ["plain", isOwn ? authoring[lang].deleted : say.removed]
      : fault
        ? ["bad", say.broken]
        : ["good", say.inService];
    const name = title ? inLang(title, lang) : id;
    return [
      html`${title && !removed ? html`<a href="/problems/${encodeURIComponent(id)}">${name}</a>` : name}${title && html`<small>${id}${isOwn && html` · <a href="${editorPath(id)}">${authoring[lang].edit}</a>`}</small>`}`,
      html`<span class="badge ${tone}">${label}</span>`,
      visibility && say.visibility[visibility],
      html`<a href="/manage/submissions?problem=${encodeURIComponent(id)}">${submissions}</a>
        ${outdated > 0 && html`<small>${say.outdated(outdated)}</small>`}${waiting > 0 && html`<small>${say.waiting(waiting)}</small>`}`,
      submissions > 0 && rejudgeForm(state, lang),
    ];
  });
  return table(say.problems, [pages[lang].problem, say.state, say.outside, pages[lang].submissions, ""], rows);
}

function rejudgeForm({ id, submissions, outdated }: ProblemState, lang: Lang): Html {
  const say = words[lang];
  const older = html`<button class="small" name="only" value="outdated" data-confirm="${say.confirmRejudge(outdated)}">${say.rejudgeOutdated}</button>`;
  return apiForm(
    REJUDGE,
    { class: "actions", "data-then": "refresh" },
    html`<input type="hidden" name="problem" value="${id}">${outdated > 0 && older}
      <button class="small" data-confirm="${say.confirmRejudge(submissions)}">${say.rejudgeAll}</button>`,
  );
}
