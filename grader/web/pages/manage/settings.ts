import { assignmentForm as words } from "../../../messages/assignment-form.ts";
import { department } from "../../../messages/department.ts";
import { inLang, type Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { teams } from "../../../messages/teams.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { typedTime } from "../../../service/assignments/times.ts";
import { sectionsOf } from "../../../service/courses/people.ts";
import type { ServedProblem } from "../../../service/problems/registry.ts";
import { type Attributes, apiForm, card, checkField, field, selectField, textField } from "../../kit.ts";
import { type Call, page } from "../../route.ts";
import { assignmentTab, backLink, STYLES } from "./frame.ts";
import { markingSettings } from "./marking-settings.ts";
import { sectionSettings } from "./section-settings.ts";

const SCRIPTS = ["assignment-form.js"];

export const newAssignmentPage = page({
  path: "/manage/assignments/new",
  needs: "run-assignments",
  async render(call) {
    const say = manage[call.lang];
    const body = html`${backLink("/manage", say.title)}<h1>${say.newAssignment}</h1>${await form(undefined, call)}`;
    return { title: say.newAssignment, body, styles: STYLES, scripts: SCRIPTS };
  },
});

export const settingsPage = assignmentTab(
  { tab: "/settings", needs: "run-assignments", scripts: SCRIPTS, isForAll: true },
  async (assignment, call) => {
    const say = words[call.lang];
    const options = { id: "delete", "data-confirm": say.confirmDelete, "data-then": "/manage" };
    const button = html`<button class="danger">${say.delete}</button>`;
    return [
      await form(assignment, call),
      apiForm(`DELETE /api/v1/assignments/${assignment.id}?withWork=true`, options, button),
    ];
  },
);

async function form(old: Assignment | undefined, { service, visitor, address, lang }: Call): Promise<Html> {
  const say = words[lang];
  const shared = manage[lang];
  return apiForm(
    old ? `PUT /api/v1/assignments/${old.id}` : "POST /api/v1/assignments",
    { id: "settings", "data-keep": true, "data-then": "/manage/assignments/{id}" },
    html`<input type="hidden" name="revision" data-type="number" value="${old?.revision}"><div class="card">${field(say.title, { name: "title", value: old?.title, required: true, maxlength: 200 })}${times(old, lang)}</div>
      ${card(shared.problems, problems(old, await service.registry.all(visitor), lang))}
      ${card(department[lang].sections, sectionSettings(old, await sectionsOf(service.db, visitor), lang))}
      ${card(say.rules, rules(old, address, lang))}${card(say.marking, markingSettings(old, lang))}
      ${card(shared.exam, examSettings(old, lang))}
      ${card(say.contest, contest(old, lang))}
      <button class="primary">${old ? say.save : say.create}</button>`,
  );
}

function timeInput(old: Assignment | undefined, name: "opensAt" | "closesAt" | "freezesAt"): Attributes {
  const instant = old?.[name];
  return { type: "datetime-local", name, value: old && instant && typedTime(instant, old.timeZone) };
}

function times(old: Assignment | undefined, lang: Lang): Html {
  const say = words[lang];
  const { opens, closes } = manage[lang];
  const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => html`<option value="${zone}"></option>`);
  return html`<div class="columns">${field(opens, { ...timeInput(old, "opensAt"), required: true })}
    ${field(closes, { ...timeInput(old, "closesAt"), required: true }, say.closesHint)}
    ${field(say.timeZone, { name: "timeZone", value: old?.timeZone, list: "zones", required: true })}</div>
    <datalist id="zones">${zones}</datalist>`;
}

function problems(old: Assignment | undefined, served: ServedProblem[], lang: Lang): Html {
  const say = words[lang];
  const blank = { problem: "", weight: 1 };
  const chosen = old?.problems ?? [blank];
  const rows = JSON.stringify(chosen.map(({ problem, weight }) => [problem, String(weight)]));
  const options = served
    .filter(({ problem, removed }) => !removed || chosen.some((one) => one.problem === problem.id))
    .map(({ problem: { id, title } }) => [id, `${inLang(title, lang)} (${id})`] as const);
  const row = ({ problem, weight }: typeof blank, index: number): Html => html`<div class="chosen">
    ${selectField(pages[lang].problem, { name: `problems.${index}.problem`, value: problem, required: true }, [["", say.choose], ...options])}
    ${field(pages[lang].weight, { type: "number", name: `problems.${index}.weight`, value: weight, min: 0, step: "any", required: true })}
    <button type="button" class="small">${say.remove}</button></div>`;
  return html`<input type="hidden" name="problems[]"><input id="chosen-rows" hidden value="${rows}"><div id="chosen" data-keep-not>${chosen.map(row)}</div>
    <template id="blank-problem">${row(blank, 0)}</template><button type="button" id="add-problem">${say.addProblem}</button>`;
}

function rules(old: Assignment | undefined, address: string, lang: Lang): Html {
  const say = words[lang];
  const counts = (["best", "last"] as const).map((key) => [key, say[key]] as const);
  const attempts = { type: "number", name: "maxAttempts", value: old?.maxAttempts, min: 1 };
  const addresses = { name: "addresses", value: old?.addresses.join("\n"), rows: 2, "data-type": "lines" };
  return html`<div class="columns">${selectField(say.counts, { name: "counts", value: old?.counts }, counts)}
    ${field(say.maxAttempts, attempts, say.unlimited)}
    ${field(teams[lang].size, { type: "number", name: "teamSize", value: old?.teamSize ?? 1, min: 1, max: 100, required: true }, teams[lang].sizeHint)}
    ${field(department[lang].room, { name: "room", value: old?.room, maxlength: 200, "data-empty": "null" })}</div>
    ${textField(say.addresses, addresses, say.addressesHint(address))}
    ${checkField(say.why, { name: "why", checked: old?.why ?? true })}`;
}

function examSettings(old: Assignment | undefined, lang: Lang): Html {
  const say = words[lang];
  const minutes = { type: "number", name: "minutes", value: old?.minutes, min: 1, "data-empty": "null" };
  const password = {
    name: "password",
    value: old?.password,
    maxlength: 100,
    autocomplete: "off",
    "data-empty": "null",
  };
  return html`${checkField(say.exam, { name: "exam", checked: old?.exam })}
    ${checkField(say.lockdown, { name: "lockdown", checked: old?.lockdown })}
    ${checkField(say.publishes, { name: "publishes", checked: old?.exam && old.publishes })}
    <div class="columns">${field(say.minutes, minutes, say.minutesHint)}${field(say.password, password, say.passwordHint)}</div>`;
}

function contest(old: Assignment | undefined, lang: Lang): Html {
  const say = words[lang];
  const kinds = (["none", "icpc", "ioi"] as const).map((key) => [key, say[key]] as const);
  return html`<div class="columns">${selectField(manage[lang].ranking, { name: "ranking", value: old?.ranking }, kinds)}
    ${field(say.freezes, { ...timeInput(old, "freezesAt"), "data-empty": "null" }, say.freezesHint)}</div>`;
}
