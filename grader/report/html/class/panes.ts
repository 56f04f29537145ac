import type { StudentResult } from "../../../classroom/results.ts";
import type { Listing } from "../../../judge/admission/listing.ts";
import { feedbackBlocks } from "../../feedback.ts";
import { blocksHtml } from "../blocks.ts";
import { codeHtml } from "../code.ts";
import { type Html, html } from "../html.ts";
import { filesHtml, groupsHtml, headlineHtml, markHtml } from "../work.ts";
import type { ClassView } from "./view.ts";

/**
 * What the dialog shows on demand. In a data block a browser skips over it, where a template would be parsed.
 * No text can end the block, since its `<` is escaped like any other.
 */
export function pane(id: string, content: Html): Html {
  return html`<script type="text/plain" id="${id}">${content}</script>`;
}

export function dialogHtml({ say }: ClassView): Html {
  return html`<dialog aria-labelledby="pane-title"><button class="chip" id="close" autofocus>${say.close}</button><div id="pane"></div></dialog>`;
}

/** Stands in for everything `authored` while names are hidden. */
export function coverHtml({ say }: ClassView): Html {
  return html`<p class="note cover">${say.covered} <button class="chip" id="uncover">${say.uncover}</button></p>`;
}

export function submissionPane(view: ClassView, result: StudentResult, source: Listing): Html {
  const { say, lang } = view;
  const { student, problem } = result;
  const mark = view.records.get(student)?.grade?.marks[problem];
  return pane(
    view.paneId(student, problem),
    html`<h2 id="pane-title">${view.name(student)} · ${view.problemTitle(problem)}</h2>
      ${headlineHtml(result, lang)}${markHtml(mark, lang)}
      <div class="named">${mark?.override && html`<p><q>${mark.override.reason}</q></p>`}${filesHtml(result, lang)}</div>
      ${coverHtml(view)}<div class="sides authored"><div><h3>${say.code}</h3>${codeHtml(source, result, lang)}</div>
      <div><h3>${say.feedback}</h3>${result.exam && html`<p class="muted">${say.examNote}</p>`}${blocksHtml(feedbackBlocks({ ...result, exam: undefined }, lang))}${groupsHtml(result, lang)}</div></div>`,
  );
}
