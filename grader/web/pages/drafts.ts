// Drafts to read, where there is no editor for them: once their assignment has closed, or their problem is hidden.

import { drafts as words } from "../../messages/drafts.ts";
import { inLang } from "../../messages/lang.ts";
import { student } from "../../messages/student.ts";
import { codeHtml } from "../../report/html/code.ts";
import { type Html, html } from "../../report/html/html.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import type { Draft } from "../../service/drafts/draft.ts";
import { listDrafts } from "../../service/drafts/drafts.ts";
import { readableProblems } from "../../service/problems/readable.ts";
import { draftFilter } from "../api/drafts.ts";
import { emptyState, timeHtml } from "../kit.ts";
import { type Call, page } from "../route.ts";

type Reader = Pick<Call, "service" | "visitor" | "lang">;

export const draftsPage = page({
  path: "/drafts",
  needs: "take-part",
  inLockdown: "session",
  isQuick: true,
  query: draftFilter,
  async render(call) {
    const say = words[call.lang];
    const drafts = await listDrafts(call.service.db, call.visitor, call.query);
    const body = html`<h1>${say.title}</h1>
      <div id="all-drafts" data-live>${drafts.length > 0 ? await draftsCard(drafts, call) : emptyState(say.none)}</div>`;
    return { title: say.title, body, styles: ["student.css"] };
  },
});

/** The latest is open. */
export async function draftsCard(drafts: Draft[], { service, visitor, lang }: Reader): Promise<Html> {
  const say = words[lang];
  const states = await assignmentStatesOf(service.db, visitor);
  const readable = await readableProblems(service, visitor);
  const items = drafts.map(({ problem, assignment, files, editedAt, submitted }, index) => {
    const title = readable.find((one) => one.problem.id === problem)?.problem.title;
    const place = states.find((one) => one.assignment.id === assignment)?.assignment.title ?? student[lang].practice;
    const listing = files.map(({ filename, source }) => ({ name: filename, text: source }));
    return html`<details class="draft" ${index === 0 && "open"}><summary><strong>${title ? inLang(title, lang) : problem}</strong>
      · ${place} · ${timeHtml(editedAt, lang)} · ${submitted ? say.submitted : say.notSubmitted}</summary>
      ${codeHtml(listing, null, lang)}</details>`;
  });
  return html`<section class="card"><h2>${say.yours}</h2><p class="muted">${say.note}</p>${items}</section>`;
}
