import { drafts } from "../../messages/drafts.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { site } from "../../messages/site.ts";
import { student } from "../../messages/student.ts";
import { teams } from "../../messages/teams.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { commentsByLine } from "../../report/html/review.ts";
import { lastMoment } from "../../service/assignments/late.ts";
import type { Visitor } from "../../service/assignments/states.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import { readableProblems } from "../../service/problems/readable.ts";
import { jobsAhead } from "../../service/queue/jobs.ts";
import { releasedReview } from "../../service/reviews/released.ts";
import type { Service } from "../../service/service.ts";
import { listSubmissions, readRun, readSubmission, type SubmissionSummary } from "../../service/submissions/read.ts";
import { offersWhy } from "../../service/submissions/why.ts";
import { submissionFilter } from "../api/submissions.ts";
import { card, emptyState, facts, table, timeHtml } from "../kit.ts";
import { page } from "../route.ts";
import { problemPath } from "./progress.ts";
import { placeHtml, runResult, scoreText, statusHtml, submissionResult } from "./result.ts";
import { releasedReviewHtml } from "./review.ts";
import { submittedCodeHtml } from "./submitted-code.ts";
import { whyPage } from "./why.ts";

const PAGE_SIZE = 50;

/** What a submission's problem and assignment are called. A problem that is hidden now goes by its id. */
async function namesOf(service: Service, visitor: Visitor, lang: Lang) {
  const assignmentStates = await assignmentStatesOf(service.db, visitor);
  const readable = await readableProblems(service, visitor);
  const titles = new Map(readable.map(({ problem }) => [problem.id, inLang(problem.title, lang)]));
  // For staff, an assignment closes with its last extension, because they see others' work here.
  const closings = isStaff(visitor)
    ? assignmentStates.map((one) => ({
        ...one,
        closesAt: one.assignment.endsAt,
        takesWorkUntil: lastMoment(one.assignment, one.assignment.endsAt),
      }))
    : assignmentStates;
  return {
    title: ({ problem }: SubmissionSummary): string => titles.get(problem) ?? problem,
    link: ({ problem, assignment }: SubmissionSummary): Content =>
      titles.has(problem)
        ? html`<a href="${problemPath(problem, assignment, assignmentStates)}">${titles.get(problem)}</a>`
        : problem,
    assignment: (one: SubmissionSummary): Content => placeHtml(one, closings, lang),
  };
}

function authorLink({ username, name }: SubmissionSummary): Html {
  return html`<a href="/submissions?username=${encodeURIComponent(username)}">${name}</a>`;
}

export const submissionPages = [
  page({
    path: "/submissions",
    needs: "take-part",
    inLockdown: "session",
    query: submissionFilter,
    render: async ({ service, visitor, query, lang, context }) => {
      const say = student[lang];
      const title = site[lang].history;
      const forStaff = isStaff(visitor);
      const limit = query.limit ?? PAGE_SIZE;
      const found = await listSubmissions(service.db, visitor, { ...query, limit: limit + 1 });
      const shown = found.slice(0, limit);
      const names = await namesOf(service, visitor, lang);
      const heads = [
        say.received,
        ...(forStaff ? [say.student] : []),
        say.problem,
        say.assignment,
        say.status,
        say.score,
      ];
      const rows = shown.map((one) => [
        html`<a href="/submissions/${one.id}">${timeHtml(one.receivedAt, lang)}</a>`,
        ...(forStaff ? [authorLink(one)] : []),
        names.title(one),
        names.assignment(one),
        statusHtml(one, lang),
        scoreText(one.score, lang),
      ]);
      const older = new URLSearchParams({ ...context.req.query(), after: shown.at(-1)?.id ?? "" }).toString();
      const isFiltered = Object.values(query).some((value) => value !== undefined);
      const body = html`<div class="heading"><h1>${title}</h1>
        <div class="actions">${isFiltered && html`<a href="/submissions">${say.allSubmissions}</a>`}
        <a class="button small" href="/drafts">${drafts[lang].yours}</a></div></div>
        <div id="history" class="card" data-live data-refresh="${shown.some(({ status }) => status !== "done") && 4}">
        ${rows.length > 0 ? table(say.submissions, heads, rows) : emptyState(say.noSubmissions)}</div>
        ${found.length > limit && html`<a class="button" href="?${older}">${say.older}</a>`}`;
      return { title, body };
    },
  }),
  page({
    path: "/submissions/:id",
    needs: "take-part",
    inLockdown: "session",
    render: async ({ service, visitor, param, lang }) => {
      const say = student[lang];
      const forStaff = isStaff(visitor);
      const submission = await readSubmission(service.db, visitor, param("id"), lang);
      const names = await namesOf(service, visitor, lang);
      const review = forStaff ? undefined : await releasedReview(service.db, visitor, submission);
      const ahead = submission.status === "queued" ? await jobsAhead(service.db, submission.id) : 0;
      const viewing = { isStaff: forStaff, offersWhy: await offersWhy(service, visitor, submission), jobsAhead: ahead };
      const about = facts([
        forStaff
          ? [say.student, authorLink(submission)]
          : submission.username !== visitor.user.username && [teams[lang].handedInBy, submission.name],
        [say.problem, names.link(submission)],
        [say.file, html`<code>${submission.filename}</code>`],
      ]);
      const body = html`<div class="heading"><h1>${names.title(submission)}</h1></div><div id="about" data-live>${about}</div>
        <div aria-live="polite">${submissionResult(submission, names.assignment(submission), lang, viewing)}</div>
        <div id="reviewed" data-live>${review && releasedReviewHtml(review, submission.id, visitor, lang)}
        ${card(pages[lang].code, submittedCodeHtml(submission, lang, review && commentsByLine(review.comments)))}</div>`;
      return { title: `${say.submission} · ${names.title(submission)}`, body, styles: ["review.css"] };
    },
  }),
  whyPage,
  page({
    path: "/runs/:id",
    needs: "take-part",
    inLockdown: "session",
    render: async ({ service, visitor, param, lang }) => {
      const run = await readRun(service.db, visitor, param("id"), lang);
      const title = student[lang].examplesRun;
      return { title, body: html`<h1 class="unseen">${title}</h1>${runResult(run, lang)}` };
    },
  }),
];
