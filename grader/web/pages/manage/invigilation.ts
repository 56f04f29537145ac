import { exam } from "../../../messages/exam.ts";
import { invigilation as words } from "../../../messages/invigilation.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { notices } from "../../../messages/notices.ts";
import { pages } from "../../../messages/pages.ts";
import { type Content, type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { forSections } from "../../../service/assignments/schedules.ts";
import type { Viewer } from "../../../service/courses/people.ts";
import {
  type Oddity,
  SITTING_STATUSES,
  type WatchedStudent,
  watchStudents,
} from "../../../service/sittings/invigilation.ts";
import { apiForm, emptyState, facts, foldedCard, table, timeLeftHtml } from "../../kit.ts";
import { extraTimeForm } from "./extensions.ts";
import { assignmentTab } from "./frame.ts";
import { person } from "./people.ts";

const TONES = { absent: "plain", ready: "plain", sitting: "good", released: "warning", over: "plain" };

export const invigilationPage = assignmentTab(
  { tab: "/invigilation", needs: "run-assignments" },
  async (assignment, call) => {
    const { service, visitor, lang } = call;
    const say = words[lang];
    const students = await watchStudents(service.db, visitor, assignment);
    if (students.length === 0) return emptyState(manage[lang].noStudents);
    return html`<div id="room-password" data-live>${passwordsHtml(assignment, visitor, lang)}</div>
    <details class="card"><summary>${say.giveExtraTime}</summary>${await extraTimeForm(assignment, "reset refresh", call)}</details>
    <div id="room" data-live data-refresh="5">${summary(students, lang)}<div class="card">${roomTable(students, assignment, lang)}</div></div>
    <p class="muted">${say.note}</p>`;
  },
);

/** The one of the section that was asked for, or else each that there is. */
function passwordsHtml(assignment: Assignment, { section }: Viewer, lang: Lang): Content {
  const all =
    section === undefined
      ? [{ ...assignment, section }, ...assignment.schedules]
      : [{ ...forSections(assignment, [section]), section }];
  const shown = all.flatMap((one) =>
    one.password
      ? html`${one.section && html`<p class="muted">${one.section}</p>`}<p class="room-password">${one.password}</p>`
      : [],
  );
  return shown.length > 0 && foldedCard(words[lang].showPassword, shown);
}

function summary(students: WatchedStudent[], lang: Lang): Html {
  const say = words[lang];
  const counts = SITTING_STATUSES.map(
    (status) => [say.status[status], students.filter((one) => one.status === status).length] as const,
  );
  return facts([...counts, [say.lookAt, students.filter(({ oddities }) => oddities.length > 0).length]]);
}

/** Those with something to look at come first. */
function roomTable(students: WatchedStudent[], assignment: Assignment, lang: Lang): Html {
  const say = words[lang];
  const shared = manage[lang];
  const ordered = students.toSorted((one, other) => Math.sign(other.oddities.length) - Math.sign(one.oddities.length));
  const rows = ordered.map((student) => {
    const { status, startedAt, closesAt, extraMinutes, address, submissions, oddities } = student;
    const isTimed = status === "sitting" || status === "released";
    return [
      html`${person(student)}${student.room && html`<small>${student.room}</small>`}`,
      html`<span class="badge ${TONES[status]}">${say.status[status]}</span>`,
      startedAt && clockTime(startedAt),
      html`${isTimed && timeLeftHtml(closesAt)}${extraMinutes > 0 && html`<small>+${exam[lang].minutes(extraMinutes)}</small>`}`,
      address,
      submissions,
      oddities.map((oddity) => oddityHtml(oddity, lang)),
      assignment.lockdown && status === "sitting" && releaseForm(student, assignment, lang),
    ];
  });
  const heads = [
    shared.student,
    shared.state,
    say.started,
    notices[lang].timeLeft,
    shared.address,
    pages[lang].submissions,
  ];
  return table(say.title, [...heads, say.lookAt, ""], rows);
}

/** The browser writes the hour and the minute, in the page's zone. */
function clockTime(instant: string): Html {
  return html`<time datetime="${instant}" data-short></time>`;
}

function oddityHtml({ kind, addresses, at }: Oddity, lang: Lang): Content {
  return html`<p class="oddity">${words[lang].oddities[kind]} <span class="muted">${at && clockTime(at)} ${addresses.join(", ")}</span></p>`;
}

function releaseForm({ username, name }: WatchedStudent, { id }: Assignment, lang: Lang): Html {
  const say = words[lang];
  return apiForm(
    `DELETE /api/v1/assignments/${id}/sittings/${encodeURIComponent(username)}/session`,
    { "data-then": "refresh", "data-confirm": say.confirmRelease(name) },
    html`<button class="small">${say.release}</button>`,
  );
}
