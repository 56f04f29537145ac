import type { ClassResults, SourceOf } from "../../classroom/results.ts";
import type { Lang } from "../../messages/lang.ts";
import { casesSection } from "./class/cases.ts";
import { heldSection } from "./class/held.ts";
import { matrixSection } from "./class/matrix.ts";
import { mistakesSection } from "./class/mistakes.ts";
import { notGradedSection } from "./class/not-graded.ts";
import { dialogHtml, submissionPane } from "./class/panes.ts";
import { scoresSection } from "./class/scores.ts";
import { similarSection } from "./class/similar.ts";
import { summarySection, topBar } from "./class/summary.ts";
import { ClassView } from "./class/view.ts";
import { PAGE_END, pageStart } from "./page.ts";

const SECTIONS = [
  summarySection,
  heldSection,
  matrixSection,
  scoresSection,
  mistakesSection,
  casesSection,
  similarSection,
  notGradedSection,
];

/** The instructor's index.html, in pieces. It holds one student's code at a time. */
export async function* classReport(graded: ClassResults, sourceOf: SourceOf, lang: Lang): AsyncIterable<string> {
  const view = new ClassView(graded, lang);
  yield pageStart({ title: view.title, lang, style: "class-report.css", script: "class-report.js" });
  yield `${topBar(view).markup}<main>`;
  for (const section of SECTIONS) for (const piece of section(view)) yield `${piece.markup}\n`;
  yield `</main>${dialogHtml(view).markup}`;
  for (const result of graded.results) yield `${submissionPane(view, result, await sourceOf(result)).markup}\n`;
  yield PAGE_END;
}
