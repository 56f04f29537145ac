import { authoring } from "../../../messages/authoring.ts";
import { changeLog } from "../../../messages/change-log.ts";
import { department } from "../../../messages/department.ts";
import { gradebook } from "../../../messages/gradebook.ts";
import { invigilation } from "../../../messages/invigilation.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { platforms } from "../../../messages/platforms.ts";
import { reviewing } from "../../../messages/reviewing.ts";
import { teams } from "../../../messages/teams.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { isWatched, later } from "../../../service/assignments/assignments.ts";
import { hidesNamesFrom, openedAssignment } from "../../../service/assignments/find.ts";
import { acrossSections } from "../../../service/assignments/schedules.ts";
import type { Visitor } from "../../../service/assignments/states.ts";
import { phaseAt } from "../../../service/assignments/states.ts";
import { hasTeams } from "../../../service/assignments/terms.ts";
import { sectionsOf } from "../../../service/courses/people.ts";
import type { Action, Actor } from "../../../service/courses/permissions.ts";
import { can, reaches, sectionsInReach } from "../../../service/courses/permissions.ts";
import type { Attributes } from "../../kit.ts";
import { facts, hiddenField, selectField, tabs, timeHtml } from "../../kit.ts";
import type { Call, Page, PageRoute } from "../../route.ts";
import { page } from "../../route.ts";
import { lateFact } from "../late.ts";

export const STYLES = ["manage.css"];

type Link = readonly [href: string, label: string];
type Caller = Pick<Call, "service" | "visitor" | "lang" | "context">;

/** A page under one of the tabs of /manage. Each member of staff gets the tabs that they may open. */
export function managePage(path: string, title: string, { visitor, lang }: Caller, body: Content): Page {
  const say = words[lang];
  const links = allowed(visitor, [
    ["read-work", "/manage", say.overview],
    ["read-work", "/manage/submissions", pages[lang].submissions],
    ["write-problems", "/manage/problems", authoring[lang].title],
    ["export-marks", "/manage/gradebook", gradebook[lang].title],
    ["manage-people", "/manage/users", say.users],
    ["answer", "/manage/questions", say.questions],
    ["export-marks", "/manage/platforms", platforms[lang].title],
    ["read-log", "/manage/log", changeLog[lang].title],
    ["run-assignments", "/manage/course", department[lang].course],
  ]);
  return { title, styles: STYLES, body: html`<h1>${say.title}</h1>${tabs(say.title, links, path)}${body}` };
}

function allowed(actor: Actor, links: (readonly [Action, string, string] | false)[]): Link[] {
  return links.flatMap((link) => (link && can(actor, link[0]) ? [[link[1], link[2]] as const] : []));
}

export function backLink(href: string, label: string): Html {
  return html`<p class="back"><a href="${href}"><span aria-hidden="true">←</span> ${label}</a></p>`;
}

/** The list from which a page is limited to one section. There is none if there is nothing to choose between. */
export async function sectionField({ service, visitor, lang }: Caller, more: Attributes = {}): Promise<Content> {
  const say = department[lang];
  const sections = (await sectionsOf(service.db, visitor)).filter((section) =>
    reaches(sectionsInReach(visitor), [section]),
  );
  const options = [...new Set([...sections, ...(visitor.section ? [visitor.section] : [])])].map(
    (name) => [name, name] as const,
  );
  const isWorthIt = options.length > Number(sectionsInReach(visitor).length > 0) || visitor.section !== undefined;
  return (
    isWorthIt &&
    selectField(say.section, { name: "section", value: visitor.section, ...more }, [["", say.allSections], ...options])
  );
}

/** The same as a form of its own, which keeps the rest of the page's query. */
export async function sectionFilter(call: Caller): Promise<Content> {
  const list = await sectionField(call, { "data-submit": true });
  const { section, after, ...query } = call.context.req.query();
  return (
    list &&
    html`<form class="section-filter">${Object.entries(query).map(([name, value]) => hiddenField(name, value))}${list}</form>`
  );
}

