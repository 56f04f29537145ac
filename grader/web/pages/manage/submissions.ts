import * as z from "zod";
import { VERDICTS } from "../../../findings/verdict.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import { verdictHtml, verdictName } from "../../../report/html/verdict.ts";
import { usernameOf } from "../../../service/accounts/users.ts";
import { type Assignment, allAssignments } from "../../../service/assignments/assignments.ts";
import { listSubmissions, type SubmissionSummary } from "../../../service/submissions/read.ts";
import { submissionFilter } from "../../api/submissions.ts";
import { emptyState, field, selectField, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { person } from "./exceptions.ts";
import { managePage } from "./frame.ts";
import { problemTitles } from "./titles.ts";

const PATH = "/manage/submissions";
const A_PAGE = 50;

/** A form sends its empty fields too. */
const filter = z.preprocess(
  (given) => Object.fromEntries(Object.entries(given as object).filter(([, value]) => value !== "")),
  submissionFilter.omit({ limit: true }),
);

export const submissionsPage = page({
  path: PATH,
  role: "instructor",
  query: filter,
  async render({ service, visitor, query, lang }) {
    const say = words[lang];
    const shared = pages[lang];
    const assignments = await allAssignments(service.db);
    const titleOf = await problemTitles(service, lang);
    const username = query.username && usernameOf(query.username);
    const found = await listSubmissions(service.db, visitor, { ...query, username, limit: A_PAGE + 1 });
    const choice = (label: string, name: keyof typeof query, options: (readonly [string, string])[]): Html =>
      selectField(label, { name, value: query[name] }, [["", say.any], ...options]);
    const problems = (await service.registry.all()).map(({ problem: { id } }) => [id, titleOf(id)] as const);
    const rows = found.slice(0, A_PAGE).map((one) => {
      const [received, ...rest] = summaryCells(one, assignments, lang);
      return [received, person(one), titleOf(one.problem), ...rest];
    });
    const heads = [say.received, say.student, shared.problem, say.assignment, shared.verdict, say.score];
    const older = new URLSearchParams({ ...query, after: found[A_PAGE - 1]?.id ?? "" });
    const body = html`<form class="card inline" action="${PATH}">${field(say.username, { name: "username", value: query.username })}
      ${choice(shared.problem, "problem", problems)}
      ${choice(
        say.assignment,
        "assignment",
        assignments.map(({ id, title }) => [id, title]),
      )}
      ${choice(
        shared.verdict,
        "verdict",
        VERDICTS.map((verdict) => [verdict, verdictName(verdict, lang)]),
      )}
      <button>${say.filter}</button></form><div id="submissions" class="card" data-refresh="10">
      ${rows.length > 0 ? table(shared.submissions, heads, rows) : emptyState(say.noSubmissions)}
      ${found.length > A_PAGE && html`<p><a class="button" href="?${String(older)}">${say.older}</a></p>`}</div>`;
    return managePage(PATH, shared.submissions, lang, body);
  },
});

/** When it came, as a link; where it counts; its verdict; its score. */
export function summaryCells(one: SubmissionSummary, assignments: Assignment[], lang: Lang): Content[] {
  const say = words[lang];
  const assignment = assignments.find(({ id }) => id === one.assignment);
  const judging = one.status !== "done" && html`<span class="badge plain">${say.judging}</span>`;
  return [
    html`<a href="${PATH}/${one.id}">${timeHtml(one.receivedAt, lang, assignment?.timeZone)}</a>`,
    assignment?.title ?? html`<span class="muted">${say.practice}</span>`,
    html`${one.verdict && verdictHtml(one.verdict, lang)} ${judging}`,
    one.score !== null && catalogue(lang).unit.number(one.score),
  ];
}
