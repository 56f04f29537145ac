import { invigilation } from "../../../messages/invigilation.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { isWatched } from "../../../service/assignments/assignments.ts";
import { requireAssignment } from "../../../service/assignments/find.ts";
import { facts, tabs, timeHtml } from "../../kit.ts";
import type { Page } from "../../route.ts";
import { type Call, type PageRoute, page } from "../../route.ts";

export const STYLES = ["manage.css"];

/** A page under one of the tabs of /manage. */
export function managePage(path: string, title: string, lang: Lang, body: Content): Page {
  const say = words[lang];
  const links = [
    ["/manage", say.overview],
    ["/manage/submissions", pages[lang].submissions],
    ["/manage/users", say.users],
    ["/manage/questions", say.questions],
  ] as const;
  return { title, styles: STYLES, body: html`<h1>${say.title}</h1>${tabs(say.title, [...links], path)}${body}` };
}

export function backLink(href: string, label: string): Html {
  return html`<p class="back"><a href="${href}"><span aria-hidden="true">←</span> ${label}</a></p>`;
}

export function badges({ opensAt, closesAt, exam, ranking }: Assignment, at: string, lang: Lang): Html {
  const say = words[lang];
  const phase = at < opensAt ? "upcoming" : at <= closesAt ? "running" : "closed";
  const tone = { upcoming: "warning", running: "good", closed: "plain" }[phase];
  const kinds = [exam && say.exam, ranking !== "none" && ranking.toUpperCase()];
  return html`<span class="badge ${tone}">${say.phase[phase]}</span>
    ${kinds.map((kind) => kind && html`<span class="badge plain">${kind}</span> `)}`;
}

/** One tab of an assignment. `tab` is the end of its path. */
export function assignmentTab(
  tab: string,
  render: (assignment: Assignment, call: Call<"instructor">) => Promise<Content>,
  scripts?: string[],
): PageRoute {
  return page({
    path: `/manage/assignments/:id${tab}`,
    role: "instructor",
    async render(call) {
      const { service, visitor, param, lang } = call;
      const assignment = await requireAssignment(service.db, param("id"));
      const base = `/manage/assignments/${assignment.id}`;
      const links = linksOf(assignment, base, lang);
      const body = html`<div id="assignment" data-live>${header(assignment, visitor.at, lang)}
        ${tabs(words[lang].assignment, links, base + tab)}</div>
        ${await render(assignment, call)}`;
      const title = [links.find(([href]) => href === base + tab)?.[1], assignment.title].filter(Boolean).join(" · ");
      return { title, body, styles: STYLES, scripts, timeZone: assignment.timeZone };
    },
  });
}

function header(assignment: Assignment, at: string, lang: Lang): Html {
  const say = words[lang];
  const { title, opensAt, closesAt, endsAt, timeZone } = assignment;
  const time = (instant: string): Html => timeHtml(instant, lang, timeZone);
  return html`${backLink("/manage", say.title)}<div class="heading"><h1>${title}</h1><div>${badges(assignment, at, lang)}</div></div>
    ${facts([[say.opens, time(opensAt)], [say.closes, time(closesAt)], endsAt > closesAt && [say.lastExtension, time(endsAt)]])}`;
}

function linksOf(assignment: Assignment, base: string, lang: Lang): [string, string][] {
  const { id, ranking } = assignment;
  const say = words[lang];
  const links: ([string, string] | false)[] = [
    [base, say.matrix],
    isWatched(assignment) && [`${base}/invigilation`, invigilation[lang].title],
    ranking !== "none" && [`/rankings/${id}`, say.ranking],
    [`${base}/mistakes`, pages[lang].mistakes],
    [`/manage/submissions?assignment=${id}`, pages[lang].submissions],
    [`${base}/extensions`, say.extensions],
    [`${base}/overrides`, say.overrides],
    [`${base}/downloads`, say.downloads],
    [`${base}/settings`, say.settings],
  ];
  return links.filter((link) => link !== false);
}
