import { FULL_SCORE } from "../../../classroom/grades/mark.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage as words } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { verdictName } from "../../../report/html/verdict.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import type { AssignmentMark } from "../../../service/marks/mark.ts";
import { classMarks, type StudentMarks } from "../../../service/marks/marks.ts";
import { emptyState, facts } from "../../kit.ts";
import { assignmentTab } from "./frame.ts";
import { problemTitles, type TitleOf } from "./titles.ts";

export const matrixPage = assignmentTab("", async (assignment, { service, lang }) => {
  const say = words[lang];
  const rows = await classMarks(service.db, assignment);
  if (rows.length === 0) return emptyState(say.noStudents);
  return html`<div id="matrix" data-refresh="5">${summary(rows, lang)}
    ${board(assignment, rows, await problemTitles(service, lang), lang)}</div><p class="muted">${say.matrixNote}</p>`;
});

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
    return html`<th scope="col">${titleOf(problem)}<small>${shared.accepted}: ${accepted}</small></th>`;
  });
  const lines = rows.map(({ username, name, closesAt, grade, marks }) => {
    const cells = assignment.problems.map(({ problem }) => html`<td>${cell(marks[problem], assignment, lang)}</td>`);
    return html`<tr><th scope="row" class="person">${name}
      ${closesAt > assignment.closesAt && html`<span class="tag">${say.extended}</span>`}
      ${name !== username && html`<small>${username}</small>`}</th>
      <td class="sum">${grade === null ? shared.pending : number(grade)}</td>${cells}</tr>`;
  });
  return html`<div class="scroll"><table class="board" aria-label="${say.matrix}"><thead><tr>
    <th scope="col" class="person">${say.student}</th>
    <th scope="col">${shared.grade}<small>${shared.outOf(number(assignment.scale))}</small></th>${heads}</tr></thead>
    <tbody>${lines}</tbody></table></div>`;
}

function cell(mark: AssignmentMark | undefined, { id }: Assignment, lang: Lang): Html {
  if (!mark) return html`<span class="muted">–</span>`;
  const { score, verdict, submission, attempts, override } = mark;
  const href = submission ? `/manage/submissions/${submission}` : `/manage/assignments/${id}/overrides`;
  const tone = score === null ? "unjudged" : score === FULL_SCORE ? "good" : score > 0 ? "warning" : "bad";
  const told = override ? pages[lang].overridden : verdict ? verdictName(verdict, lang) : words[lang].judging;
  const shown = score === null ? told : catalogue(lang).unit.number(score);
  return html`<a class="cell ${tone}" href="${href}" title="${told}">${shown}${override && "*"}
    ${attempts > 1 && html`<small>×${attempts}</small>`}</a>`;
}
