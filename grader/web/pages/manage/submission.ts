import type { Result } from "../../../judge/result/result.ts";
import { worded } from "../../../judge/wording/wording.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { reviewing } from "../../../messages/reviewing.ts";
import { teams } from "../../../messages/teams.ts";
import { feedbackBlocks } from "../../../report/feedback.ts";
import { blocksHtml } from "../../../report/html/blocks.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import { groupsHtml, headlineHtml, markHtml } from "../../../report/html/work.ts";
import { type Assignment, allAssignments } from "../../../service/assignments/assignments.ts";
import type { Viewer } from "../../../service/courses/people.ts";
import { can } from "../../../service/courses/permissions.ts";
import { marksOf, staffReader } from "../../../service/marks/marks.ts";
import { overrideLog } from "../../../service/marks/overrides.ts";
import { participantsOf } from "../../../service/marks/participants.ts";
import type { Db } from "../../../service/storage/database.ts";
import { listSubmissions, readSubmission, type SubmissionView } from "../../../service/submissions/read.ts";
import { judgingOf } from "../../../service/submissions/rejudge.ts";
import { apiForm, facts, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { submittedCodeHtml } from "../submitted-code.ts";
import { backLink, STYLES } from "./frame.ts";
import { logTable, overrideForm } from "./overrides.ts";
import { REJUDGE } from "./problems-card.ts";
import { summaryCells } from "./submissions.ts";
import { problemTitles, type TitleOf } from "./titles.ts";

export const submissionPage = page({
  path: "/manage/submissions/:id",
  needs: "read-work",
  async render({ service, visitor, param, lang }) {
    const say = words[lang];
    const shared = pages[lang];
    const { db } = service;
    const one = await readSubmission(db, visitor, param("id"), lang);
    const { id, username, problem, result } = one;
    const assignments = await allAssignments(db, visitor);
    const judging = await judgingOf(db, visitor, id);
    const assignment = assignments.find((candidate) => candidate.id === one.assignment);
    const [own] = assignment ? await participantsOf(db, visitor, assignment, judging.userId) : [];
    const mark = own && marksOf(own, staffReader(visitor)).marks[problem];
    const titleOf = await problemTitles(service, visitor, lang);
    const title = `${one.name} · ${titleOf(problem)}`;
    const tag = (text: string): Html => html` <span class="tag">${text}</span>`;
    const whose = own?.teamId ? { team: own.teamId } : { username };
    const rows = (await listSubmissions(db, { ...visitor, section: undefined }, { ...whose, problem })).map((other) => {
      const [received, ...rest] = summaryCells(other, assignments, lang);
      const isLate = own && other.assignment === one.assignment && other.receivedAt > own.closesAt;
      return [[received, other.id === mark?.submission && tag(say.counts), isLate && tag(shared.late)], ...rest];
    });
    const rejudge = html`<button name="submission" value="${id}">${say.rejudge}</button>`;
    const body = html`
      ${assignment ? backLink(`/manage/assignments/${assignment.id}`, assignment.title) : backLink("/manage/submissions", shared.submissions)}
      <div class="heading"><h1>${title}</h1><div class="actions">
      ${assignment?.review && html`<a class="button" href="/manage/reviews/${id}">${reviewing[lang].open}</a>`}
      ${can(visitor, "run-assignments") && apiForm(REJUDGE, { "data-then": "reload" }, rejudge)}</div></div>
      ${facts([
        [say.username, username],
        [say.received, timeHtml(one.receivedAt, lang, assignment?.timeZone)],
        [say.file, one.filename],
        own?.team && [teams[lang].team, own.team.name],
        judging.submittedBy ? [say.submittedBy, judging.submittedBy] : [say.address, judging.address],
      ])}
      <div id="judged" data-refresh="${one.status !== "done" && 2}"><section class="card"><h2>${shared.verdict}</h2>
      ${judgingNote(one, judging, lang)}${result && resultHtml(result, lang)}
      ${(mark?.override || mark?.submission === id) && markHtml(mark, lang)}</section>
      <section class="card"><h2>${shared.code}</h2>${submittedCodeHtml(one, lang)}</section>
      <section class="card"><h2>${say.attempts}</h2>
      ${table(say.attempts, [say.received, say.assignment, shared.verdict, say.score], rows)}</section></div>
      ${assignment && can(visitor, "set-marks") && (await overriding(db, visitor, assignment, one, titleOf, lang))}`;
    return { title, body, styles: STYLES, timeZone: assignment?.timeZone };
  },
});

export function resultHtml(result: Result, lang: Lang): Html {
  return html`${headlineHtml(result, lang)}${blocksHtml(feedbackBlocks(result, lang))}${groupsHtml(result, lang)}`;
}

function judgingNote(one: SubmissionView, judging: Awaited<ReturnType<typeof judgingOf>>, lang: Lang): Content {
  const say = words[lang];
  if (one.status !== "done") return html`<p class="note">${one.result ? say.rejudging : say.judging}</p>`;
  if (judging.failure)
    return html`<p class="note unjudged">${say.rejudgeKept} ${worded(judging.failure, lang).message}</p>`;
  return judging.isOutdated && html`<p class="note warning">${say.olderVersion}</p>`;
}

async function overriding(
  db: Db,
  viewer: Viewer,
  assignment: Assignment,
  one: SubmissionView,
  titleOf: TitleOf,
  lang: Lang,
) {
  const { username, problem } = one;
  const log = (await overrideLog(db, viewer, assignment.id)).filter(
    (row) => row.username === username && row.problem === problem,
  );
  const whose = html`<input type="hidden" name="username" value="${username}"><input type="hidden" name="problem" value="${problem}">`;
  return html`<section class="card">${overrideForm(assignment, whose, lang)}
    ${log.length > 0 && logTable(log, titleOf, lang)}</section>`;
}
