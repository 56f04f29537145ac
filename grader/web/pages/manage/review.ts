// The grader's page for one submission. browser/review.ts gives it its keys, and saves each change as it is made.

import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { questions } from "../../../messages/questions.ts";
import { reviewing as words } from "../../../messages/reviewing.ts";
import { student } from "../../../messages/student.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { commentsByLine, pointsText } from "../../../report/html/review.ts";
import type { Actor } from "../../../service/courses/permissions.ts";
import { can } from "../../../service/courses/permissions.ts";
import type { ReviewDesk } from "../../../service/reviews/desk.ts";
import { reviewDesk, roundOf } from "../../../service/reviews/desk.ts";
import type { PlacedTask } from "../../../service/reviews/queue.ts";
import type { StoredReview } from "../../../service/reviews/stored.ts";
import { MOST_REVIEW_CHARACTERS } from "../../api/reviews.ts";
import { apiForm, card, checkField, facts, field, hiddenField, selectField, textField } from "../../kit.ts";
import { page } from "../../route.ts";
import { scoreText } from "../result.ts";
import { secondLookHtml } from "../review.ts";
import { submittedCodeHtml } from "../submitted-code.ts";
import { backLink, STYLES } from "./frame.ts";
import { itemFields } from "./review-queue.ts";
import { resultHtml } from "./submission.ts";
import { problemTitles } from "./titles.ts";

/** The digits tick this many items. */
const ITEM_KEYS = 9;

export const reviewPage = page({
  path: "/manage/reviews/:id",
  needs: "review",
  async render({ service, visitor, param, lang }) {
    const say = words[lang];
    const desk = await reviewDesk(service.db, visitor, param("id"), lang);
    const { id, assignment, problem, name, code, written } = desk;
    const title = [name, (await problemTitles(service, visitor, lang))(problem)].filter(Boolean).join(" · ");
    const queue = `/manage/assignments/${assignment.id}/review`;
    const path = `/api/v1/submissions/${id}/review`;
    const comment = (one: Comment): Html => commentHtml(one, path, lang);
    const body = html`${backLink(queue, assignment.title)}<div class="heading"><h1>${title}</h1>${roundHtml(desk, queue, visitor, lang)}</div>
      ${otherSubmissionNote(desk, lang)}<div class="review-desk" id="review" data-path="${`/submissions/${id}/review`}">
      <div><section class="card"><h2>${pages[lang].code}</h2><p class="muted">${say.clickLine}</p>
      <div id="code" data-refresh>${submittedCodeHtml(code, lang, commentsByLine(written.comments, comment))}
      ${written.comments.filter(({ line }) => line === null).map(comment)}</div>${commentForm(desk, path, lang)}</section>
      ${code.result && card(pages[lang].verdict, resultHtml(code.result, lang))}</div>
      <div class="review-side">${written.secondLooks.length > 0 && html`<section class="card">${secondLooks(written, path, lang)}</section>`}
      ${marksCard(desk, visitor, lang)}<p class="muted keys"><small>${say.keys}</small></p></div></div>`;
    return {
      title,
      body,
      width: "wide",
      styles: [...STYLES, "review.css"],
      scripts: ["review.js"],
      timeZone: assignment.timeZone,
    };
  },
});

type Comment = StoredReview["comments"][number];

/** A finished review leads on to the next that is not, and the last leads back to the list. */
function roundHtml(desk: ReviewDesk, queue: string, actor: Actor, lang: Lang): Html {
  const say = words[lang];
  const round = roundOf(desk, actor);
  const at = desk.task ? round.indexOf(desk.task) : -1;
  const href = (task: PlacedTask | undefined): string => (task ? `/manage/reviews/${task.submission}` : queue);
  const left = [...round.slice(at + 1), ...round.slice(0, Math.max(at, 0))].find(({ status }) => status !== "done");
  return html`<nav class="actions" aria-label="${say.title}">${at >= 0 && html`<span class="muted">${student[lang].someOf(at + 1, round.length)}</span>`}
    ${at > 0 && html`<a class="button small" data-key="p" href="${href(round[at - 1])}">${say.previous}</a>`}
    ${at < round.length - 1 && html`<a class="button small" data-key="n" href="${href(round[at + 1])}">${say.next}</a>`}
    <a id="next-unfinished" hidden href="${href(left)}"></a></nav>`;
}

function otherSubmissionNote({ id, task }: ReviewDesk, lang: Lang): Content {
  const say = words[lang];
  if (!task || task.counted === id)
    return (
      task &&
      task.submission !== id &&
      html`<p class="note warning">${say.replacesEarlier} <a href="/manage/reviews/${task.submission}">${say.seeEarlier}</a></p>`
    );
  return html`<p class="note warning">${task.submission === id ? say.passed : say.doesNotCount} <a href="/manage/reviews/${task.counted}">${say.seeCounted}</a></p>`;
}

