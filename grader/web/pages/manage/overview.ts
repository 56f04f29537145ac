import { manage as words } from "../../../messages/manage.ts";
import { reviewing } from "../../../messages/reviewing.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import { deletedAssignments } from "../../../service/assignments/edit.ts";
import { acrossSections } from "../../../service/assignments/schedules.ts";
import { assignmentStatesOf } from "../../../service/assignments/states.ts";
import { can, sectionsInReach } from "../../../service/courses/permissions.ts";
import { waitingSecondLooks } from "../../../service/reviews/queue.ts";
import { apiForm, card, emptyState, table, timeHtml } from "../../kit.ts";
import type { Call } from "../../route.ts";
import { page } from "../../route.ts";
import { badges, managePage } from "./frame.ts";
import { problemsCard } from "./problems-card.ts";

export const overviewPage = page({
  path: "/manage",
  needs: "read-work",
  async render(call) {
    const { visitor, lang } = call;
    const isInstructor = can(visitor, "run-assignments");
    const body = [await assignmentsCard(call), isInstructor && [await problemsCard(call), await deletedCard(call)]];
    return managePage("/manage", words[lang].title, call, body);
  },
});

async function assignmentsCard({ service, visitor, lang }: Call): Promise<Html> {
  const say = words[lang];
  const states = (await assignmentStatesOf(service.db, visitor)).toReversed();
  const waiting = await waitingSecondLooks(service.db, visitor);
  const rows = states.map(({ assignment, phase }) => {
    const { id, title, timeZone, problems } = assignment;
    const { opensAt, closesAt } = acrossSections(assignment, sectionsInReach(visitor)) ?? assignment;
    const isShown = phase !== "upcoming" || can(visitor, "read-unopened");
    const looks = waiting.get(id);
    return [
      html`${isShown ? html`<a href="/manage/assignments/${id}">${title}</a>` : title}
        ${looks && html`<small><a href="/manage/assignments/${id}/review">${reviewing[lang].secondLooksWaiting(looks)}</a></small>`}`,
      badges(assignment, visitor, lang),
      timeHtml(opensAt, lang, timeZone),
      timeHtml(closesAt, lang, timeZone),
      isShown && problems.length,
    ];
  });
  const heads = [say.assignment, say.state, say.opens, say.closes, say.problems];
  return html`<section class="card"><div class="heading"><h2>${say.assignments}</h2>
    ${can(visitor, "run-assignments") && html`<a class="button primary" href="/manage/assignments/new">${say.newAssignment}</a>`}</div>
    <div id="assignments" data-live>${rows.length > 0 ? table(say.assignments, heads, rows) : emptyState(say.noAssignments)}</div></section>`;
}

async function deletedCard({ service, visitor, lang }: Call): Promise<Content> {
  const say = words[lang];
  const rows = (await deletedAssignments(service.db, visitor)).map(({ id, title, deletedAt }) => [
    title,
    timeHtml(deletedAt, lang),
    apiForm(
      `POST /api/v1/assignments/${id}/restore`,
      { class: "actions", "data-then": "reload" },
      html`<button class="small">${say.restore}</button>`,
    ),
  ]);
  return rows.length > 0 && card(say.deleted, table(say.deleted, [say.assignment, say.deletedOn, ""], rows));
}
