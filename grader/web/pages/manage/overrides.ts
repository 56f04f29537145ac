// What an instructor decides of one student's marks: overrides, and work that is handed in for them.

import { catalogue } from "../../../messages/catalogue.ts";
import { gradebook } from "../../../messages/gradebook.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { teams } from "../../../messages/teams.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { hasTeams } from "../../../service/assignments/terms.ts";
import type { LoggedGradeOverride, LoggedOverride } from "../../../service/marks/overrides.ts";
import { gradeOverrideLog, overrideLog } from "../../../service/marks/overrides.ts";
import {
  apiForm,
  card,
  checkField,
  emptyState,
  field,
  foldedCard,
  hiddenField,
  selectField,
  table,
  timeHtml,
} from "../../kit.ts";
import { assignmentTab } from "./frame.ts";
import { person, studentField } from "./people.ts";
import type { TitleOf } from "./titles.ts";
import { problemTitles } from "./titles.ts";

export const overridesPage = assignmentTab({ tab: "/overrides", needs: "set-marks" }, async (assignment, call) => {
  const { service, visitor, lang } = call;
  const say = words[lang];
  const titleOf = await problemTitles(service, visitor, lang);
  const problems = assignment.problems.map(({ problem }) => [problem, titleOf(problem)] as const);
  const student = await studentField(call);
  const whose = [student, selectField(pages[lang].problem, { name: "problem" }, problems)];
  const log = [
    ...(await overrideLog(service.db, visitor, assignment.id)),
    ...(await gradeOverrideLog(service.db, visitor, assignment.id)),
  ];
  const gradePath = `/api/v1/assignments/${assignment.id}/grade-overrides`;
  return [
    html`<section class="card">${overrideForm(assignment, whose, lang)}</section>`,
    foldedCard(gradebook[lang].overrideGrade, gradeOverrideForm(gradePath, student, assignment.scale, lang)),
    foldedCard(say.submitFor, submitForForm(assignment, whose, lang)),
    card(say.log, log.length > 0 ? logTable(log, titleOf, lang) : emptyState(say.noOverrides)),
  ];
});

function reasonFields(lang: Lang): Html[] {
  const say = words[lang];
  return [
    field(say.reason, { name: "reason", required: true, maxlength: 2000 }),
    field(say.noteForStudent, { name: "note", maxlength: 2000, "data-empty": "omit" }),
  ];
}

const FORM = { class: "inline", "data-keep": true, "data-then": "reload" };
const NUMBER = { type: "number", min: 0, step: "any", "data-empty": "null" };

/** `whose` has the fields for the username and the problem. */
export function overrideForm(assignment: Assignment, whose: Content, lang: Lang): Html {
  const say = words[lang];
  const fields = html`${whose}${field(say.newMark, { ...NUMBER, name: "score", max: 100 })}${reasonFields(lang)}
    ${hasTeams(assignment) && checkField(teams[lang].wholeTeam, { name: "team" })}<button class="primary">${say.override}</button>`;
  return html`<h2>${say.override}</h2><p class="muted">${say.overrideNote}</p>
    ${apiForm(`POST /api/v1/assignments/${assignment.id}/overrides`, { id: "override", ...FORM }, fields)}`;
}

export function gradeOverrideForm(path: string, student: Content, scale: number, lang: Lang): Html {
  const say = gradebook[lang];
  const grade = field(say.gradeOutOf(catalogue(lang).unit.number(scale)), { ...NUMBER, name: "grade", max: scale });
  const fields = html`${student}${grade}${reasonFields(lang)}<button class="primary">${say.setGrade}</button>`;
  return html`<p class="muted">${say.overrideGradeNote}</p>${apiForm(`POST ${path}`, { id: "grade-override", ...FORM }, fields)}`;
}

function submitForForm({ id, timeZone }: Assignment, whose: Content, lang: Lang): Html {
  const say = words[lang];
  const fields = html`${whose}${hiddenField("encoding", "base64")}
    ${field(say.fileOrZip, { type: "file", name: "source", required: true, "data-filename": "filename" })}
    ${field(say.timeThatCounts(timeZone), { type: "datetime-local", name: "receivedAt", "data-empty": "omit" })}
    <button class="primary">${say.submit}</button>`;
  const options = { id: "submit-for", ...FORM, "data-then": "/manage/submissions/{id}" };
  return html`<p class="muted">${say.submitForNote}</p>${apiForm(`POST /api/v1/assignments/${id}/submissions`, options, fields)}`;
}

/** The newest first. */
export function logTable(log: (LoggedOverride | LoggedGradeOverride)[], titleOf: TitleOf, lang: Lang): Html {
  const say = words[lang];
  const shared = pages[lang];
  const rows = log
    .toSorted((one, other) => Date.parse(other.at) - Date.parse(one.at))
    .map((one) => {
      const value = "problem" in one ? one.score : one.grade;
      return [
        person(one),
        "problem" in one ? titleOf(one.problem) : gradebook[lang].wholeGrade,
        value === null ? say.lifted : catalogue(lang).unit.number(value),
        html`${one.reason}${one.note && html`<small>${say.noteForStudent}: ${one.note}</small>`}`,
        one.author,
        timeHtml(one.at, lang),
      ];
    });
  return table(say.log, [say.student, shared.problem, shared.mark, say.reason, say.author, say.when], rows);
}
