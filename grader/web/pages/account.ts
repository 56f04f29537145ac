import { accounts } from "../../messages/accounts.ts";
import type { Lang } from "../../messages/lang.ts";
import { type Html, html } from "../../report/html/html.ts";
import { apiTokens } from "../../service/accounts/own.ts";
import { SHORTEST_PASSWORD } from "../../service/accounts/passwords.ts";
import type { User } from "../../service/accounts/users.ts";
import { coursePath } from "../../service/courses/course.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { mayRenameSelf } from "../../service/courses/permissions.ts";
import { usesPassword } from "../../service/providers/passwords-off.ts";
import { apiForm, card, emptyState, field, selectField, table, timeHtml } from "../kit.ts";
import { page } from "../route.ts";

export const ACCOUNT_ASSETS = { scripts: ["answers.js"], styles: ["accounts.css"] };

/** Where browser/answers.ts puts a secret of the form's answer. */
export function shownOnce(label: string, name: string): Html {
  return html`<div data-answer hidden>${field(label, { readonly: true, autocomplete: "off", "data-value": name })}</div>`;
}

export const accountPage = page({
  path: "/account",
  needs: "use-account",
  render: async ({ service, site, visitor, lang }) => {
    const { user, role } = visitor;
    const say = accounts[lang];
    const body = html`<h1>${say.account}</h1>
      <dl class="facts"><div><dt>${say.username}</dt><dd>${user.username}</dd></div>
      ${role && html`<div><dt>${say.role}</dt><dd>${say.roles[role]}</dd></div>`}</dl>
      <div class="columns"><section class="card"><h2>${say.profile}</h2>${profileForm(visitor, lang)}</section>
      ${(await usesPassword(service.db, user)) && card(say.password, passwordForm(user, lang))}</div>
      <section class="card"><h2>${say.tokens}</h2><p>${say.tokensIntro}</p>
      <p><code>juiz submit PROBLEM FILE --server ${site.url()}${coursePath(visitor.course.id)}</code></p>
      <div id="tokens" data-refresh>${tokenList(await apiTokens(service.db, user), lang)}</div>${tokenForm(lang)}</section>`;
    return { title: say.account, body, ...ACCOUNT_ASSETS };
  },
});

function profileForm(actor: Actor, lang: Lang): Html {
  const { user } = actor;
  const say = accounts[lang];
  return apiForm("PATCH /api/v1/account", { "data-then": "/account" }, [
    mayRenameSelf(actor)
      ? field(say.name, { name: "name", value: user.name, required: true, maxlength: 200, autocomplete: "name" })
      : field(say.name, { value: user.name, readonly: true }, say.nameIsFixed),
    selectField(say.language, { name: "lang", value: user.lang ?? "", "data-empty": "null" }, [
      ["", say.browserLanguage],
      ["en", "English"],
      ["pt", "Português"],
    ]),
    html`<button class="primary">${say.save}</button>`,
  ]);
}

function passwordForm(user: User, lang: Lang): Html {
  const say = accounts[lang];
  const secret = { type: "password", required: true };
  const fresh = { ...secret, name: "password", autocomplete: "new-password", minlength: SHORTEST_PASSWORD };
  return apiForm("PUT /api/v1/account/password", { "data-then": "reset", "data-done": say.passwordChanged }, [
    // Tells a password manager whose it is.
    html`<input hidden autocomplete="username" value="${user.username}">`,
    field(say.currentPassword, { ...secret, name: "current", autocomplete: "current-password" }),
    field(say.newPassword, fresh, say.passwordHint(SHORTEST_PASSWORD)),
    html`<button class="primary">${say.changePassword}</button>`,
  ]);
}

function tokenList(tokens: Awaited<ReturnType<typeof apiTokens>>, lang: Lang): Html {
  const say = accounts[lang];
  const rows = tokens.map(({ id, label, createdAt }) => [
    label || id,
    timeHtml(createdAt, lang),
    apiForm(
      `DELETE /api/v1/account/tokens/${id}`,
      { "data-then": "refresh" },
      html`<button class="small danger">${say.revoke}<span class="unseen"> ${label}</span></button>`,
    ),
  ]);
  return rows.length > 0 ? table(say.tokens, [say.tokenLabel, say.made, ""], rows) : emptyState(say.noTokens);
}

function tokenForm(lang: Lang): Html {
  const say = accounts[lang];
  return apiForm("POST /api/v1/account/tokens", { class: "inline", "data-then": "refresh" }, [
    field(say.tokenLabel, { name: "label", required: true, maxlength: 100 }),
    html`<button>${say.newToken}</button>`,
    shownOnce(say.tokenShown, "token"),
  ]);
}
