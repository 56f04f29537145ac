import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { feedbackBlocks } from "../../report/feedback.ts";
import { blocksHtml } from "../../report/html/blocks.ts";
import { type Html, html } from "../../report/html/html.ts";
import { stepperHtml } from "../../report/html/stepper.ts";
import { linesToLookAt } from "../../report/why-blocks.ts";
import { Refusal } from "../../service/refusal.ts";
import { readWhy, type WhyView } from "../../service/submissions/why.ts";
import { pathInCourse } from "../course-links.ts";
import { apiForm } from "../kit.ts";
import { page } from "../route.ts";
import { submittedCodeHtml } from "./submitted-code.ts";

export function whyButton(id: string, lang: Lang): Html {
  const button = html`<button>${catalogue(lang).why.button}</button>`;
  return apiForm(`POST /api/v1/submissions/${id}/why`, { "data-then": `/submissions/${id}/why` }, button);
}

export const whyPage = page({
  path: "/submissions/:id/why",
  needs: "take-part",
  async render({ service, visitor, param, lang, context }) {
    const say = catalogue(lang).why;
    const back = `/submissions/${encodeURIComponent(param("id"))}`;
    // An answer is not kept for long, and the submission's page has the button that asks again.
    const view = await readWhy(service, visitor, param("id"), lang).catch((error) =>
      error instanceof Refusal && error.kind === "not-found" ? undefined : Promise.reject(error),
    );
    if (!view) return context.redirect(pathInCourse(back, visitor));
    const body = html`<div class="heading"><h1>${say.title}</h1><a href="${back}">${say.backToSubmission}</a></div>
      <div id="why" data-refresh="${view.status !== "done" && 1}">${whyHtml(view, lang)}</div>`;
    return { title: say.title, body, scripts: ["stepper.js"] };
  },
});

function whyHtml({ submission, result }: WhyView, lang: Lang): Html {
  const say = catalogue(lang).why;
  if (!result) return html`<p class="card" role="status">${say.searching}</p>`;
  if (result.score === null) return html`<div class="card"><p>${say.failed}</p>${whyButton(submission.id, lang)}</div>`;
  const { why } = result;
  const isEmpty = !why?.trace && linesToLookAt(why).length === 0;
  const code = submittedCodeHtml({ ...submission, result }, lang);
  return html`<section class="card">${blocksHtml(feedbackBlocks(result, lang, { withCases: false }))}
    ${isEmpty && html`<p>${say.nothing}</p>`}</section>
    <section class="card"><h2>${why?.trace ? say.steps : pages[lang].code}</h2>${stepperHtml(why, code, result.files?.[0], lang)}</section>`;
}
