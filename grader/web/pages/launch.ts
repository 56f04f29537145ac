// What an instructor sees when a platform's course is not connected yet, or when they add a link there.

import { department } from "../../messages/department.ts";
import { manage } from "../../messages/manage.ts";
import { platforms } from "../../messages/platforms.ts";
import { html } from "../../report/html/html.ts";
import { courseLabel, courseRoleOf } from "../../service/courses/course.ts";
import { listCourses } from "../../service/courses/courses.ts";
import { linkableAssignments, mayMakeCourse } from "../../service/lti/choices.ts";
import type { StoredLaunch } from "../../service/lti/launches.ts";
import { landingOf, requireLaunch } from "../../service/lti/launches.ts";
import { apiForm, card, hiddenField, selectField } from "../kit.ts";
import { allow } from "../policy.ts";
import type { Call, Page } from "../route.ts";
import { page } from "../route.ts";
import { newCourseFields } from "./courses.ts";

export const launchPage = page({
  path: "/launches/:id",
  needs: "use-account",
  outsideCourses: true,
  isQuick: true,
  async render(call) {
    const { service, visitor, param, context } = call;
    const launch = await requireLaunch(service.db, visitor.user, param("id"));
    if (!launch.connection) return connectPage(launch, call);
    if (!launch.deepLink) return context.redirect(await landingOf(service.db, visitor.user, launch));
    return choicePage(launch, launch.deepLink.returnUrl, call);
  },
});

async function connectPage(launch: StoredLaunch, { service, visitor, lang }: Call): Promise<Page> {
  const say = platforms[lang];
  const path = `POST /api/v1/launches/${launch.id}/connection`;
  const then = { "data-then": "reload" };
  const own = (await listCourses(service.db, visitor))
    .filter(({ role, archived }) => !archived && courseRoleOf(role) === "instructor")
    .map((course) => [course.id, courseLabel(course)] as const);
  const existing = apiForm(path, { id: "connect", class: "card inline", ...then }, [
    selectField(department[lang].course, { name: "course", required: true }, [["", "…"], ...own]),
    html`<button class="primary">${say.connect}</button>`,
  ]);
  const fresh = apiForm(path, { id: "create", ...then }, [
    html`<div class="columns">${newCourseFields(launch.context.title, lang)}</div><button class="primary">${say.createAndConnect}</button>`,
  ]);
  const mayMake = mayMakeCourse(visitor, launch);
  const title = say.connectTitle(launch.context.title);
  const body = html`<h1>${title}</h1><p>${own.length > 0 || mayMake ? say.connectNote : say.askAdmin(visitor.user.username)}</p>
    ${own.length > 0 && existing}${mayMake && card(department[lang].newCourse, fresh)}`;
  return { title, body };
}

async function choicePage(
  launch: StoredLaunch,
  returnUrl: string,
  { service, visitor, lang, context }: Call,
): Promise<Page> {
  const say = platforms[lang];
  allow(context, { postsTo: new URL(returnUrl).origin });
  const assignments = await linkableAssignments(service.db, visitor.user, launch);
  const options = assignments.toReversed().map(({ id, title }) => [id, title] as const);
  const choice = apiForm(`POST /api/v1/launches/${launch.id}/choice`, { id: "choice", class: "card inline" }, [
    selectField(manage[lang].assignment, { name: "assignment", "data-empty": "null" }, [
      ...options,
      ["", say.wholeCourse],
    ]),
    html`<button class="primary">${say.choose}</button>`,
  ]);
  const body = html`<h1>${say.chooseTitle}</h1><p>${say.chooseNote}</p>${choice}
    <form id="reply" method="post" action="${returnUrl}">${hiddenField("JWT", "")}</form>`;
  return { title: say.chooseTitle, body, scripts: ["platform.js"] };
}
