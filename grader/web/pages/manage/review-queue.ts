// An assignment's Review tab: what is left to do, the rubric, the graders and the release.

import { group } from "../../../classroom/group.ts";
import { accounts } from "../../../messages/accounts.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { questions } from "../../../messages/questions.ts";
import { reviewing as words } from "../../../messages/reviewing.ts";
import { student } from "../../../messages/student.ts";
import { teams } from "../../../messages/teams.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { lastMoment } from "../../../service/assignments/late.ts";
import type { Visitor } from "../../../service/assignments/states.ts";
import { hasTeams } from "../../../service/assignments/terms.ts";
import type { Member } from "../../../service/courses/people.ts";
import { byName } from "../../../service/courses/people.ts";
import { can, sectionsInReach } from "../../../service/courses/permissions.ts";
import { gradersIn } from "../../../service/reviews/divide.ts";
import type { PlacedTask } from "../../../service/reviews/queue.ts";
import { reviewTasks } from "../../../service/reviews/queue.ts";
import type { RubricItem } from "../../../service/reviews/rubric.ts";
import { rubricOf } from "../../../service/reviews/rubric.ts";
import { apiForm, card, checkField, emptyState, facts, field, foldedCard, selectField } from "../../kit.ts";
import type { Call } from "../../route.ts";
import { assignmentTab } from "./frame.ts";
import { boardHtml } from "./people.ts";
import type { TitleOf } from "./titles.ts";
import { problemTitles } from "./titles.ts";

const TONES = { waiting: "plain", started: "warning", done: "good" };

export const reviewQueuePage = assignmentTab({ tab: "/review", needs: "review" }, async (assignment, call) => {
  const { service, visitor, lang } = call;
  const say = words[lang];
  if (!assignment.review) return emptyState(say.notReviewed);
  const tasks = await reviewTasks(service.db, visitor, assignment);
  const titleOf = await problemTitles(service, visitor, lang);
  const setsMarks = can(visitor, "set-marks");
  return [
    html`<div id="progress" data-live data-refresh>${progressCard(assignment, tasks, titleOf, visitor, lang)}</div>`,
    setsMarks && [
      await rubricCard(assignment, titleOf, call),
      foldedCard(say.divide, divideForm(assignment, tasks, await gradersIn(service.db, visitor), lang)),
    ],
    html`<div id="tasks" data-refresh>${tasks.length > 0 ? tasksBoard(assignment, tasks, titleOf, lang) : emptyState(say.nothingHandedIn)}</div>`,
  ];
});

function progressCard(
  assignment: Assignment,
  tasks: PlacedTask[],
  titleOf: TitleOf,
  visitor: Visitor,
  lang: Lang,
): Html {
  const say = words[lang];
  const own = tasks.filter(({ grader }) => grader === visitor.user.username);
  const left = tasks.filter(({ status }) => status !== "done");
  const next = own.find(({ status }) => status !== "done") ?? left.find(({ grader }) => grader === null) ?? left[0];
  const done = (some: PlacedTask[]): string =>
    student[lang].someOf(some.filter(({ status }) => status === "done").length, some.length);
  const links = (some: PlacedTask[]): Html =>
    html`<ul>${some.map((one) => html`<li><a href="/manage/reviews/${one.submission}">${one.name} · ${titleOf(one.problem)}</a></li>`)}</ul>`;
  const asked = tasks.filter(({ secondLook }) => secondLook);
  const passed = tasks.filter(({ submission, counted }) => submission !== counted);
  return html`<section class="card"><div class="heading">
    ${facts([[say.finished, done(tasks)], own.length > 0 && [say.yourShare, done(own)], [manage[lang].state, assignment.reviewReleased ? say.released : say.notReleased]])}
    <div class="actions">${next && html`<a class="button primary" href="/manage/reviews/${next.submission}">${say.start}</a>`}
    ${can(visitor, "set-marks") && releaseForm(assignment, left.length, lang)}</div></div>
    ${visitor.at <= lastMoment(assignment, assignment.endsAt) && html`<p class="note plain">${say.stillOpen}</p>`}
    ${asked.length > 0 && html`<div class="note warning">${say.secondLooksWaiting(asked.length)}${links(asked)}</div>`}
    ${passed.length > 0 && html`<div class="note warning">${say.passedList}${links(passed)}</div>`}</section>`;
}

