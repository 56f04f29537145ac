import { VERDICTS } from "../../../findings/verdict.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import { verdictHtml, verdictName } from "../../../report/html/verdict.ts";
import { usernameOf } from "../../../service/accounts/users.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { assignmentStatesOf } from "../../../service/assignments/states.ts";
import { readableProblems } from "../../../service/problems/readable.ts";
import { listSubmissions, type SubmissionSummary } from "../../../service/submissions/read.ts";
import { formQuery } from "../../api/fields.ts";
import { submissionFilter } from "../../api/submissions.ts";
import { emptyState, field, selectField, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { managePage, sectionField } from "./frame.ts";
import { person } from "./people.ts";
import { problemTitles } from "./titles.ts";

const PATH = "/manage/submissions";
const A_PAGE = 50;

export const submissionsPage = page({
  path: PATH,
  needs: "read-work",
  query: formQuery(submissionFilter.omit({ limit: true })),
  async render(call) {
    const { service, visitor, query, lang } = call;
    const say = words[lang];
    const shared = pages[lang];
    const assignments = (await assignmentStatesOf(service.db, visitor)).map(({ assignment }) => assignment);
    const titleOf = await problemTitles(service, visitor, lang);
    const username = query.username && usernameOf(query.username);
    const found = await listSubmissions(service.db, visitor, { ...query, username, limit: A_PAGE + 1 });
    const choice = (label: string, name: keyof typeof query, options: (readonly [string, string])[]): Html =>
      selectField(label, { name, value: query[name] }, [["", say.any], ...options]);
    const problems = (await readableProblems(service, visitor)).map(
      ({ problem: { id } }) => [id, titleOf(id)] as const,
    );
    const rows = found.slice(0, A_PAGE).map((one) => {
      const [received, ...rest] = summaryCells(one, assignments, lang);
      return [received, person(one), titleOf(one.problem), ...rest];
    });
    const heads = [say.received, say.student, shared.problem, say.assignment, shared.verdict, say.score];
    const older = new URLSearchParams({ ...query, after: found[A_PAGE - 1]?.id ?? "" });
    const body = html`<form class="card inline" action="${PATH}">${await sectionField(call)}${field(say.username, { name: "username", value: query.username })}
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
    return managePage(PATH, shared.submissions, call, body);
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
