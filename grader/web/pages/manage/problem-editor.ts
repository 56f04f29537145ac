// The editor of one of the course's own problems. It has one file open, which browser/problem-editor.ts saves.

import { z } from "zod";
import { languageOfFile } from "../../../languages/languages.ts";
import { authoring as words } from "../../../messages/authoring.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { student } from "../../../messages/student.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { shortVersion } from "../../../service/authoring/check.ts";
import { readChecks } from "../../../service/authoring/checks.ts";
import type { OwnProblem, Publication } from "../../../service/authoring/own-problems.ts";
import { publicationsOf, requireOwnProblem } from "../../../service/authoring/own-problems.ts";
import type { WorkingFile } from "../../../service/authoring/working-copy.ts";
import { MAIN_FILE, workingContents, workingFiles } from "../../../service/authoring/working-copy.ts";
import { CHECK_KINDS } from "../../../service/storage/course-tables.ts";
import { decodeText } from "../../../support/encoding.ts";
import { apiForm, attributes, card, field, hiddenField, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { checkHtml } from "./check.ts";
import { backLink, STYLES } from "./frame.ts";
import { editorPath, filePath, stateBadges } from "./own-problems.ts";

/** A larger file is replaced by uploading it, since no one edits that much by hand. */
const MOST_EDITED_BYTES = 512 * 2 ** 10;

export const problemEditorPage = page({
  path: "/manage/problems/:id",
  needs: "write-problems",
  isQuick: true,
  query: z.object({ file: z.string().optional() }),
  async render({ service: { db }, visitor, param, query, lang }) {
    const say = words[lang];
    const problem = await requireOwnProblem(db, visitor, param("id").normalize());
    const { id } = problem;
    const files = await workingFiles(db, visitor, id);
    const open = (files.find(({ path }) => path === (query.file ?? MAIN_FILE)) ?? files[0]) as WorkingFile;
    const data =
      open.size <= MOST_EDITED_BYTES ? (await workingContents(db, visitor, id, open.path)).get(open.path) : undefined;
    const [check] = await readChecks(db, visitor, id);
    const base = `/api/v1/own-problems/${encodeURIComponent(id)}`;
    const body = html`${backLink("/manage/problems", say.title)}<div class="heading"><h1>${id}</h1>
      <div id="state" data-refresh>${stateBadges(problem, lang)}</div></div>
      <div class="author-desk"><div>${filesCard(id, files, open, base, lang)}</div>
      <div>${editorForm(id, open, data && decodeText(data), lang)}
      <div id="check" data-refresh="${check && check.status !== "done" && 1}">${check && checkHtml(check, problem, lang)}</div>
      <div id="versions" data-refresh>${versionsCard(problem, await publicationsOf(db, visitor, id), base, lang)}</div></div></div>`;
    return { title: id, body, width: "wide", styles: [...STYLES, "authoring.css"], scripts: ["problem-editor.js"] };
  },
});

function filesCard(id: string, files: WorkingFile[], open: WorkingFile, base: string, lang: Lang): Html {
  const say = words[lang];
  const links = files.map(
    ({ path }) =>
      html`<li><a href="${filePath(id, path)}" ${path === open.path && html`aria-current="page"`}>${path}</a></li>`,
  );
  const add = apiForm(`PUT ${base}/file`, { id: "add-file", "data-then": `${editorPath(id)}?file={path}` }, [
    hiddenField("encoding", "base64"),
    hiddenField("replaces", "", { "data-empty": "null" }),
    field(say.path, { name: "path", required: true, autocomplete: "off", autocapitalize: "none" }, say.pathHint),
    field(say.content, { type: "file", name: "source" }),
    html`<button class="small">${say.addFile}</button>`,
  ]);
  const own = `${base}/file?path=${encodeURIComponent(open.path)}`;
  const remove = apiForm(
    `DELETE ${own}`,
    { "data-then": editorPath(id), "data-confirm": say.confirmDeleteFile(open.path) },
    html`<p><button class="small danger">${say.deleteFile}</button></p>`,
  );
  return card(
    say.files,
    html`<ul class="file-list" translate="no">${links}</ul><details><summary>${say.newFile}</summary>${add}</details>${open.path !== MAIN_FILE && remove}`,
  );
}

function editorForm(id: string, { path, hash, size }: WorkingFile, text: string | undefined, lang: Lang): Html {
  const say = words[lang];
  const isText = text !== undefined && !text.includes("\0");
  const data = attributes({
    "data-problem": id,
    "data-file": isText && JSON.stringify({ path, hash, text, mode: languageOfFile(path)?.editorMode ?? "plain" }),
    "data-saved": say.saved,
    "data-unsaved": say.unsaved,
  });
  const editor = html`<div id="editor" translate="no" data-label="${student[lang].editor}" data-keys="${say.keys}"></div><p><small class="muted">${say.keys}</small></p>`;
  const buttons = CHECK_KINDS.map(
    (kind) =>
      html`<button value="${kind}" ${kind === "publish" && html`class="primary"`}>${say.actions[kind]}</button>`,
  );
  return html`<form id="author" class="card" method="post"${data}><div class="heading"><h2 translate="no">${path}</h2><small id="saving" role="status" class="muted"></small></div>
    ${isText ? editor : html`<p class="nothing">${say.notEditable(catalogue(lang).unit.bytes(size))}</p>`}<div class="actions">${buttons}</div></form>`;
}

function versionsCard(
  { id, version: inService, removed }: OwnProblem,
  publications: Publication[],
  base: string,
  lang: Lang,
): Html {
  const say = words[lang];
  const download = (version: string, label: string): Html =>
    html`<a class="button small" href="/api/v1/problems/${encodeURIComponent(id)}/download?version=${version}" download>${label}</a>`;
  const rows = publications.map(({ version, author, at }, index) => [
    html`<code>${shortVersion(version)}</code> ${index === 0 && !removed && html`<span class="badge good">${manage[lang].inService}</span>`}`,
    author,
    timeHtml(at, lang),
    apiForm(
      `POST ${base}/restore`,
      { class: "actions", "data-then": editorPath(id), "data-confirm": say.confirmRestore },
      [
        download(version, say.download),
        html`<button class="small" name="version" value="${version}">${say.openVersion}</button>`,
      ],
    ),
  ]);
  const deletion = removed
    ? apiForm(
        `POST ${base}/restore`,
        { "data-then": "refresh" },
        html`<button class="small">${manage[lang].restore}</button>`,
      )
    : apiForm(
        `DELETE ${base}`,
        { "data-then": "/manage/problems", "data-confirm": inService ? say.confirmWithdraw : say.confirmDelete },
        html`<button class="small danger">${say.deleteProblem}</button>`,
      );
  return html`<section class="card"><div class="heading"><h2>${say.versions}</h2><div class="actions">${download("working", say.downloadWorking)}${deletion}</div></div>
    ${rows.length > 0 ? table(say.versions, [say.version, manage[lang].author, manage[lang].when, ""], rows) : html`<p class="muted">${say.noVersions}</p>`}</section>`;
}
