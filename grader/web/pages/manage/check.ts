// A check of a working copy, as it goes and once it has ended.

import type { VerifyFinding } from "../../../authoring/verify/report.ts";
import { authoring as words } from "../../../messages/authoring.ts";
import type { Lang } from "../../../messages/lang.ts";
import { hardeningText } from "../../../report/hardening-text.ts";
import type { Content } from "../../../report/html/html.ts";
import { Html, html } from "../../../report/html/html.ts";
import { PLAIN } from "../../../report/style.ts";
import type { CheckOutcome } from "../../../service/authoring/check.ts";
import type { CheckView } from "../../../service/authoring/checks.ts";
import type { OwnProblem } from "../../../service/authoring/own-problems.ts";
import { apiForm, hiddenField, langTag } from "../../kit.ts";
import { filePath } from "./own-problems.ts";

const SIGNS = { ok: "✓", note: "·", warning: "!", fault: "✗" };
const TONES = { passed: "good", faulty: "bad", failed: "unjudged" };

export function checkHtml(check: CheckView, problem: OwnProblem, lang: Lang): Html {
  const say = words[lang];
  const { kind, status, progress, outcome } = check;
  const state = outcome
    ? html`<span class="badge ${TONES[outcome.status]}">${say.outcomes[outcome.status]}</span>`
    : html`<span class="badge plain waiting">${status === "queued" ? say.queued : say.running}</span>`;
  const { tried, total } = progress.mutants ?? {};
  return html`<section class="card"><div class="heading"><h2>${say.checks[kind]}</h2>${state}</div>
    ${!outcome && total && html`<p><label>${say.mutants(tried ?? 0, total)} <progress value="${tried}" max="${total}"></progress></label></p>`}
    ${kind === "publish" && outcome && publishedNote(check, problem, lang)}${findingsHtml((outcome ?? progress).findings, problem.id)}
    ${outcome?.statements?.map((one) => html`<article class="preview" lang="${langTag(one.lang)}"><h3>${one.title}</h3>${new Html(one.html)}</article>`)}
    ${outcome && hardeningHtml(outcome, problem.id, lang)}</section>`;
}

function publishedNote({ version, outcome }: CheckView, problem: OwnProblem, lang: Lang): Html {
  const say = words[lang];
  if (outcome?.status !== "passed" || version !== problem.version)
    return html`<p class="note warning">${problem.version ? say.keptOld : say.notPublished}</p>`;
  return html`<p class="note good">${say.published} <a href="/problems/${encodeURIComponent(problem.id)}">${say.seeIt}</a></p>`;
}

function findingsHtml(findings: VerifyFinding[], id: string): Content {
  const items = findings.map(({ level, message, file, line, inputs }) => {
    const place =
      file &&
      (level === "fault" || level === "warning") &&
      html`<a href="${filePath(id, file)}${line && `#${line}`}">${file}${line && `:${line}`}</a>`;
    const listed = inputs?.map((input) => html`<br><code>${input}</code>`);
    return html`<li class="${level}-finding"><b aria-hidden="true">${SIGNS[level]}</b> <span>${message} ${place}${listed}</span></li>`;
  });
  return items.length > 0 && html`<ul class="findings">${items}</ul>`;
}

function hardeningHtml({ hardening, hardened }: CheckOutcome, id: string, lang: Lang): Content {
  if (!hardening) return undefined;
  const add =
    hardened &&
    apiForm(
      `PUT /api/v1/own-problems/${encodeURIComponent(id)}/file`,
      { id: "add-cases", "data-then": filePath(id, hardened.path) },
      [
        Object.entries(hardened).map(([name, value]) =>
          hiddenField(name, JSON.stringify(value), { "data-type": "json" }),
        ),
        html`<button class="primary">${words[lang].addCases}</button>`,
      ],
    );
  return html`<pre class="hardening">${hardeningText(hardening, lang, PLAIN)}</pre>${add}`;
}
