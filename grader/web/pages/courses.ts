// The list of a user's courses, and a course's own settings.

import { accounts } from "../../messages/accounts.ts";
import { department as words } from "../../messages/department.ts";
import type { Lang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { Course } from "../../service/courses/course.ts";
import { coursePath } from "../../service/courses/course.ts";
import type { OwnCourse } from "../../service/courses/courses.ts";
import { listCourses } from "../../service/courses/courses.ts";
import { can } from "../../service/courses/permissions.ts";
import { apiForm, card, checkField, emptyState, field } from "../kit.ts";
import { page } from "../route.ts";
import { managePage, STYLES } from "./manage/frame.ts";

export const coursePages = [
  page({
    path: "/courses",
    needs: "use-account",
    outsideCourses: true,
    isQuick: true,
    async render({ service, visitor, lang, context }) {
      const say = words[lang];
      const all = await listCourses(service.db, visitor);
      const current = all.filter(({ archived }) => !archived);
      const archived = all.filter((one) => one.archived);
      const [sole] = current;
      // Someone who signs in, and is in one course only, has nothing to choose.
      if (context.req.query("sole") !== undefined && sole && current.length === 1)
        return context.redirect(coursePath(sole.id) || "/");
      const body = html`<div class="heading"><h1>${say.yourCourses}</h1>
        ${can(visitor, "administer") && html`<a class="button" href="/admin">${say.administration}</a>`}</div>
        ${all.length === 0 && emptyState(say.noCourses)}${courseCards(current, lang)}
        ${archived.length > 0 && html`<h2>${say.archivedCourses}</h2>${courseCards(archived, lang)}`}`;
      return { title: say.yourCourses, body, styles: STYLES };
    },
  }),
  page({
    path: "/manage/course",
    needs: "run-assignments",
    isQuick: true,
    async render(call) {
      const { visitor, lang } = call;
      const say = words[lang];
      const isAdmin = can(visitor, "administer");
      const body = [
        card(manage[lang].settings, settingsForm(visitor.course, isAdmin, lang)),
        isAdmin ? card(say.copy, copyForm(visitor.course, lang)) : html`<p class="note plain">${say.askAdmin}</p>`,
      ];
      return managePage("/manage/course", say.course, call, body);
    },
  }),
];

function courseCards(courses: OwnCourse[], lang: Lang): Html {
  const cards = courses.map(
    ({
      id,
      title,
      term,
      role,
      sections,
    }) => html`<div class="card"><a href="${coursePath(id) || "/"}"><strong>${title}</strong></a>
      <div class="muted">${[term, accounts[lang].roles[role], sections.join(", ")].filter(Boolean).join(" · ")}</div></div>`,
  );
  return html`<div class="cards">${cards}</div>`;
}

function settingsForm({ id, title, term, scale, archived }: Course, isAdmin: boolean, lang: Lang): Html {
  const say = words[lang];
  return apiForm(`PATCH /api/v1/courses/${id}`, { "data-then": "reload" }, [
    html`<div class="columns">${field(say.title, { name: "title", value: title, required: true, maxlength: 200 })}
      ${isAdmin && field(say.term, { name: "term", value: term, maxlength: 100 }, say.termHint)}
      ${field(say.scale, { type: "number", name: "scale", value: scale, min: 0, step: "any", required: true })}</div>`,
    isAdmin && checkField(say.archive, { name: "archived", checked: archived }),
    html`<button class="primary">${accounts[lang].save}</button>`,
  ]);
}

export function newCourseFields(title: string, lang: Lang): Html[] {
  const say = words[lang];
  return [
    field(say.title, { name: "title", value: title, required: true, maxlength: 200 }),
    field(say.term, { name: "term", maxlength: 100 }, say.termHint),
    field(say.id, { name: "id", required: true, maxlength: 60, autocapitalize: "none" }, say.idHint),
  ];
}

function copyForm({ id, title }: Course, lang: Lang): Html {
  const say = words[lang];
  const shift = field(say.shiftDays, { type: "number", name: "shiftDays", value: 364, required: true }, say.shiftHint);
  return apiForm(`POST /api/v1/courses/${id}/copies`, { id: "copy", "data-then": "/courses/{id}/manage" }, [
    html`<p class="muted">${say.copyNote}</p><div class="columns">${newCourseFields(title, lang)}${shift}</div>`,
    html`<button class="primary">${say.copy}</button>`,
  ]);
}