function releaseForm({ id, reviewReleased }: Assignment, left: number, lang: Lang): Html {
  const say = words[lang];
  return apiForm(
    `PATCH /api/v1/assignments/${id}/reviews`,
    { "data-then": "refresh", "data-confirm": !reviewReleased && say.confirmRelease(left) },
    html`<button name="released" data-type="json" value="${String(!reviewReleased)}">${reviewReleased ? say.withdraw : say.release}</button>`,
  );
}

async function rubricCard({ id, problems }: Assignment, titleOf: TitleOf, { service, lang }: Call): Promise<Html> {
  const say = words[lang];
  const path = `/api/v1/assignments/${id}/rubric`;
  const items = await rubricOf(service.db, id);
  const forms = items.map((item) =>
    apiForm(
      `PUT ${path}/${item.id}`,
      { class: "inline rubric-row", "data-then": "refresh", "data-done": accounts[lang].saved },
      [
        itemFields(item.problem === null ? say.item : `${say.item} · ${titleOf(item.problem)}`, item, lang),
        html`<button>${accounts[lang].save}</button><button class="danger" data-api="DELETE ${path}/${item.id}" data-then="reload">${questions[lang].remove}</button>`,
      ],
    ),
  );
  const choices = problems.map(({ problem }) => [problem, titleOf(problem)] as const);
  const add = apiForm(
    `POST ${path}`,
    { id: "new-item", class: "inline rubric-row", "data-keep": true, "data-then": "reload" },
    [
      itemFields(say.newItem, undefined, lang),
      choices.length > 1 &&
        selectField(pages[lang].problem, { name: "problem", "data-empty": "null" }, [
          ["", say.everyProblem],
          ...choices,
        ]),
      html`<button class="primary">${say.addItem}</button>`,
    ],
  );
  return card(say.rubric, [html`<p class="muted">${say.rubricNote}</p>`, forms, add]);
}

export function itemFields(label: string, item: RubricItem | undefined, lang: Lang): Html[] {
  return [
    field(label, { name: "text", value: item?.text, required: true, maxlength: 500, autocomplete: "off" }),
    field(words[lang].points, {
      type: "number",
      name: "points",
      value: item?.points,
      min: -100,
      max: 100,
      step: "any",
      required: true,
    }),
  ];
}

function divideForm({ id }: Assignment, tasks: PlacedTask[], graders: Member[], lang: Lang): Html {
  const say = words[lang];
  const boxes = graders.map((grader) => {
    const { username, name } = grader;
    const label = [name, ...sectionsInReach(grader)].join(" · ");
    return checkField(label, {
      name: "graders[]",
      value: username,
      checked: tasks.some((task) => task.grader === username),
    });
  });
  return apiForm(
    `PUT /api/v1/assignments/${id}/graders`,
    { id: "divide", "data-then": "refresh", "data-done": say.divided },
    [
      html`<p class="muted">${say.divideNote}</p><div class="ticks">${boxes}</div><button class="primary">${say.divideButton}</button>`,
    ],
  );
}

function tasksBoard(assignment: Assignment, tasks: PlacedTask[], titleOf: TitleOf, lang: Lang): Html {
  const say = words[lang];
  const { problems } = assignment;
  const byEntrant = [...group(tasks.map((task) => [task.entrant.id, task] as const)).values()] as [
    PlacedTask,
    ...PlacedTask[],
  ][];
  const cell = (task: PlacedTask | undefined): Html => {
    if (!task) return html`<span class="muted">–</span>`;
    const label = task.status === "done" ? catalogue(lang).unit.number(task.score ?? 0) : say.status[task.status];
    return html`<a class="cell ${TONES[task.status]}" href="/manage/reviews/${task.submission}">${label}</a>`;
  };
  const rows = byEntrant
    .sort(([one], [other]) => byName.compare(one.name, other.name))
    .map(
      (
        own,
      ) => html`<tr><th scope="row" class="person">${own[0].name}</th><td>${own[0].grader ?? html`<span class="muted">${say.nobodys}</span>`}</td>
      ${problems.map(({ problem }) => html`<td>${cell(own.find((task) => task.problem === problem))}</td>`)}</tr>`,
    );
  return boardHtml(
    say.title,
    hasTeams(assignment) ? teams[lang].team : manage[lang].student,
    [say.grader, ...problems.map(({ problem }) => titleOf(problem))],
    rows,
  );
}
