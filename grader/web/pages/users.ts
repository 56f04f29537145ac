import { accounts } from "../../messages/accounts.ts";
import { invigilation } from "../../messages/invigilation.ts";
import type { Lang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { recentSignIns } from "../../service/accounts/access-events.ts";
import { type Account, listAccounts, mayManage } from "../../service/accounts/manage.ts";
import type { User } from "../../service/accounts/users.ts";
import { notFound } from "../../service/refusal.ts";
import type { Db } from "../../service/storage/database.ts";
import { ROLES, type Role } from "../../service/storage/tables.ts";
import { apiForm, checkField, field, selectField, table, timeHtml } from "../kit.ts";
import { page } from "../route.ts";
import { ACCOUNT_ASSETS, shownOnce } from "./account.ts";
import { backLink, managePage, STYLES } from "./manage/frame.ts";

const ASSETS = { ...ACCOUNT_ASSETS, styles: [...STYLES, ...ACCOUNT_ASSETS.styles] };
const TONES = { active: "good", invited: "plain", disabled: "bad" };

export const userPages = [
  page({
    path: "/manage/users",
    role: "instructor",
    render: async ({ service, visitor, lang }) => {
      const say = accounts[lang];
      const body = html`<div class="columns">
        <section class="card"><h2>${say.roster}</h2>${rosterForm(lang)}</section>
        <section class="card"><h2>${say.addUser}</h2>${addForm(visitor.user, lang)}</section></div>
        <section class="card" id="users" data-refresh>${userList(await listAccounts(service.db), lang)}</section>`;
      return { ...managePage("/manage/users", say.users, lang, body), ...ASSETS };
    },
  }),
  page({
    path: "/manage/users/:id",
    role: "instructor",
    render: async ({ service, visitor, param, lang }) => {
      const say = accounts[lang];
      const [account] = await listAccounts(service.db, param("id"));
      if (!account) throw notFound();
      const forms = html`<div class="columns">
        <section class="card"><h2>${say.details}</h2>${detailsForm(account, visitor.user, lang)}</section>
        <section class="card"><h2>${say.access}</h2>${accessForms(account, lang)}</section></div>`;
      const body = html`${backLink("/manage/users", say.users)}<div id="user" data-refresh>${summary(account, lang)}</div>
        ${mayManage(visitor.user, account.role) ? [forms, await signInsCard(service.db, account, lang)] : html`<p class="note plain">${say.adminsOnly}</p>`}`;
      return { title: account.name, body, ...ASSETS };
    },
  }),
];

async function signInsCard(db: Db, { id }: Account, lang: Lang): Promise<Content> {
  const title = invigilation[lang].signIns;
  const rows = (await recentSignIns(db, id)).map(({ at, address }) => [timeHtml(at, lang), address]);
  return (
    rows.length > 0 &&
    html`<section class="card"><h2>${title}</h2>${table(title, [manage[lang].when, manage[lang].address], rows)}</section>`
  );
}

function rosterForm(lang: Lang): Html {
  const say = accounts[lang];
  const file = { type: "file", name: "file", required: true, accept: ".csv,.tsv,.txt", "data-filename": "filename" };
  const counts = Object.entries(say.counts).map(
    ([key, label]) => html`<div><dt>${label}</dt><dd data-count="${key}"></dd></div>`,
  );
  return apiForm("POST /api/v1/roster", { "data-then": "refresh" }, [
    field(say.rosterFile, file, say.rosterHint),
    checkField(say.excel, { name: "excel", checked: lang === "pt" }),
    html`<button class="primary">${say.import}</button>
      <div data-answer hidden role="status"><dl class="facts">${counts}</dl><div data-if-any="added">
      <a class="button" data-file="csv" download="links.csv">${say.downloadLinks}</a>
      <p class="note warning">${say.linksWarning}</p></div></div>`,
  ]);
}

function addForm(actor: User, lang: Lang): Html {
  const say = accounts[lang];
  const optional = { maxlength: 200, autocomplete: "off", "data-empty": "omit" };
  return apiForm("POST /api/v1/users", { "data-then": "reset refresh" }, [
    field(say.username, { name: "username", required: true, maxlength: 100, autocomplete: "off" }),
    field(say.name, { name: "name", ...optional }),
    roleField(actor, "student", lang),
    html`<button class="primary">${say.add}</button>`,
    shownOnce(say.linkShown, "link"),
  ]);
}

function roleField(actor: User, value: Role, lang: Lang): Content {
  const say = accounts[lang];
  const options = ROLES.map((role) => [role, say.roles[role]] as const);
  return actor.role === "admin" && selectField(say.role, { name: "role", value }, options);
}

function userList(all: Account[], lang: Lang): Html {
  const say = accounts[lang];
  const rows = all.map((account) => [
    html`<a href="/manage/users/${account.id}">${account.username}</a>`,
    account.name,
    account.email,
    say.roles[account.role],
    stateBadge(account, lang),
  ]);
  const links = apiForm("POST /api/v1/roster/links", { "data-then": "download", "data-confirm": say.confirmLinks }, [
    html`<input type="hidden" name="excel" data-type="json" value="${String(lang === "pt")}">`,
    html`<button class="small">${say.newLinks}</button>`,
  ]);
  return html`<div class="heading"><h2>${say.everyone(all.length)}</h2>${links}</div>
    ${table(say.users, [say.username, say.name, say.email, say.role, say.state], rows)}`;
}

function stateBadge({ disabled, hasPassword }: Account, lang: Lang): Html {
  const state = disabled ? "disabled" : hasPassword ? "active" : "invited";
  return html`<span class="badge ${TONES[state]}">${accounts[lang].states[state]}</span>`;
}

function summary(account: Account, lang: Lang): Html {
  const say = accounts[lang];
  const fact = (label: string, value: Content): Content => value && html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const submissions = `/manage/submissions?username=${encodeURIComponent(account.username)}`;
  return html`<div class="heading"><h1>${account.name}</h1><a href="${submissions}">${say.submissions}</a></div>
    <dl class="facts">${fact(say.username, account.username)}${fact(say.email, account.email)}
    ${fact(say.role, say.roles[account.role])}${fact(say.state, stateBadge(account, lang))}</dl>`;
}

function detailsForm({ id, name, role, disabled }: Account, actor: User, lang: Lang): Html {
  const say = accounts[lang];
  return apiForm(`PATCH /api/v1/users/${id}`, { "data-then": "refresh", "data-done": say.saved }, [
    field(say.name, { name: "name", value: name, required: true, maxlength: 200, autocomplete: "off" }),
    roleField(actor, role, lang),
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
