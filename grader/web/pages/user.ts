// One member's page, for staff.

import { accounts } from "../../messages/accounts.ts";
import { changeLog } from "../../messages/change-log.ts";
import { department } from "../../messages/department.ts";
import { invigilation } from "../../messages/invigilation.ts";
import type { Lang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { site } from "../../messages/site.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import { recentSignIns } from "../../service/accounts/access-events.ts";
import type { Account } from "../../service/accounts/accounts.ts";
import { listAccounts } from "../../service/accounts/accounts.ts";
import { courseRoleOf } from "../../service/courses/course.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { can, mayGiveRole, mayManageAccount } from "../../service/courses/permissions.ts";
import { notFound } from "../../service/refusal.ts";
import { COURSE_ROLES } from "../../service/storage/course-tables.ts";
import type { Db } from "../../service/storage/database.ts";
import { apiForm, card, checkField, field, table, timeHtml } from "../kit.ts";
import { page } from "../route.ts";
import { shownOnce } from "./account.ts";
import { backLink } from "./manage/frame.ts";
import { roleField, sectionsField, stateBadge, USER_ASSETS } from "./users.ts";

export const userPage = page({
  path: "/manage/users/:id",
  needs: "manage-people",
  render: async ({ service, visitor, param, lang }) => {
    const say = accounts[lang];
    const [account] = await listAccounts(service.db, visitor, param("id"));
    if (!account) throw notFound();
    const mayManage = mayManageAccount(visitor, account);
    const body = html`${backLink("/manage/users", say.users)}<div id="user" data-refresh>${summary(account, lang)}</div>
      <div class="columns">${mayGiveRole(visitor, account.role) && card(say.inThisCourse, membershipForms(account, visitor, lang))}
      ${mayManage && [card(say.details, detailsForm(account, lang)), card(say.access, [accessForms(account, lang), adminForm(account, visitor, lang)])]}</div>
      ${mayManage ? await signInsCard(service.db, account, lang) : html`<p class="note plain">${account.role === "student" ? say.sharedAccount : say.adminsOnly}</p>`}`;
    return { title: account.name, body, ...USER_ASSETS };
  },
});

function membershipForms({ username, role, sections }: Account, actor: Actor, lang: Lang): Html {
  const say = accounts[lang];
  const path = `/api/v1/members/${encodeURIComponent(username)}`;
  return apiForm(`PUT ${path}`, { id: "membership", "data-then": "refresh", "data-done": say.saved }, [
    roleField(actor, COURSE_ROLES, courseRoleOf(role), lang),
    sectionsField(sections, lang),
    html`<div class="actions"><button class="primary">${say.change}</button>
      <button class="danger" data-api="DELETE ${path}" data-then="/manage/users" data-confirm="${say.confirmRemove}">${say.remove}</button></div>`,
  ]);
}

function adminForm({ id, role }: Account, actor: Actor, lang: Lang): Content {
  const say = accounts[lang];
  const [next, label] = role === "admin" ? ["instructor", say.removeAdmin] : ["admin", say.makeAdmin];
  const button = html`<p><button name="role" value="${next}">${label}</button></p>`;
  return (
    can(actor, "administer") &&
    apiForm(`PATCH /api/v1/users/${id}`, { "data-then": "reload", "data-confirm": `${label}?` }, button)
  );
}

async function signInsCard(db: Db, { id }: Account, lang: Lang): Promise<Content> {
  const title = invigilation[lang].signIns;
  const rows = (await recentSignIns(db, id)).map(({ at, address }) => [timeHtml(at, lang), address]);
  return (
    rows.length > 0 &&
    html`<section class="card"><h2>${title}</h2>${table(title, [manage[lang].when, manage[lang].address], rows)}</section>`
  );
}

function summary(account: Account, lang: Lang): Html {
  const say = accounts[lang];
  const fact = (label: string, value: Content): Content => value && html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const submissions = `/manage/submissions?username=${encodeURIComponent(account.username)}`;
  return html`<div class="heading"><h1>${account.name}</h1><div class="actions"><a href="${submissions}">${say.submissions}</a>
    ${account.role === "student" && html`<a href="/manage/gradebook/${account.id}">${site[lang].grades}</a>`}
    <a href="/manage/log?username=${encodeURIComponent(account.username)}">${changeLog[lang].title}</a></div></div>
    <dl class="facts">${fact(say.username, account.username)}${fact(say.email, account.email)}
    ${fact(say.role, say.roles[account.role])}${fact(department[lang].sections, account.sections.join(", "))}${fact(say.state, stateBadge(account, lang))}</dl>`;
}

function detailsForm({ id, name, disabled }: Account, lang: Lang): Html {
  const say = accounts[lang];
  return apiForm(`PATCH /api/v1/users/${id}`, { "data-then": "refresh", "data-done": say.saved }, [
    field(say.name, { name: "name", value: name, required: true, maxlength: 200, autocomplete: "off" }),
    checkField(say.disabled, { name: "disabled", checked: disabled }),
    html`<button class="primary">${say.save}</button>`,
  ]);
}

function accessForms({ id }: Account, lang: Lang): Html[] {
  const say = accounts[lang];
  return [
    apiForm(`POST /api/v1/users/${id}/link`, {}, [
      html`<p>${say.newLinkHint}</p><button>${say.newLink}</button>`,
      shownOnce(say.linkShown, "link"),
    ]),
    apiForm(
      `DELETE /api/v1/users/${id}/tokens`,
      { "data-done": say.revoked },
      html`<p>${say.revokeAllHint}</p><button class="danger">${say.revokeAll}</button>`,
    ),
  ];
}
