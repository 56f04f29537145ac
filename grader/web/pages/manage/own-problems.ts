// The course's own problems, and the ways to start one.

import { REFERENCE_LANGUAGES } from "../../../authoring/new/template.ts";
import { authoring as words } from "../../../messages/authoring.ts";
import { department } from "../../../messages/department.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { OwnProblem } from "../../../service/authoring/own-problems.ts";
import { ownProblems } from "../../../service/authoring/own-problems.ts";
import { readableProblems } from "../../../service/problems/readable.ts";
import { apiForm, card, checkField, emptyState, field, selectField, table } from "../../kit.ts";
import { page } from "../../route.ts";
import { managePage } from "./frame.ts";
import { problemTitles } from "./titles.ts";

const PATH = "/manage/problems";
const TO_EDITOR = { "data-then": `${PATH}/{id}` };
const LANGUAGE_NAMES = { typescript: "TypeScript", python: "Python", c: "C", cpp: "C++", java: "Java" };

export const editorPath = (id: string): string => `${PATH}/${encodeURIComponent(id)}`;

export const filePath = (id: string, file: string): string => `${editorPath(id)}?file=${encodeURIComponent(file)}`;

export const ownProblemsPage = page({
  path: PATH,
  needs: "write-problems",
  async render(call) {
    const { service, visitor, lang } = call;
    const say = words[lang];
    const own = await ownProblems(service.db, visitor);
    const titleOf = await problemTitles(service, visitor, lang);
    const rows = own.map((one) => [
      html`<a href="${editorPath(one.id)}">${one.id}</a>`,
      one.version && titleOf(one.id),
      stateBadges(one, lang),
    ]);
    const others = (await readableProblems(service, visitor)).map(
      ({ problem: { id } }) => [id, `${titleOf(id)} (${id})`] as const,
    );
    const body = html`<section class="card" id="own" data-refresh><h2>${say.own}</h2>
      ${rows.length > 0 ? table(say.own, [department[lang].id, department[lang].title, manage[lang].state], rows) : emptyState(say.none)}</section>
      <div class="columns">${card(say.start, newForm(lang))}${card(say.upload, uploadForm(lang))}${others.length > 0 && card(say.copy, copyForm(others, lang))}</div>`;
    return { ...managePage(PATH, say.title, call, body), scripts: ["answers.js"] };
  },
});

export function stateBadges({ version, removed, hasChanges }: OwnProblem, lang: Lang): Html {
  const say = words[lang];
  const [tone, label] = removed
    ? ["plain", say.deleted]
    : version
      ? ["good", manage[lang].inService]
      : ["plain", say.unpublished];
  return html`<span class="badge ${tone}">${label}</span> ${version && hasChanges && html`<span class="badge warning">${say.hasChanges}</span>`}`;
}

function newForm(lang: Lang): Html {
  const say = words[lang];
  return apiForm("POST /api/v1/own-problems", { id: "new-problem", ...TO_EDITOR }, [
    field(department[lang].id, { name: "id", required: true, maxlength: 100, autocomplete: "off" }, say.idHint),
    selectField(
      say.reference,
      { name: "reference", value: "python" },
      REFERENCE_LANGUAGES.map((id) => [id, LANGUAGE_NAMES[id]]),
    ),
    checkField(say.program, { name: "program" }),
    html`<button class="primary">${department[lang].create}</button>`,
  ]);
}

function uploadForm(lang: Lang): Html {
  const say = words[lang];
  return apiForm("POST /api/v1/problem-uploads", { id: "upload", "data-then": "refresh reset" }, [
    field(say.zip, { type: "file", name: "files[]", accept: ".zip" }, say.zipHint),
    field(say.folder, { type: "file", name: "files[]", webkitdirectory: true }),
    checkField(say.replace, { name: "replace" }),
    html`<button class="primary">${say.uploadButton}</button><div data-answer hidden role="status">
      <p class="note good">${say.uploaded} <span data-count="problems"></span></p><ul data-list="notes" data-if-any="notes" class="note warning"></ul></div>`,
  ]);
}

function copyForm(problems: (readonly [string, string])[], lang: Lang): Html {
  const say = words[lang];
  const download = html`<button data-api="GET /api/v1/problems/{copyOf}/download" data-then="download" formnovalidate>${say.download}</button>`;
  return apiForm("POST /api/v1/own-problems", { id: "copy-problem", ...TO_EDITOR }, [
    selectField(pages[lang].problem, { name: "copyOf" }, problems),
    field(say.copyId, { name: "id", required: true, maxlength: 100, autocomplete: "off" }, say.copyHint),
    html`<div class="actions"><button class="primary">${say.copyButton}</button>${download}</div>`,
  ]);
}
