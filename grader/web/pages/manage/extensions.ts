// What an instructor decides for one student's time: extensions, extra time, and the times of a former section.

import { department } from "../../../messages/department.ts";
import { invigilation } from "../../../messages/invigilation.ts";
import { manage as words } from "../../../messages/manage.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { listExtensions } from "../../../service/assignments/extensions.ts";
import { typedTime } from "../../../service/assignments/times.ts";
import { listFormerSections } from "../../../service/courses/section-move.ts";
import { listExtraTime } from "../../../service/sittings/staff.ts";
import { apiForm, card, emptyState, field, table, timeHtml } from "../../kit.ts";
import type { Call } from "../../route.ts";
import { assignmentTab } from "./frame.ts";
import { person, studentField } from "./people.ts";

export const extensionsPage = assignmentTab(
  { tab: "/extensions", needs: "run-assignments" },
  async (assignment, call) => {
    const { service, visitor, lang } = call;
    const say = words[lang];
    const { id, timeZone, closesAt } = assignment;
    const path = `/api/v1/assignments/${id}/extensions`;
    const rows = (await listExtensions(service.db, visitor, id)).map((one) => [
      person(one),
      timeHtml(one.closesAt, lang, timeZone),
      apiForm(
        `DELETE ${path}/${encodeURIComponent(one.username)}`,
        { class: "actions", "data-then": "reload", "data-confirm": say.confirmWithdraw },
        html`<button class="small danger">${say.withdraw}</button>`,
      ),
    ]);
    const until = { type: "datetime-local", name: "closesAt", value: typedTime(closesAt, timeZone), required: true };
    const fields = html`${await studentField(call)}${field(say.until(timeZone), until)}
    <button class="primary">${say.extend}</button>`;
    return html`<section class="card"><h2>${say.extensions}</h2><p class="muted">${say.extensionsNote}</p>
    ${apiForm(`POST ${path}`, { class: "inline", "data-then": "reload" }, fields)}</section>
    ${rows.length > 0 ? html`<div class="card">${table(say.extensions, [say.student, say.closes, ""], rows)}</div>` : emptyState(say.noExtensions)}
    ${await extraTimeCard(assignment, call)}${await formerSectionsCard(assignment, call)}`;
  },
);

async function extraTimeCard(assignment: Assignment, call: Call): Promise<Html> {
  const { service, visitor, lang } = call;
  const say = invigilation[lang];
  const rows = (await listExtraTime(service.db, visitor, assignment.id)).map((one) => [
    person(one),
    one.extraMinutes,
    apiForm(
      `PUT /api/v1/assignments/${assignment.id}/sittings/${encodeURIComponent(one.username)}/extra-time`,
      { class: "actions", "data-then": "reload", "data-confirm": say.confirmWithdraw },
      html`<button class="small danger" name="minutes" data-type="number" value="0">${words[lang].withdraw}</button>`,
    ),
  ]);
  return html`<section class="card"><h2>${say.extraTime}</h2>${await extraTimeForm(assignment, "reload", call)}
    ${rows.length > 0 && table(say.extraTime, [words[lang].student, say.minutes, ""], rows)}</section>`;
}

async function formerSectionsCard({ id }: Assignment, { service, visitor, lang }: Call): Promise<Content> {
  const say = department[lang];
  const rows = (await listFormerSections(service.db, visitor, id)).map((one) => [
    person(one),
    one.sections.join(", ") || "–",
    apiForm(
      `DELETE /api/v1/assignments/${id}/former-sections/${encodeURIComponent(one.username)}`,
      { class: "actions", "data-then": "reload", "data-confirm": say.confirmOwnTimes },
      html`<button class="small">${say.useOwnTimes}</button>`,
    ),
  ]);
  const heads = [words[lang].student, say.formerSections, ""];
  return (
    rows.length > 0 && card(say.moved, html`<p class="muted">${say.movedNote}</p>${table(say.moved, heads, rows)}`)
  );
}

export async function extraTimeForm({ id }: Assignment, then: string, call: Call): Promise<Html> {
  const say = invigilation[call.lang];
  const fields = html`${await studentField(call)}${field(say.minutes, { type: "number", name: "minutes", min: 0, required: true })}
    <button class="primary">${say.giveExtraTime}</button>`;
  return html`<p class="muted">${say.extraTimeNote}</p>
    ${apiForm(`PUT /api/v1/assignments/${id}/sittings/{username}/extra-time`, { id: "extra-time", class: "inline", "data-then": then }, fields)}`;
}
