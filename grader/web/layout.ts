import type { Context } from "hono";
import { setCookie } from "hono/cookie";
import type { Lang } from "../messages/lang.ts";
import { site as words } from "../messages/site.ts";
import { type Html, html } from "../report/html/html.ts";
import { isStaff, type User } from "../service/accounts/users.ts";
import { assetUrl } from "./assets.ts";
import { LANG_COOKIE, langOf } from "./call.ts";
import { langTag } from "./kit.ts";
import type { Page, Site } from "./route.ts";
import { csrfToken } from "./session.ts";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2b5fa8"/>' +
    '<path d="M8 17l6 6 10-13" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/></svg>',
)}`;

export function framed({ title, body, scripts = [], styles = [], width }: Page, context: Context, site: Site): string {
  const lang = langOf(context);
  const say = words[lang];
  const user: User | undefined = context.get("user");
  if (context.req.query("lang") === lang) setCookie(context, LANG_COOKIE, lang, { sameSite: "Lax" });
  return html`<!doctype html><html lang="${langTag(lang)}"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="csrf-token" content="${csrfToken(context, site)}">
    <meta name="user" content="${user?.username}">
    <title>${title} · Juiz</title>
    <link rel="icon" href="${ICON}">
    ${["site.css", ...styles].map((name) => html`<link rel="stylesheet" href="${assetUrl(name)}">`)}
    ${["site.js", ...scripts].map((name) => html`<script type="module" src="${assetUrl(name)}"></script>`)}
    </head><body data-offline="${say.offline}" data-expired="${say.expired}" data-sign-in="${say.signIn}"
      data-unreadable="${say.unreadable}">
    ${header(new URL(context.req.url), user, lang)}
    <main id="content" class="${width}" tabindex="-1">
    <noscript><p class="note warning">${say.needsScript}</p></noscript>${body}</main></body></html>`.markup;
}

function header(url: URL, user: User | undefined, lang: Lang): Html {
  const say = words[lang];
  const other = lang === "en" ? "pt" : "en";
  url.searchParams.set("lang", other);
  return html`<header class="masthead"><a class="skip" href="#content">${say.skip}</a>
    <a class="brand" href="/"><img src="${ICON}" alt="" width="26" height="26">Juiz</a>
    ${user && navigation(url.pathname, user, lang)}
    <div class="session">${user && html`<span class="who">${user.name}</span>`}
    <a id="other-language" href="${url.search}" lang="${langTag(other)}">${say.otherLanguage}</a>
    ${
      user &&
      html`<form method="post" data-api="DELETE /api/v1/session" data-then="/login">
        <button class="small">${say.signOut}</button></form>`
    }</div></header>`;
}

function navigation(path: string, user: User, lang: Lang): Html {
  const say = words[lang];
  const section = `/${path.split("/")[1]}`.replace(/^\/problems$/, "/");
  const link = (href: string, label: string): Html =>
    html`<a href="${href}" ${href === section && html`aria-current="page"`}>${label}</a>`;
  return html`<nav aria-label="${say.navigation}">${link("/", say.problems)}${link("/submissions", say.history)}
    ${link("/questions", say.questions)}${isStaff(user) && link("/manage", say.manage)}${link("/account", say.account)}</nav>`;
}
