import { gradebook } from "../../../messages/gradebook.ts";
import type { Lang } from "../../../messages/lang.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { apiForm, card, field } from "../../kit.ts";

/** The form that fills Moodle's or Canvas's own file. `base` is the route above `/worksheet`. */
export function worksheetCard(base: string, hasFeedback: boolean, lang: Lang): Html {
  const say = gradebook[lang];
  const feedback = html`<button data-api="POST ${base}/moodle-feedback" data-then="download">${say.moodleFeedback}</button>`;
  return card(
    say.worksheet,
    apiForm(`POST ${base}/worksheet`, { id: "worksheet" }, [
      html`<p class="muted">${say.worksheetNote}</p><div class="columns">
        ${field(say.worksheetFile, { type: "file", name: "file", required: true, accept: ".csv,.tsv,.txt", "data-filename": "filename" })}
        ${field(say.worksheetColumn, { name: "column", "data-empty": "omit" }, say.worksheetColumnHint)}</div>
        <div class="actions"><button class="primary">${say.fill}</button>${hasFeedback && feedback}</div>
        <div data-answer hidden role="status"><ul data-list="notes" data-if-any="notes" class="note warning"></ul>
        <p><a class="button" data-file="file" data-base64>${say.downloadFilled}</a></p></div>`,
    ]),
  );
}
