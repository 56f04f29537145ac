// A released review on a submission's page, and the requests for a second look at it.

import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { questions } from "../../messages/questions.ts";
import { reviewing as words } from "../../messages/reviewing.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import { reviewHtml } from "../../report/html/review.ts";
import type { Scope } from "../../service/courses/course.ts";
import type { ReleasedReview } from "../../service/reviews/released.ts";
import { mayAskSecondLook } from "../../service/reviews/released.ts";
import type { SecondLook } from "../../service/reviews/stored.ts";
import { MOST_REVIEW_CHARACTERS } from "../api/reviews.ts";
import { apiForm, textField, timeHtml } from "../kit.ts";
import { scoreText } from "./result.ts";

export function releasedReviewHtml(review: ReleasedReview, id: string, { course }: Scope, lang: Lang): Html {
  const say = words[lang];
  const { number } = catalogue(lang).unit;
  const { weight, startsFrom } = review.rule;
  const form = apiForm(
    `POST /api/v1/submissions/${id}/review/second-looks`,
    { id: "second-look", "data-keep": true, "data-then": "reload" },
    [
      textField(
        say.whySecondLook,
        { name: "text", required: true, maxlength: MOST_REVIEW_CHARACTERS },
        say.secondLookHint,
      ),
      html`<button class="primary">${questions[lang].send}</button>`,
    ],
  );
  return html`<section class="card" id="review"><div class="heading"><h2>${say.title}</h2>${weight > 0 && html`<strong>${scoreText(review.score, lang)}</strong>`}</div>
    ${weight > 0 && html`<p class="muted">${say.howScored(number(startsFrom), number(weight))}</p>`}${reviewHtml(review, lang)}
    ${review.secondLooks.map((look) => secondLookHtml(look, lang))}
    ${mayAskSecondLook(review) && !course.archived && html`<details><summary>${say.askSecondLook}</summary>${form}</details>`}</section>`;
}

/** `otherwise` stands in for an answer that has yet to come. */
export function secondLookHtml({ text, askedAt, answer }: SecondLook, lang: Lang, otherwise?: Content): Html {
  const say = words[lang];
  return html`<div class="second-look"><p><strong>${say.secondLook}</strong> <span class="muted">${timeHtml(askedAt, lang)}</span></p><p class="asked">${text}</p>
    ${answer === null ? (otherwise ?? html`<p class="muted">${say.awaitsAnswer}</p>`) : html`<p class="comment">${answer}</p>`}</div>`;
}
