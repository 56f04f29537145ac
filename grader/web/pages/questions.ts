import * as z from "zod";
import { assignmentForm } from "../../messages/assignment-form.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { notices } from "../../messages/notices.ts";
import { questions as words } from "../../messages/questions.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { sectionsOf } from "../../service/courses/people.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { can, sectionsInReach } from "../../service/courses/permissions.ts";
import { listQuestions, MOST_CHARACTERS, type Question } from "../../service/questions/questions.ts";
import { readOf } from "../../service/questions/reads.ts";
import { subjectsOf } from "../../service/questions/subjects.ts";
import { id } from "../api/fields.ts";
import { apiForm, attributes, checkField, emptyState, foldedCard, selectField, textField, timeHtml } from "../kit.ts";
import { type Call, page } from "../route.ts";
import { managePage, STYLES, sectionFilter } from "./manage/frame.ts";

/** Titles by id. */
type Subjects = Record<"problem" | "assignment", Map<string, string>>;

const TEXT = { name: "text", required: true, maxlength: MOST_CHARACTERS };
const styles = ["accounts.css"];

export const questionPages = [
  page({
    path: "/questions",
    needs: "take-part",
    inLockdown: "session",
    query: z.object({ problem: id.optional() }),
    render: async (call) => {
      const { service, visitor, lang, query } = call;
      const say = words[lang];
      const subjects = await titlesOf(call);
      const cards = (await listQuestions(service, visitor)).map((one) =>
        questionCard(one, subjects, lang, one.asker?.username === visitor.user.username && say.yours),
      );
      const form = apiForm(
        "POST /api/v1/questions",
        { id: "ask", "data-keep": true, "data-then": "reset refresh", "data-done": say.sent },
        [
          subjectFields(subjects, lang, query.problem),
          textField(say.yourQuestion, TEXT, say.askHint),
          html`<button class="primary">${say.send}</button>`,
        ],
      );
      const body = html`<h1>${say.questions}</h1><section class="card"><h2>${say.ask}</h2>${form}</section>
        <h2>${say.answers}</h2>
        <div id="questions" data-live>${cards.length > 0 ? cards : emptyState(say.nothing)}</div>`;
      return { title: say.questions, body, styles, basis: idsOf(subjects) };
    },
  }),
  page({
    path: "/manage/questions",
    needs: "answer",
    render: async (call) => {
      const { service, visitor, lang } = call;
      const say = words[lang];
      const subjects = await titlesOf(call);
      const all = await listQuestions(service, visitor);
      const waiting = all.filter(isWaiting).reverse();
      const rest = all.filter((one) => !isWaiting(one));
      const form = apiForm(
        "POST /api/v1/announcements",
        { id: "announce", "data-keep": true, "data-then": "reset refresh", "data-done": say.sent },
        [
          subjectFields(subjects, lang),
          sectionBoxes(await sectionsOf(service.db, visitor), lang),
          textField(say.announcement, TEXT, say.announceHint),
          html`<button class="primary">${say.publish}</button>`,
        ],
      );
      const cards = (some: Question[], otherwise: string): Content =>
        some.length > 0 ? some.map((one) => staffCard(one, subjects, visitor, lang)) : emptyState(otherwise);
      const body = html`${can(visitor, "announce") && foldedCard(say.announce, form)}${await sectionFilter(call)}
        <div id="questions" data-live><h2>${say.toAnswer(waiting.length)}</h2>
        ${cards(waiting, say.noneWaiting)}<h2>${say.answers}</h2>${cards(rest, say.nothing)}</div>`;
      return {
        ...managePage("/manage/questions", say.questions, call, body),
        styles: [...STYLES, ...styles],
        basis: idsOf(subjects),
      };
    },
  }),
];

const isWaiting = ({ kind, answer }: Question): boolean => kind === "question" && answer === null;

const idsOf = ({ problem, assignment }: Subjects): string[] => [...problem.keys(), ...assignment.keys()];

