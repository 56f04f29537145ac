import { FULL_SCORE } from "../../../classroom/grades/mark.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import { courses } from "../../../messages/courses.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { reviewing } from "../../../messages/reviewing.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { verdictName } from "../../../report/html/verdict.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { hidesNamesFrom } from "../../../service/assignments/find.ts";
import type { AssignmentMark } from "../../../service/marks/mark.ts";
import { classMarks, type StudentMarks } from "../../../service/marks/marks.ts";
import { emptyState, facts } from "../../kit.ts";
import { assignmentTab } from "./frame.ts";
import { boardHtml, personCell } from "./people.ts";
import { problemTitles, type TitleOf } from "./titles.ts";

export const matrixPage = assignmentTab(
  { tab: "", needs: "read-work" },
  async (assignment, { service, visitor, lang }) => {
    const say = words[lang];
    if (hidesNamesFrom(visitor, assignment)) return emptyState(courses[lang].namesHidden);
    const rows = await classMarks(service.db, visitor, assignment);
    if (rows.length === 0) return emptyState(say.noStudents);
    return html`<div id="matrix" data-refresh="5">${summary(rows, lang)}
    ${board(assignment, rows, await problemTitles(service, visitor, lang), lang)}</div><p class="muted">${say.matrixNote}</p>`;
  },
);

function summary(rows: StudentMarks[], lang: Lang): Html {
  const marks = rows.map((row) => Object.values(row.marks));
  return facts([
    [pages[lang].students, rows.length],
    [words[lang].handedIn, marks.filter((own) => own.some(({ attempts }) => attempts > 0)).length],
    [words[lang].pendingMarks, marks.flat().filter(({ score }) => score === null).length],
  ]);
}

function board(assignment: Assignment, rows: StudentMarks[], titleOf: TitleOf, lang: Lang): Html {
  const say = words[lang];
  const shared = pages[lang];
  const { number } = catalogue(lang).unit;
  const heads = assignment.problems.map(({ problem }) => {
    const accepted = rows.filter(({ marks }) => marks[problem]?.verdict === "accepted").length;
    return html`${titleOf(problem)}<small>${shared.accepted}: ${accepted}</small>`;
  });
  const lines = rows.map((row) => {
    const { grade, override, marks, team, isExtended } = row;
    const cells = assignment.problems.map(({ problem }) => html`<td>${cell(marks[problem], lang)}</td>`);
    return html`<tr>${personCell(row, { team, tag: isExtended && html`<span class="tag">${say.extended}</span>` })}
      <td class="sum">${grade === null ? shared.pending : number(grade)}${override && "*"}</td>${cells}</tr>`;
  });
  return boardHtml(
    say.matrix,
    say.student,
    [html`${shared.grade}<small>${shared.outOf(number(assignment.scale))}</small>`, ...heads],
    lines,
  );
}

/** A mark that waits for its review shows the judge's score, as pending. */
function cell(mark: AssignmentMark | undefined, lang: Lang): Html {
  if (!mark) return html`<span class="muted">–</span>`;
  const { score, judged, verdict, submission, attempts, override, late } = mark;
  const { number } = catalogue(lang).unit;
  const tone = score === null ? "unjudged" : score === FULL_SCORE ? "good" : score > 0 ? "warning" : "bad";
  const told = override ? pages[lang].overridden : verdict ? verdictName(verdict, lang) : words[lang].judging;
  const pending =
    typeof judged === "number" ? html`${number(judged)} <small>${reviewing[lang].toReview}</small>` : told;
  const content = html`${score === null ? pending : number(score)}${override && "*"}${late && " ◷"}
    ${attempts > 1 && html`<small>×${attempts}</small>`}`;
  if (!submission) return html`<span class="cell ${tone}" title="${told}">${content}</span>`;
  return html`<a class="cell ${tone}" href="/manage/submissions/${submission}" title="${told}">${content}</a>`;
}
