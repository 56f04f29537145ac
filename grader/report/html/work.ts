// What the class report and a student's own page both say about a piece of work.

import type { Marking } from "../../classroom/grades/grade.ts";
import type { Mark } from "../../classroom/grades/mark.ts";
import type { StudentResult } from "../../classroom/results.ts";
import type { Result } from "../../judge/result/result.ts";
import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { reviewing } from "../../messages/reviewing.ts";
import { headlineFacts } from "../feedback.ts";
import { type Html, html } from "./html.ts";
import { verdictHtml } from "./verdict.ts";

export function gradeText(grade: number | null, { decimals }: Marking, lang: Lang): string {
  if (grade === null) return pages[lang].pending;
  return grade.toFixed(decimals).replace(".", lang === "pt" ? "," : ".");
}

export function headlineHtml(result: Result, lang: Lang): Html {
  return html`<p>${verdictHtml(result.verdict, lang)} <span class="muted">${headlineFacts(result, lang).join(" · ")}</span></p>`;
}

/** Why the mark is not simply the judge's score. Of an override it gives the note, and never the reason. */
export function markHtml(mark: Mark | undefined, lang: Lang): Html | undefined {
  if (!mark?.late && !mark?.override && !mark?.review?.weight) return undefined;
  const say = pages[lang];
  const { unit } = catalogue(lang);
  const { late, override, review, judged, score } = mark;
  const part = (value: number | null | undefined): string =>
    typeof value === "number" ? unit.number(value) : say.pending;
  const sentences = [
    !override &&
      review?.weight &&
      reviewing[lang].blend(
        part(judged),
        unit.number(100 - review.weight),
        part(review.score),
        unit.number(review.weight),
      ),
    late && say.lateBy(late.days, late.penalty > 0 ? unit.number(late.penalty * 100) : undefined),
    override && say.markSet,
    score !== null && say.markOf(unit.number(score)),
    override?.note,
  ];
  return html`<p class="note warning">${sentences.filter(Boolean).join(" ")}</p>`;
}

/** Shows why a case that passed may have earned nothing. */
export function groupsHtml({ cases, score }: Result, lang: Lang): Html | undefined {
  const names = new Set(cases.flatMap(({ group }) => group ?? []));
  if (names.size === 0 || score === null) return undefined;
  const say = pages[lang];
  const { report, unit } = catalogue(lang);
  const items = [...names].map((name) => {
    const members = cases.filter(({ group }) => group === name);
    const passed = members.filter(({ verdict }) => verdict === "accepted").length;
    const total = (key: "points" | "maxPoints"): string => unit.number(members.reduce((sum, one) => sum + one[key], 0));
    return html`<li><b>${name}</b>: ${report.casesPassed(passed, members.length)} · ${say.points(total("points"), total("maxPoints"))}</li>`;
  });
  return html`<p>${say.groups}</p><ul>${items}</ul>`;
}

export function filesHtml({ file, otherFiles = [], matchedBy, passedOver = [] }: StudentResult, lang: Lang): Html {
  const say = pages[lang];
  const joined = otherFiles.map((path, index) => html`${index > 0 && ", "}<code>${path}</code>`);
  const others = passedOver.map((path) => html`<li><code>${path}</code></li>`);
  return html`<p class="muted">${say.file} <code>${file}</code> ${matchedBy === "function" && say.byFunction}
    ${joined.length > 0 && html`<br>${catalogue(lang).several.builtWith} ${joined}`}</p>
    ${others.length > 0 && html`<div class="note warning">${say.passedOver}<ul>${others}</ul></div>`}`;
}
