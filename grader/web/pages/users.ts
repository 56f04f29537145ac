import { accounts } from "../../messages/accounts.ts";
import { department } from "../../messages/department.ts";
import type { Lang } from "../../messages/lang.ts";
import { signingIn } from "../../messages/signing-in.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { Account } from "../../service/accounts/accounts.ts";
import { listAccounts } from "../../service/accounts/accounts.ts";
import { isInView } from "../../service/courses/people.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { mayGiveRole } from "../../service/courses/permissions.ts";
import { rescueAdmin } from "../../service/providers/passwords-off.ts";
import { COURSE_ROLES } from "../../service/storage/course-tables.ts";
import { ROLES, type Role } from "../../service/storage/tables.ts";
import { apiForm, card, checkField, field, selectField, table } from "../kit.ts";
import { page } from "../route.ts";
import { ACCOUNT_ASSETS, shownOnce } from "./account.ts";
import { managePage, STYLES, sectionFilter } from "./manage/frame.ts";

export const USER_ASSETS = { ...ACCOUNT_ASSETS, styles: [...STYLES, ...ACCOUNT_ASSETS.styles] };
const TONES = { active: "good", invited: "plain", disabled: "bad" };

export const usersPage = page({
  path: "/manage/users",
  needs: "manage-people",
  render: async (call) => {
    const { service, visitor, lang } = call;
    const say = accounts[lang];
    const members = (await listAccounts(service.db, visitor)).filter((one) => isInView(visitor, one));
    const body = html`${(await rescueAdmin(service.db)) && html`<p class="note plain">${signingIn[lang].linksUnused}</p>`}<div class="columns">
      ${card(say.roster, rosterForm(lang))}${card(say.addUser, addForm(visitor, lang))}${card(say.enrol, enrolForm(visitor, lang))}</div>
      ${await sectionFilter(call)}<section class="card" id="users" data-refresh>${userList(members, lang)}</section>`;
    return { ...managePage("/manage/users", say.users, call, body), ...USER_ASSETS };
  },
});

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

function addForm(actor: Actor, lang: Lang): Html {
  const say = accounts[lang];
  const optional = { maxlength: 200, autocomplete: "off", "data-empty": "omit" };
  return apiForm("POST /api/v1/users", { "data-then": "reset refresh" }, [
    field(say.username, { name: "username", required: true, maxlength: 100, autocomplete: "off" }),
    field(say.name, { name: "name", ...optional }),
    roleField(actor, ROLES, "student", lang),
    sectionsField([], lang),
    html`<button class="primary">${say.add}</button>`,
    shownOnce(say.linkShown, "link"),
  ]);
}

function enrolForm(actor: Actor, lang: Lang): Html {
  const say = accounts[lang];
  return apiForm("PUT /api/v1/members/{username}", { "data-then": "reset refresh", "data-done": say.saved }, [
    field(
      say.existingUsername,
      { name: "username", required: true, maxlength: 100, autocomplete: "off" },
      say.enrolHint,
    ),
    roleField(actor, COURSE_ROLES, "student", lang),
    sectionsField([], lang),
    html`<button class="primary">${say.enrolButton}</button>`,
  ]);
}

export function roleField(actor: Actor, roles: readonly Role[], value: Role, lang: Lang): Html {
  const say = accounts[lang];
  const options = roles.filter((role) => mayGiveRole(actor, role)).map((role) => [role, say.roles[role]] as const);
  return selectField(say.role, { name: "role", value }, options);
}

export function sectionsField(sections: string[], lang: Lang): Html {
  const input = { name: "sections", value: sections.join(", "), "data-type": "lines", autocomplete: "off" };
  return field(department[lang].sections, input, accounts[lang].sectionsHint);
}

function userList(all: Account[], lang: Lang): Html {
  const say = accounts[lang];
  const rows = all.map((account) => [
    html`<a href="/manage/users/${account.id}">${account.username}</a>`,
    account.name,
    account.email,
    say.roles[account.role],
    account.sections.join(", "),
    stateBadge(account, lang),
  ]);
  const links = apiForm("POST /api/v1/roster/links", { "data-then": "download", "data-confirm": say.confirmLinks }, [
    html`<input type="hidden" name="excel" data-type="json" value="${String(lang === "pt")}">`,
    html`<button class="small">${say.newLinks}</button>`,
  ]);
  return html`<div class="heading"><h2>${say.everyone(all.length)}</h2>${links}</div>
    ${table(say.users, [say.username, say.name, say.email, say.role, department[lang].sections, say.state], rows)}`;
}

export function stateBadge({ disabled, hasPassword, isLinked }: Account, lang: Lang): Html {
  const state = disabled ? "disabled" : hasPassword || isLinked ? "active" : "invited";
  return html`<span class="badge ${TONES[state]}">${accounts[lang].states[state]}</span>`;
}
