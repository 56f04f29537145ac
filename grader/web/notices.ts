// The bar that stays in view at the top of every page: the time left, what is unread, and a lost connection.

import { department } from "../messages/department.ts";
import { exam } from "../messages/exam.ts";
import type { Lang } from "../messages/lang.ts";
import { notices as words } from "../messages/notices.ts";
import { site } from "../messages/site.ts";
import { type Content, type Html, html } from "../report/html/html.ts";
import { isWatched } from "../service/assignments/assignments.ts";
import type { AssignmentState } from "../service/assignments/states.ts";
import type { Actor } from "../service/courses/permissions.ts";
import { isStaff } from "../service/courses/permissions.ts";
import type { Pulse } from "../service/pulse.ts";
import type { Question } from "../service/questions/questions.ts";
import { readOf } from "../service/questions/reads.ts";
import { apiForm, timeLeftHtml } from "./kit.ts";
import type { Page } from "./route.ts";

/** A longer text is not all in view, so it must be opened to count as read. */
const LONGEST_SHOWN = 140;

export function noticesHtml(page: Page, path: string, actor: Actor, pulse: Pulse, lang: Lang): Html {
  const say = words[lang];
  const { unread, assignmentStates } = pulse;
  const clocks = isStaff(actor) ? [] : timedStates(assignmentStates, page).map((one) => clockHtml(one, path, lang));
  const news = isStaff(actor) ? questionsHtml(unread, lang) : answersHtml(unread, lang);
  return html`<aside class="notices" aria-label="${say.label}"><div id="clocks" data-live>${clocks}
    ${actor.course.archived && html`<p class="notice">${department[lang].isArchived}</p>`}</div>
    <div id="news" aria-live="polite" data-live>${news}</div>
    <div role="status"><p id="disconnected" class="notice warning" hidden>${say.disconnected}</p>
    <p id="signed-out" class="notice warning" hidden>${say.signedOut} <a href="/login" target="_blank">${site[lang].signIn}</a></p></div>
    <div id="alarm" class="unseen" aria-live="assertive"></div></aside>`;
}

/** An exam's time is on every page, and another assignment's on its problems' pages. */
function timedStates(assignmentStates: AssignmentState[], { deadline }: Page): AssignmentState[] {
  return assignmentStates.filter(
    (one) =>
      one.phase === "running" && !one.isLate && !one.isElsewhere && (isWatched(one.assignment) || one === deadline),
  );
}

function clockHtml({ assignment, closesAt, awaits, startedAt }: AssignmentState, path: string, lang: Lang): Content {
  const say = words[lang];
  if (awaits && !startedAt)
    return (
      path !== "/" &&
      html`<p class="notice"><a href="/#${assignment.id}">${exam[lang].barred.start(assignment.title)}</a></p>`
    );
  return html`<p class="notice clock" data-ends="${closesAt}"><strong>${assignment.title}</strong>
    <span>${say.timeLeft}: ${timeLeftHtml(closesAt)}</span>
    <span class="when-soon">${say.endsSoon}</span><span class="when-over">${say.ended}</span></p>`;
}

function answersHtml(unread: Question[], lang: Lang): Content {
  const say = words[lang];
  const [latest] = unread;
  if (!latest) return undefined;
  const text = [...(latest.answer ?? latest.text)];
  const isWhole = text.length <= LONGEST_SHOWN;
  const asked =
    latest.answer !== null && html`<span class="muted">${shortened([...latest.text], LONGEST_SHOWN / 3)}</span>`;
  const read = html`<button class="small" name="read" data-type="json" value="${JSON.stringify([readOf(latest)])}">${say.markRead}</button>`;
  return html`<div class="notice warning" data-news="${unread.length}"><span><strong>${latest.answer === null ? say.announcement : say.answer}:</strong>
    ${asked} ${shortened(text, LONGEST_SHOWN)}</span><a href="/questions#questions">${say.readAll(unread.length)}</a>
    ${isWhole && apiForm("POST /api/v1/questions/reads", { "data-then": "refresh" }, read)}</div>`;
}

function shortened(characters: string[], most: number): string {
  return characters.slice(0, most).join("") + (characters.length > most ? "…" : "");
}

function questionsHtml({ length }: Question[], lang: Lang): Content {
  return (
    length > 0 &&
    html`<p class="notice warning" data-news="${length}"><a href="/manage/questions">${words[lang].newQuestions(length)}</a></p>`
  );
}
