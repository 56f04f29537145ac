// The part of an assignment's form that says how its grade is reached.

import { FULL_SCORE } from "../../../classroom/grades/mark.ts";
import { assignmentForm as words } from "../../../messages/assignment-form.ts";
import type { Lang } from "../../../messages/lang.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment, ReviewRule } from "../../../service/assignments/assignments.ts";
import type { LateRule } from "../../../service/assignments/late.ts";
import { checkField, field, hiddenField } from "../../kit.ts";

const NUMBER = { type: "number", min: 0, step: "any", required: true };

export function markingSettings(old: Assignment | undefined, lang: Lang): Html {
  const say = words[lang];
  return html`<div class="columns">${field(say.scale, { ...NUMBER, name: "scale", value: old?.scale ?? 100 })}
    ${field(say.termWeight, { ...NUMBER, name: "weight", value: old?.weight ?? 1 }, say.termWeightHint)}</div>
    ${optionalGroup("late", say.takesLate, !!old?.late, lateFields(old?.late ?? {}, lang))}
    ${optionalGroup("review", say.isReviewed, !!old?.review, reviewFields(old?.review, lang))}`;
}

/** With its box not ticked, the group is sent as null. */
function optionalGroup(name: string, label: string, checked: boolean, fields: Content): Html {
  return html`${hiddenField(name, "", { "data-empty": "null" })}${checkField(label, { id: `with-${name}`, checked, "data-enables": `${name}-fields` })}
    <fieldset id="${name}-fields" class="optional" aria-label="${label}" ${!checked && "disabled hidden"}>${fields}</fieldset>`;
}

function lateFields(late: LateRule, lang: Lang): Html {
  const fields = (["flat", "daily", "cap", "grace", "cutoff"] as const).map((key) => {
    const [label = "", hint] = words[lang].late[key];
    return field(label, { name: `late.${key}`, value: late[key], "data-empty": "omit", autocomplete: "off" }, hint);
  });
  return html`<div class="columns">${fields}</div>`;
}

function reviewFields(review: ReviewRule | null | undefined, lang: Lang): Html {
  const say = words[lang];
  const startsFrom = review?.startsFrom ?? FULL_SCORE;
  return html`<div class="columns">${field(say.reviewWeight, { ...NUMBER, name: "review.weight", max: 100, value: review?.weight ?? 30 }, say.reviewWeightHint)}
    ${field(say.startsFrom, { ...NUMBER, name: "review.startsFrom", max: 100, value: startsFrom }, say.startsFromHint)}</div>
    ${checkField(say.anonymous, { name: "review.anonymous", checked: review?.anonymous })}`;
}
