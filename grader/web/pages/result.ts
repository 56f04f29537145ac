// A verdict and its feedback, as they arrive. The problem's page takes the region #result from the other two pages.

import type { Verdict } from "../../findings/verdict.ts";
import type { Result } from "../../judge/result/result.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { gradebook } from "../../messages/gradebook.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { placement } from "../../messages/placement.ts";
import { student } from "../../messages/student.ts";
import { feedbackBlocks } from "../../report/feedback.ts";
import { blocksHtml } from "../../report/html/blocks.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { signHtml, verdictHtml } from "../../report/html/verdict.ts";
import { groupsHtml, headlineHtml } from "../../report/html/work.ts";
import { latenessOf } from "../../service/assignments/late.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import type { Status } from "../../service/storage/tables.ts";
import type { SubmissionSummary, SubmissionView } from "../../service/submissions/read.ts";
import { table, timeHtml } from "../kit.ts";
import { whyButton } from "./why.ts";

const WAIT = { jobsASecond: 8, mostSeconds: 15 };

type Waiting = Pick<SubmissionView, "status" | "examplesSoFar">;

export function statusHtml({ status, verdict }: { status: Status; verdict: Verdict | null }, lang: Lang): Html {
  if (verdict) return verdictHtml(verdict, lang);
  return html`<span class="badge plain waiting">${student[lang].waiting[status === "queued" ? status : "running"]}</span>`;
}

export function scoreText(score: number | null, lang: Lang): string {
  return score === null ? "–" : `${catalogue(lang).unit.number(score)}/100`;
}

export function resultRegion(content: Content, seconds?: number, from?: string): Html {
  return html`<div id="result" data-live data-refresh="${seconds}" ${from && html`data-from="${from}"`}>${content}</div>`;
}

/** The assignment that a submission went to. Its closing time may since have been moved to before the submission. */
export function placeHtml(
  { assignment, receivedAt }: SubmissionSummary,
  assignmentStates: AssignmentState[],
  lang: Lang,
): Content {
  const assignmentState = assignmentStates.find((one) => one.assignment.id === assignment);
  if (!assignmentState) return student[lang].practice;
  const { closesAt, takesWorkUntil } = assignmentState;
  const isLate =
    receivedAt > takesWorkUntil || latenessOf(assignmentState.assignment, closesAt, receivedAt) !== undefined;
  return html`${assignmentState.assignment.title}${isLate && html` <small>${receivedAt > takesWorkUntil ? placement[lang].late : gradebook[lang].late}</small>`}`;
}

export function submissionResult(
  submission: SubmissionView,
  place: Content,
  lang: Lang,
  { isStaff, offersWhy, jobsAhead = 0 }: { isStaff: boolean; offersWhy: boolean; jobsAhead?: number },
): Html {
  const { id, status, result, receivedAt } = submission;
  const say = student[lang];
  const body = result
    ? html`${headlineHtml(result, lang)}${status !== "done" && html`<p class="note warning">${say.rejudging}</p>`}
      ${feedbackHtml(result, lang, isStaff)}${offersWhy && whyButton(id, lang)}`
    : html`${waitingHtml(submission, lang)}
      <p class="muted">${submission.examplesSoFar.length > 0 && say.moreToCome} ${say.kept}</p>`;
  const path = `/submissions/${id}`;
  // A long queue has many pages waiting on it, so those far back ask less often.
  const seconds = Math.min(1 + Math.floor(jobsAhead / WAIT.jobsASecond), WAIT.mostSeconds);
  const when = html`<span>${place} · <a href="${path}">${timeHtml(receivedAt, lang)}</a></span>`;
  return resultRegion(card(say.submission, when, body), status === "done" ? undefined : seconds, path);
}

export function runResult(run: Waiting & { result: Result | null }, lang: Lang): Html {
  const { status, result } = run;
  const body = result ? examplesHtml(result, lang) : waitingHtml(run, lang);
  return resultRegion(
    card(student[lang].examplesRun, undefined, body),
    { queued: 2, running: 1, done: undefined }[status],
  );
}

/** An example that passes is never called "Accepted", which a student would take for the verdict. */
function waitingHtml({ status, examplesSoFar }: Waiting, lang: Lang): Html {
  const say = student[lang];
  const rows = examplesSoFar.map(({ name, verdict }) => [
    name,
    verdict === "accepted"
      ? html`<span class="badge good">${signHtml(verdict)} ${say.examplePasses}</span>`
      : verdictHtml(verdict, lang),
  ]);
  return html`<p>${statusHtml({ status, verdict: null }, lang)}</p>
    ${rows.length > 0 && table(say.examplesSoFar, [say.example, say.status], rows)}`;
}

function card(title: string, aside: Content, body: Content): Html {
  return html`<section class="card"><div class="heading"><h2>${title}</h2>${aside}</div>${body}</section>`;
}

function feedbackHtml(result: Result, lang: Lang, isStaff: boolean): Html {
  const blocks = blocksHtml(feedbackBlocks(result, lang));
  if (result.score !== null) return html`${blocks}${groupsHtml(result, lang)}`;
  return isStaff
    ? blocks
    : html`<p class="note unjudged">${pages[lang].notJudgedForStudent} ${student[lang].notYourFault}</p>`;
}

/** It shows no score and never says "Accepted", so that nobody takes it for a submission. */
function examplesHtml(result: Result, lang: Lang): Html {
  const say = student[lang];
  if (result.score === null) return html`<p class="note unjudged">${say.runFailed}</p>`;
  const hasPassed = result.verdict === "accepted";
  const blocks = feedbackBlocks(result, lang).filter(({ kind }) => !hasPassed || kind === "note");
  const badge = hasPassed
    ? html`<span class="badge good">${signHtml(result.verdict)} ${say.examplesPass}</span>`
    : verdictHtml(result.verdict, lang);
  return html`<p>${badge}</p>${blocksHtml(blocks)}<p class="muted">${say.onlyExamples}</p>`;
}
