// The administrator's pages, which belong to no one course.

import { group } from "../../classroom/group.ts";
import { accounts } from "../../messages/accounts.ts";
import { changeLog } from "../../messages/change-log.ts";
import { department as words } from "../../messages/department.ts";
import type { Lang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { pages } from "../../messages/pages.ts";
import { signingIn } from "../../messages/signing-in.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import { readServerLog } from "../../service/changes/read-log.ts";
import { courseLabel, coursePath } from "../../service/courses/course.ts";
import type { OwnCourse } from "../../service/courses/courses.ts";
import { listCourses } from "../../service/courses/courses.ts";
import type { Person } from "../../service/people/search.ts";
import { findPeople } from "../../service/people/search.ts";
import { folderProblems } from "../../service/problems/offered.ts";
import { peopleQuery } from "../api/admin.ts";
import { apiForm, card, emptyState, facts, field, selectField, table, tabs } from "../kit.ts";
import type { Page } from "../route.ts";
import { forAdmins, page } from "../route.ts";
import { newCourseFields } from "./courses.ts";
import { STYLES } from "./manage/frame.ts";
import { changesTable } from "./manage/log.ts";

export const adminPages = [
  page({
    path: "/admin",
    ...forAdmins,
    async render({ service, visitor, lang }) {
      const say = words[lang];
      const terms = group((await listCourses(service.db, visitor)).map((one) => [one.term, one] as const));
      const form = apiForm("POST /api/v1/courses", { id: "new-course", "data-then": "/courses/{id}/manage/users" }, [
        html`<div class="columns">${newCourseFields("", lang)}</div><button class="primary">${say.create}</button>`,
      ]);
      return adminPage("/admin", lang, [
        card(say.newCourse, form),
        [...terms].map(([term, courses]) => termCard(term, courses, lang)),
      ]);
    },
  }),
  page({
    path: "/admin/people",
    ...forAdmins,
    query: peopleQuery,
    async render({ service, query, lang }) {
      const say = words[lang];
      const found = query.search.trim() === "" ? undefined : await findPeople(service.db, query.search);
      const form = html`<form class="card inline">${field(say.search, { type: "search", name: "search", value: query.search })}<button>${say.find}</button></form>`;
      return adminPage("/admin/people", lang, [
        form,
        found?.length === 0 ? emptyState(say.nobody) : found?.map((one) => personCard(one, lang)),
      ]);
    },
  }),
  page({
    path: "/admin/problems",
    ...forAdmins,
    async render({ service, visitor, lang }) {
      const say = words[lang];
      const courses = (await listCourses(service.db, visitor)).map(
        (course) => [course.id, courseLabel(course)] as const,
      );
      const rows = (await folderProblems(service.db)).map(({ id, course }) => [
        id,
        apiForm(
          `PUT /api/v1/folder-problems/${encodeURIComponent(id)}`,
          { class: "inline quiet", "data-done": accounts[lang].saved },
          [
            selectField(
              `${say.offeredTo}: ${id}`,
              { name: "course", value: course, "data-empty": "null", "data-submit": true },
              [["", say.everyCourse], ...courses],
            ),
          ],
        ),
      ]);
      const list =
        rows.length > 0
          ? table(manage[lang].problems, [pages[lang].problem, say.offeredTo], rows)
          : emptyState(manage[lang].noProblems);
      return adminPage(
        "/admin/problems",
        lang,
        html`<p class="muted">${say.folderNote}</p><div class="card">${list}</div>`,
      );
    },
  }),
  page({
    path: "/admin/log",
    ...forAdmins,
    render: async ({ service, lang }) =>
      adminPage(
        "/admin/log",
        lang,
        html`<div class="card">${changesTable(await readServerLog(service.db, { limit: 500 }), lang)}</div>`,
      ),
  }),
];

export function adminPage(path: string, lang: Lang, body: Content): Page {
  const say = words[lang];
  const links = [
    ["/admin", say.courses],
    ["/admin/people", say.people],
    ["/admin/problems", manage[lang].problems],
    ["/admin/sign-in", signingIn[lang].title],
    ["/admin/log", changeLog[lang].title],
  ] as const;
  return {
    title: say.administration,
    styles: STYLES,
    body: html`<h1>${say.administration}</h1>${tabs(say.administration, [...links], path)}${body}`,
  };
}

function termCard(term: string, courses: OwnCourse[], lang: Lang): Html {
  const say = words[lang];
  const isArchived = courses.every(({ archived }) => archived);
  const rows = courses.map(({ id, title, archived }) => [
    html`<a href="${coursePath(id)}/manage">${title}</a><small>${id}</small>`,
    archived && html`<span class="badge plain">${say.archived}</span>`,
    html`<a href="${coursePath(id)}/manage/course">${say.settingsAndCopy}</a>`,
  ]);
  const archive = apiForm(
    `PATCH /api/v1/terms/${encodeURIComponent(term)}`,
    { "data-then": "reload", "data-confirm": !isArchived && say.confirmArchive(term) },
    html`<button class="small" name="archived" data-type="json" value="${String(!isArchived)}">${isArchived ? say.unarchiveTerm : say.archiveTerm}</button>`,
  );
  return html`<section class="card"><div class="heading"><h2>${term || say.noTerm}</h2>${term && archive}</div>
    ${table(term || say.noTerm, [say.course, manage[lang].state, ""], rows)}</section>`;
}

function personCard({ id, username, name, email, isAdmin, disabled, issuers, courses }: Person, lang: Lang): Html {
  const say = words[lang];
  const shared = accounts[lang];
  const path = `/api/v1/people/${encodeURIComponent(username)}`;
  const places = courses.map((course) => {
    const label = course.hasLeft
      ? html`${course.title} (${say.hasLeft})`
      : html`<a href="${coursePath(course.id)}/manage/users/${id}">${course.title}</a>`;
    return html`<li>${label} · ${shared.roles[course.role]}</li>`;
  });
  const erase = apiForm(`POST ${path}/erasure`, { class: "inline", "data-then": "reload" }, [
    field(say.typeUsername, { name: "confirm", required: true, autocomplete: "off" }),
    html`<button class="danger">${say.eraseNow}</button>`,
  ]);
  const unlink = apiForm(
    `DELETE ${path}/identities`,
    { class: "actions", "data-then": "reload", "data-confirm": signingIn[lang].confirmUnlink },
    html`<span>${signingIn[lang].signsInThrough} ${issuers.join(", ")}</span><button class="small">${signingIn[lang].unlink}</button>`,
  );
  return html`<section class="card"><div class="heading"><h2>${name}</h2><a class="button small" href="${path}/export" download>${say.export}</a></div>
    ${facts([[shared.username, username], email !== null && [shared.email, email], isAdmin && [shared.role, shared.roles.admin], disabled && [shared.state, shared.states.disabled]])}
    ${issuers.length > 0 && unlink}${places.length > 0 && html`<ul>${places}</ul>`}<details><summary>${say.erase}</summary><p class="note warning">${say.eraseNote}</p>${erase}</details></section>`;
}
