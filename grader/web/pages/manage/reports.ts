import type { ClassResults } from "../../../classroom/results.ts";
import { courses } from "../../../messages/courses.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { reviewing } from "../../../messages/reviewing.ts";
import { mistakesSection } from "../../../report/html/class/mistakes.ts";
import { ClassView } from "../../../report/html/class/view.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { hidesNamesFrom } from "../../../service/assignments/find.ts";
import { lastMoment } from "../../../service/assignments/late.ts";
import { assignmentGradesOf, submissionFinder, withMistakes } from "../../../service/downloads/class-results.ts";
import { emptyState } from "../../kit.ts";
import { assignmentTab } from "./frame.ts";
import { worksheetCard } from "./worksheet.ts";

/** The report's view, where a name leads to the submission's own page. */
class LinkedView extends ClassView {
  constructor(
    graded: ClassResults,
    lang: Lang,
    private readonly idOf: (student: string, problem: string) => string,
  ) {
    super(graded, lang);
  }

  override people(students: string[], problem: string): Html {
    const items = students.map(
      (id) =>
        html`<li><a class="chip" href="/manage/submissions/${this.idOf(id, problem)}">${this.records.get(id)?.student.name}</a></li>`,
    );
    return html`<ul class="people">${items}</ul>`;
  }
}

export const mistakesPage = assignmentTab(
  { tab: "/mistakes", needs: "read-work" },
  async (assignment, { service, visitor, lang }) => {
    if (hidesNamesFrom(visitor, assignment)) return emptyState(courses[lang].namesHidden);
    const book = await assignmentGradesOf(service, visitor, assignment);
    return [...mistakesSection(new LinkedView(await withMistakes(service, book, lang), lang, submissionFinder(book)))];
  },
);

export const downloadsPage = assignmentTab(
  { tab: "/downloads", needs: "export-marks", scripts: ["answers.js"] },
  async (assignment, { lang, visitor }) => {
    const { id, review, reviewReleased, endsAt } = assignment;
    const takesWork = visitor.at <= lastMoment(assignment, endsAt);
    const say = words[lang];
    const cards = Object.entries(say.files).map(([file, purpose]) => {
      if (file === "feedback.zip" && review && !reviewReleased)
        return html`<div class="card"><strong>${file}</strong><div class="muted">${reviewing[lang].releaseFirst}</div></div>`;
      const [path, label] = file === "excel" ? ["grades.csv?excel=true", "grades.csv (Excel)"] : [file, file];
      return html`<div class="card"><a href="/api/v1/assignments/${id}/downloads/${path}" download><strong>${label}</strong></a>
      <div class="muted">${purpose}</div></div>`;
    });
    return html`${takesWork && html`<p class="note warning">${say.stillTakesWork}</p>`}
      <p class="muted">${say.downloadsNote}</p><div class="cards">${cards}</div>${worksheetCard(`/api/v1/assignments/${id}`, true, lang)}`;
  },
);