export function badges(assignment: Assignment, actor: Visitor, lang: Lang): Html {
  const { exam, ranking, sections } = assignment;
  const { opensAt, closesAt } = acrossSections(assignment, sectionsInReach(actor)) ?? assignment;
  const say = words[lang];
  const phase = phaseAt(actor.at, opensAt, closesAt);
  const tone = { upcoming: "warning", running: "good", closed: "plain" }[phase];
  const kinds = [exam && say.exam, ranking !== "none" && ranking.toUpperCase(), sections.join(", ")];
  return html`<span class="badge ${tone}">${say.phase[phase]}</span>
    ${kinds.map((kind) => kind && html`<span class="badge plain">${kind}</span> `)}`;
}

interface Tab {
  /** The end of its path. */
  tab: string;
  needs: Action;
  scripts?: string[];
  /** It lists no students, and so has no filter by section. */
  isForAll?: true;
}

/** One tab of an assignment. */
export function assignmentTab(
  { tab, needs, scripts, isForAll }: Tab,
  render: (assignment: Assignment, call: Call) => Promise<Content>,
): PageRoute {
  return page({
    path: `/manage/assignments/:id${tab}`,
    needs,
    async render(call) {
      const { service, visitor, param, lang } = call;
      const assignment = await openedAssignment(service.db, visitor, param("id"));
      const base = `/manage/assignments/${assignment.id}`;
      const links = linksOf(assignment, base, visitor, lang);
      const body = html`<div id="assignment" data-live>${header(assignment, visitor, lang)}
        ${tabs(words[lang].assignment, links, base + tab)}</div>${!isForAll && (await sectionFilter(call))}
        ${await render(assignment, call)}`;
      const title = [links.find(([href]) => href === base + tab)?.[1], assignment.title].filter(Boolean).join(" · ");
      return { title, body, styles: STYLES, scripts, timeZone: assignment.timeZone };
    },
  });
}

/** The times are those of the section that was asked for, or else from the first opening to the last closing. */
function header(assignment: Assignment, visitor: Visitor, lang: Lang): Html {
  const say = words[lang];
  const { title, endsAt, timeZone } = assignment;
  const sections = visitor.section === undefined ? sectionsInReach(visitor) : [visitor.section];
  const { opensAt, closesAt } = acrossSections(assignment, sections) ?? assignment;
  const time = (instant: string): Html => timeHtml(instant, lang, timeZone);
  const last =
    sections.length === 0 &&
    endsAt > later(closesAt, assignment.closesAt) &&
    ([say.lastExtension, time(endsAt)] as const);
  return html`${backLink("/manage", say.title)}<div class="heading"><h1>${title}</h1><div>${badges(assignment, visitor, lang)}</div></div>
    ${facts([[say.opens, time(opensAt)], [say.closes, time(closesAt)], last, lateFact(assignment, lang)])}`;
}

function linksOf(assignment: Assignment, base: string, actor: Actor, lang: Lang): Link[] {
  const { id, ranking, review } = assignment;
  const say = words[lang];
  const showsNames = !hidesNamesFrom(actor, assignment);
  return allowed(actor, [
    ["read-work", base, say.matrix],
    isWatched(assignment) && ["run-assignments", `${base}/invigilation`, invigilation[lang].title],
    ranking !== "none" && ["read-work", `/rankings/${id}`, say.ranking],
    hasTeams(assignment) && ["run-assignments", `${base}/teams`, teams[lang].title],
    review !== null && ["review", `${base}/review`, reviewing[lang].title],
    showsNames && ["read-work", `${base}/mistakes`, pages[lang].mistakes],
    showsNames && ["read-work", `/manage/submissions?assignment=${id}`, pages[lang].submissions],
    ["run-assignments", `${base}/extensions`, say.extensions],
    ["set-marks", `${base}/overrides`, say.overrides],
    ["export-marks", `${base}/downloads`, say.downloads],
    ["run-assignments", `${base}/settings`, say.settings],
  ]);
}
