// The part of an assignment's form that says which sections it is for, and what differs among them.

import { assignmentForm as words } from "../../../messages/assignment-form.ts";
import { department } from "../../../messages/department.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment, Schedule } from "../../../service/assignments/assignments.ts";
import { typedTime } from "../../../service/assignments/times.ts";
import { byName } from "../../../service/courses/people.ts";
import type { Attributes } from "../../kit.ts";
import { checkField, field, hiddenField } from "../../kit.ts";

/** `inUse` are the sections that someone is in. The assignment may name others. */
export function sectionSettings(old: Assignment | undefined, inUse: string[], lang: Lang): Content {
  const say = words[lang];
  const named = [...(old?.sections ?? []), ...(old?.schedules ?? []).map(({ section }) => section)];
  const sections = [...new Set([...inUse, ...named])].sort(byName.compare);
  if (sections.length === 0) return html`<p class="muted">${say.noSections}</p>`;
  const boxes = sections.map((section, index) =>
    checkField(inUse.includes(section) ? section : say.emptySection(section), {
      ...{ id: `section-${index}`, name: "sections[]", value: section },
      checked: old?.sections.includes(section),
    }),
  );
  return html`<fieldset><legend>${say.onlyFor}</legend><div class="ticks">${boxes}</div><small class="muted">${say.onlyForHint}</small></fieldset>
    <p class="muted">${say.schedulesNote}</p>${sections.map((section, index) => scheduleFields(old, section, index, lang))}`;
}

function scheduleFields(old: Assignment | undefined, section: string, index: number, lang: Lang): Html {
  const say = words[lang];
  const schedule = old?.schedules.find((one) => one.section === section);
  const input = (key: keyof Schedule, value: string | null | undefined): Attributes => ({
    name: `schedules.${index}.${key}`,
    value,
    "data-empty": "null",
  });
  const time = (key: "opensAt" | "closesAt"): Attributes => ({
    type: "datetime-local",
    ...input(key, old && schedule?.[key] && typedTime(schedule[key], old.timeZone)),
  });
  const addresses = {
    name: `schedules.${index}.addresses`,
    value: schedule?.addresses.join(", "),
    "data-type": "lines",
  };
  return html`<details class="schedule" ${schedule && "open"}><summary>${section}</summary>${hiddenField(`schedules.${index}.section`, section)}
    <div class="columns">${field(manage[lang].opens, time("opensAt"))}${field(manage[lang].closes, time("closesAt"))}
    ${field(department[lang].room, { ...input("room", schedule?.room), maxlength: 200 })}${field(say.addresses, addresses)}
    ${field(say.password, { ...input("password", schedule?.password), maxlength: 100, autocomplete: "off" })}</div></details>`;
}