async function titlesOf({ service, visitor, lang }: Pick<Call, "service" | "visitor" | "lang">): Promise<Subjects> {
  const { problems, assignments } = await subjectsOf(service, visitor);
  return {
    problem: new Map(problems.map((one) => [one.id, inLang(one.title, lang)])),
    assignment: new Map(assignments.map((one) => [one.id, one.title])),
  };
}

function subjectFields(subjects: Subjects, lang: Lang, problem?: string): Html {
  const say = words[lang];
  const select = (name: keyof Subjects, value?: string): Content =>
    subjects[name].size > 0 &&
    selectField(say[name], { name, value, "data-empty": "null" }, [["", say.none], ...subjects[name]]);
  return html`<div class="columns">${select("problem", problem)}${select("assignment")}</div>`;
}

function sectionBoxes(sections: string[], lang: Lang): Content {
  const say = assignmentForm[lang];
  const boxes = sections.map((section, index) =>
    checkField(section, { id: `section-${index}`, name: "sections[]", value: section }),
  );
  return (
    boxes.length > 0 &&
    html`<fieldset><legend>${say.onlyFor}</legend><div class="ticks">${boxes}</div><small class="muted">${say.onlyForHint}</small></fieldset>`
  );
}

function questionCard(question: Question, subjects: Subjects, lang: Lang, who: Content, actions?: Content): Html {
  const { id, problem, assignment, text, answer, askedAt, unread, forAll, sections } = question;
  const about = [
    subjects.assignment.get(assignment ?? ""),
    subjects.problem.get(problem ?? ""),
    forAll && sections.join(", "),
  ].filter(Boolean);
  const marks = attributes({ id: `question-${id}`, "data-unread": unread && JSON.stringify(readOf(question)) });
  return html`<article class="card"${marks}><div class="actions">${badge(question, lang)}
    <span class="tag when-new">${notices[lang].unread}</span>
    ${about.length > 0 && html`<strong>${about.join(" · ")}</strong>`}
    ${who && html`<span>${who}</span>`}<span class="muted">${timeHtml(askedAt, lang)}</span></div>
    <p class="said">${text}</p>
    ${answer !== null && html`<p class="said reply"><span class="unseen">${words[lang].answer}: </span>${answer}</p>`}
    ${actions}</article>`;
}

function badge({ kind, answer, forAll }: Question, lang: Lang): Html {
  const say = words[lang];
  if (kind === "announcement") return html`<span class="badge warning">${say.announcement}</span>`;
  if (answer === null) return html`<span class="badge plain">${say.waiting}</span>`;
  return html`<span class="badge good">${forAll ? say.forAll : say.forOne}</span>`;
}

function staffCard(question: Question, subjects: Subjects, actor: Actor, lang: Lang): Html {
  const say = words[lang];
  const { asker, answer, forAll } = question;
  const path = `/api/v1/questions/${question.id}`;
  const remove =
    can(actor, "announce") &&
    html`<button class="small danger" formnovalidate data-api="DELETE ${path}" data-then="refresh"
    data-confirm="${say.confirmRemove}">${say.remove}</button>`;
  if (!asker) return questionCard(question, subjects, lang, false, remove && apiForm(`DELETE ${path}`, {}, remove));
  const form = apiForm(
    `PUT ${path}/answer`,
    { id: `answer-${question.id}`, "data-keep": true, "data-then": "refresh" },
    [
      html`<input type="hidden" name="replaces" data-empty="null" value="${question.answeredAt}">`,
      textField(say.answer, { ...TEXT, value: answer, rows: 3 }),
      checkField(
        sectionsInReach(actor).length > 0 ? say.showToSections(sectionsInReach(actor).join(", ")) : say.showToAll,
        { name: "forAll", checked: forAll },
      ),
      html`<div class="actions"><button class="small primary">${say.send}</button>${remove}</div>`,
    ],
  );
  const actions = answer === null ? form : html`<details><summary>${say.changeAnswer}</summary>${form}</details>`;
  return questionCard(question, subjects, lang, `${asker.name} (${asker.username})`, actions);
}
