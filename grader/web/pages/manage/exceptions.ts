// What an instructor decides for one student: extensions and overrides.

import { catalogue } from "../../../messages/catalogue.ts";
import { invigilation } from "../../../messages/invigilation.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import { listAccounts } from "../../../service/accounts/manage.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { listExtensions } from "../../../service/assignments/extensions.ts";
import { typedTime } from "../../../service/assignments/times.ts";
import { byName } from "../../../service/marks/entrants.ts";
import { type LoggedOverride, overrideLog } from "../../../service/marks/overrides.ts";
import { listExtraTime } from "../../../service/sittings/staff.ts";
import type { Db } from "../../../service/storage/database.ts";
import { apiForm, emptyState, field, selectField, table, timeHtml } from "../../kit.ts";
import { assignmentTab } from "./frame.ts";
import { problemTitles, type TitleOf } from "./titles.ts";

export const extensionsPage = assignmentTab("/extensions", async (assignment, { service: { db }, lang }) => {
  const say = words[lang];
  const { id, timeZone, closesAt } = assignment;
  const path = `/api/v1/assignments/${id}/extensions`;
  const rows = (await listExtensions(db, id)).map((one) => [
    person(one),
    timeHtml(one.closesAt, lang, timeZone),
    apiForm(
      `DELETE ${path}/${encodeURIComponent(one.username)}`,
      { class: "actions", "data-then": "reload", "data-confirm": say.confirmWithdraw },
      html`<button class="small danger">${say.withdraw}</button>`,
    ),
  ]);
  const until = { type: "datetime-local", name: "closesAt", value: typedTime(closesAt, timeZone), required: true };
  const fields = html`${await studentField(db, lang)}${field(say.until(timeZone), until)}
    <button class="primary">${say.extend}</button>`;
  return html`<section class="card"><h2>${say.extensions}</h2><p class="muted">${say.extensionsNote}</p>
    ${apiForm(`POST ${path}`, { class: "inline", "data-then": "reload" }, fields)}</section>
    ${rows.length > 0 ? html`<div class="card">${table(say.extensions, [say.student, say.closes, ""], rows)}</div>` : emptyState(say.noExtensions)}
    ${await extraTimeCard(db, assignment, lang)}`;
});

async function extraTimeCard(db: Db, assignment: Assignment, lang: Lang): Promise<Html> {
  const say = invigilation[lang];
  const rows = (await listExtraTime(db, assignment.id)).map((one) => [
    person(one),
    one.extraMinutes,
    apiForm(
      `PUT /api/v1/assignments/${assignment.id}/sittings/${encodeURIComponent(one.username)}/extra-time`,
      { class: "actions", "data-then": "reload", "data-confirm": say.confirmWithdraw },
      html`<button class="small danger" name="minutes" data-type="number" value="0">${words[lang].withdraw}</button>`,
    ),
  ]);
  return html`<section class="card"><h2>${say.extraTime}</h2>${await extraTimeForm(db, assignment, "reload", lang)}
    ${rows.length > 0 && table(say.extraTime, [words[lang].student, say.minutes, ""], rows)}</section>`;
}

export async function extraTimeForm(db: Db, { id }: Assignment, then: string, lang: Lang): Promise<Html> {
  const say = invigilation[lang];
  const fields = html`${await studentField(db, lang)}${field(say.minutes, { type: "number", name: "minutes", min: 0, required: true })}
    <button class="primary">${say.giveExtraTime}</button>`;
  return html`<p class="muted">${say.extraTimeNote}</p>
    ${apiForm(`PUT /api/v1/assignments/${id}/sittings/{username}/extra-time`, { id: "extra-time", class: "inline", "data-then": then }, fields)}`;
}

export const overridesPage = assignmentTab("/overrides", async (assignment, { service, lang }) => {
  const say = words[lang];
  const titleOf = await problemTitles(service, lang);
  const log = await overrideLog(service.db, assignment.id);
  const problems = assignment.problems.map(({ problem }) => [problem, titleOf(problem)] as const);
  const whose = [await studentField(service.db, lang), selectField(pages[lang].problem, { name: "problem" }, problems)];
  return html`<section class="card">${overrideForm(assignment, whose, lang)}</section><section class="card">
    <h2>${say.log}</h2>${log.length > 0 ? logTable(log, assignment, titleOf, lang) : emptyState(say.noOverrides)}</section>`;
});

/** `whose` has the fields for the username and the problem. */
export function overrideForm({ id }: Assignment, whose: Content, lang: Lang): Html {
  const say = words[lang];
  const score = { type: "number", name: "score", min: 0, max: 100, step: "any", "data-empty": "null" };
  const fields = html`${whose}${field(say.newMark, score)}${field(say.reason, { name: "reason", required: true, maxlength: 2000 })}
    <button class="primary">${say.override}</button>`;
  return html`<h2>${say.override}</h2><p class="muted">${say.overrideNote}</p>
    ${apiForm(`POST /api/v1/assignments/${id}/overrides`, { id: "override", class: "inline", "data-keep": true, "data-then": "reload" }, fields)}`;
}

export function logTable(log: LoggedOverride[], { timeZone }: Assignment, titleOf: TitleOf, lang: Lang): Html {
  const say = words[lang];
  const shared = pages[lang];
  const rows = log.map((one) => [
    person(one),
    titleOf(one.problem),
    one.score === null ? say.lifted : catalogue(lang).unit.number(one.score),
    one.reason,
    one.author,
    timeHtml(one.at, lang, timeZone),
  ]);
  return table(say.log, [say.student, shared.problem, shared.mark, say.reason, say.author, say.when], rows);
}

export function person({ name, username }: { name: string; username: string }): Html {
  return html`${name}${name !== username && html`<small>${username}</small>`}`;
}

async function studentField(db: Db, lang: Lang): Promise<Html> {
  const accounts = (await listAccounts(db)).filter(({ role }) => role === "student");
  const students = accounts
    .sort((one, other) => byName.compare(one.name, other.name))
    .map(({ username, name }) => [username, name === username ? name : `${name} (${username})`] as const);
  return selectField(words[lang].student, { name: "username", required: true }, [["", "…"], ...students]);
}
