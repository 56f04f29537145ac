import type { Context } from "hono";
import { setCookie } from "hono/cookie";
import { department } from "../messages/department.ts";
import { exam } from "../messages/exam.ts";
import type { Lang } from "../messages/lang.ts";
import { site as words } from "../messages/site.ts";
import type { Content } from "../report/html/html.ts";
import { type Html, html } from "../report/html/html.ts";
import type { User } from "../service/accounts/users.ts";
import { courseLabel, coursePath, DEFAULT_COURSE } from "../service/courses/course.ts";
import type { Viewer } from "../service/courses/people.ts";
import type { Actor } from "../service/courses/permissions.ts";
import { can, isStaff } from "../service/courses/permissions.ts";
import type { Pulse } from "../service/pulse.ts";
import { now } from "../service/storage/tables.ts";
import { sha256 } from "../support/text.ts";
import { assetUrl } from "./assets.ts";
import { LANG_COOKIE, langOf } from "./call.ts";
import { linksInCourse } from "./course-links.ts";
import { apiForm, langTag } from "./kit.ts";
import { noticesHtml } from "./notices.ts";
import type { Page, Site } from "./route.ts";
import { csrfToken } from "./session.ts";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2b5fa8"/>' +
    '<path d="M8 17l6 6 10-13" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/></svg>',
)}`;

/** These pages answer a request that works once, so they cannot be asked for again in the other language. */
const IS_ENTRY = /^\/(lti|oidc)\//;

/** A page with a pulse keeps itself up to date. */
export function framed(page: Page, context: Context, site: Site, pulse: Pulse | undefined): string {
  const { title, body, scripts = [], styles = [], width } = page;
  const lang = langOf(context);
  const say = words[lang];
  const user: User | undefined = context.get("user");
  const url = new URL(context.req.url);
  const viewer: Viewer | undefined = context.get("visitor") ?? context.get("actor");
  const member = viewer?.role ? viewer : undefined;
  const isLocked = pulse?.lockedBy !== undefined;
  if (context.req.query("lang") === lang) setCookie(context, LANG_COOKIE, lang, { sameSite: "Lax" });
  const { markup } = html`<!doctype html><html lang="${langTag(lang)}"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="csrf-token" content="${csrfToken(context, site)}">
    <meta name="user" content="${user?.username}">
    <meta name="course-path" content="${member && coursePath(member.course.id)}">
    ${user && pulse && liveMeta(page, url.pathname, user, pulse)}
    <title>${title} · Juiz</title>
    <link rel="icon" href="${ICON}">
    ${["site.css", ...styles].map((name) => html`<link rel="stylesheet" href="${assetUrl(name)}">`)}
    ${["site.js", ...scripts].map((name) => html`<script type="module" src="${assetUrl(name)}"></script>`)}
    </head><body data-offline="${say.offline}" data-expired="${say.expired}" data-sign-in="${say.signIn}"
      data-unreadable="${say.unreadable}" data-restored="${say.restored}" data-discard="${say.discard}"
      data-catch-up="${say.catchUp}">
    ${header(url, user, member, isLocked, lang)}${member && pulse && noticesHtml(page, pathWithin(url), member, pulse, lang)}
    <main id="content" class="${width}" tabindex="-1">
    <noscript><p class="note warning">${say.needsScript}</p></noscript>${body}</main></body></html>`;
  return member ? linksInCourse(markup, member) : markup;
}

/** What the scripts under browser/kit need to know of the moment at which the page was made. */
function liveMeta(page: Page, path: string, user: User, pulse: Pulse): Html {
  const { stamp, askAgainInMs, assignmentStates } = pulse;
  const lockedBy = pulse.lockedBy?.id;
  const values = {
    now: now(),
    stamp,
    "ask-again-in": askAgainInMs,
    basis: sha256(JSON.stringify([path, lockedBy, page.basis])).slice(0, 16),
    "locked-by": lockedBy,
    "time-zone": page.timeZone ?? assignmentStates.at(-1)?.assignment.timeZone,
    "vault-key": vaultKey(user),
  };
  return html`${Object.entries(values).map(([name, value]) => html`<meta name="${name}" content="${value}">`)}`;
}

/** It comes from the user's id, which no other student is told and which lasts from one session to the next. */
export function vaultKey(user: User, exam = ""): string {
  return sha256(`drafts ${user.id}${exam}`);
}

/** The path as it would be in the course `default`. */
function pathWithin({ pathname }: URL): string {
  return pathname.replace(/^\/courses\/[^/]+/, "") || "/";
}

function header(url: URL, user: User | undefined, member: Actor | undefined, isLocked: boolean, lang: Lang): Html {
  const say = words[lang];
  const other = lang === "en" ? "pt" : "en";
  const translated = new URLSearchParams({ ...Object.fromEntries(url.searchParams), lang: other });
  const signOut = { "data-then": "/login", "data-leaves": true, "data-confirm": isLocked && exam[lang].confirmSignOut };
  return html`<header class="masthead"><a class="skip" href="#content">${say.skip}</a>
    <a class="brand" href="/"><img src="${ICON}" alt="" width="26" height="26">Juiz</a>
    ${user && navigation(pathWithin(url), member, isLocked, lang)}
    <div class="session">${user && html`<span class="who">${user.name}</span>`}
    ${!IS_ENTRY.test(url.pathname) && html`<a id="other-language" href="?${String(translated)}" lang="${langTag(other)}">${say.otherLanguage}</a>`}
    ${user && apiForm("DELETE /api/v1/session", signOut, html`<button class="small">${say.signOut}</button>`)}</div></header>`;
}

function navigation(path: string, member: Actor | undefined, isLocked: boolean, lang: Lang): Html {
  const say = words[lang];
  const current = `/${path.split("/")[1]}`
    .replace(/^\/problems$/, "/")
    .replace(/^\/drafts$/, "/submissions")
    .replace(/^\/admin$/, "/courses");
  const link = (href: string, label: string): Html =>
    html`<a href="${href}" ${href === current && html`aria-current="page"`}>${label}</a>`;
  const account = !isLocked && link("/account", say.account);
  if (!member || current === "/courses")
    return html`<nav aria-label="${say.navigation}">${link("/courses", department[lang].courses)}${account}</nav>`;
  return html`${!isLocked && courseLink(member, lang)}<nav aria-label="${say.navigation}">${link("/", say.problems)}${link("/submissions", say.history)}
    ${!isStaff(member) && !isLocked && link("/grades", say.grades)}${link("/questions", say.questions)}
    ${isStaff(member) && link("/manage", say.manage)}${account}</nav>`;
}

/** It leads to the user's other courses. A server with only the course `default` shows it to administrators alone. */
function courseLink(member: Actor, lang: Lang): Content {
  const { course, otherCourses } = member;
  if (course.id === DEFAULT_COURSE && otherCourses.length === 0 && !can(member, "administer")) return undefined;
  const { courses } = department[lang];
  const label = course.title === "Juiz" ? courses : courseLabel(course);
  return html`<a class="course" href="/courses" title="${courses}">${label}</a>`;
}