function commentHtml({ id, isShared, text }: Comment, path: string, lang: Lang): Html {
  const say = words[lang];
  const own = `DELETE ${path}/comments/${id}`;
  const everywhere = html`<button class="small" data-api="${own}?everywhere=true" data-confirm="${say.confirmEverywhere}">${say.deleteEverywhere}</button>`;
  return apiForm(
    own,
    { class: "comment", "data-then": "refresh" },
    html`<span>${text}</span><span class="actions"><button class="small">${questions[lang].remove}</button>${isShared && everywhere}</span>`,
  );
}

/** The script moves it under the line that is chosen. */
function commentForm({ bank }: ReviewDesk, path: string, lang: Lang): Html {
  const say = words[lang];
  return apiForm(`POST ${path}/comments`, { id: "comment", "data-keep": true, "data-then": "reset refresh" }, [
    hiddenField("file", "", { "data-empty": "null" }),
    hiddenField("alsoFor", "", { "data-type": "json" }),
    html`<div class="comment-fields">${field(say.onLine, { type: "number", name: "line", min: 1 })}
      ${textField(say.comment, { name: "text", required: true, rows: 2, maxlength: MOST_REVIEW_CHARACTERS })}</div>
      <div id="bank" data-refresh role="group" aria-label="${say.bank}">${bank.map((text) => html`<button type="button" class="small" hidden>${text}</button>`)}</div>
      <button class="small primary">${say.addComment}</button>`,
  ]);
}

function marksCard(desk: ReviewDesk, actor: Actor, lang: Lang): Html {
  const say = words[lang];
  const { assignment, problem, written, rubric, score, code } = desk;
  const boxes = rubric.map(({ id, text, points }, index) =>
    checkField(html`${index < ITEM_KEYS && html`<kbd>${index + 1}</kbd>`} <b>${pointsText(points, lang)}</b> ${text}`, {
      ...{ "data-item": id, "data-key": index < ITEM_KEYS && index + 1, autocomplete: "off" },
      checked: written.items.some((item) => item.id === id),
    }),
  );
  const addItem = apiForm(
    `POST /api/v1/assignments/${assignment.id}/rubric`,
    { id: "new-item", "data-then": "reload" },
    [
      hiddenField("problem", problem),
      itemFields(say.item, undefined, lang),
      html`<p><button class="small">${say.addItem}</button></p>`,
    ],
  );
  const state = written.done
    ? html`<span class="badge good">${say.status.done}</span>`
    : html`<span class="badge plain">${say.notFinished}</span>`;
  return html`<section class="card"><div id="totals" data-refresh aria-live="polite">
    ${facts([
      [say.automatic, scoreText(code.result?.score ?? null, lang)],
      [say.manual, html`<strong>${scoreText(score, lang)}</strong>`],
      [manage[lang].state, state],
    ])}</div>
    ${groupField(desk, lang)}<form id="marks"><fieldset><legend>${say.rubric}</legend>${boxes.length > 0 ? boxes : html`<p class="muted">${say.noItems}</p>`}</fieldset>
    ${field(say.adjustment, { type: "number", name: "adjustment", value: written.adjustment || "", min: -100, max: 100, step: "any", autocomplete: "off" })}
    ${textField(say.summary, { name: "summary", value: written.summary, rows: 3, maxlength: MOST_REVIEW_CHARACTERS, autocomplete: "off" })}
    <div class="actions"><button class="primary" data-key="d" value="true">${say.doneAndNext}</button>${written.done && html`<button value="false">${say.reopen}</button>`}</div></form>
    ${can(actor, "set-marks") && html`<details><summary>${say.newItem}</summary>${addItem}</details>`}</section>`;
}

/** What is chosen here says whom the next ticks and comments are for. */
function groupField({ sameMistake }: ReviewDesk, lang: Lang): Content {
  const say = words[lang];
  const options = sameMistake.map(
    ({ name, submissions }) =>
      [
        JSON.stringify(submissions),
        [say.withSameMistake(submissions.length), name].filter(Boolean).join(": "),
      ] as const,
  );
  return (
    options.length > 0 &&
    html`<div class="note plain">${selectField(say.applyTo, { id: "also-for", autocomplete: "off" }, [["", say.thisAlone], ...options], say.sameMistakeHint)}</div>`
  );
}

function secondLooks({ secondLooks: looks }: StoredReview, path: string, lang: Lang): Html[] {
  const say = words[lang];
  return looks.map((look) => {
    const form = apiForm(
      `PUT ${path}/second-looks/${look.id}/answer`,
      { id: `look-${look.id}`, "data-keep": true, "data-then": "reload" },
      [
        textField(
          questions[lang].answer,
          { name: "text", required: true, rows: 3, maxlength: MOST_REVIEW_CHARACTERS },
          say.answerHint,
        ),
        html`<button class="small primary">${questions[lang].send}</button>`,
      ],
    );
    return secondLookHtml(look, lang, form);
  });
}
