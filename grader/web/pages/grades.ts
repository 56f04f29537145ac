// One student's grades, and how each was reached. Staff get the same account of any student.

import type { Grade } from "../../classroom/grades/grade.ts";
import { FULL_SCORE } from "../../classroom/grades/mark.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { gradebook as words } from "../../messages/gradebook.ts";
import type { Lang } from "../../messages/lang.ts";
import { inLang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { pages } from "../../messages/pages.ts";
import { reviewing } from "../../messages/reviewing.ts";
import { site } from "../../messages/site.ts";
import { teams } from "../../messages/teams.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { Assignment } from "../../service/assignments/assignments.ts";
import { isWatched } from "../../service/assignments/assignments.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import type { AssignmentGrade, TermBook, TermGrades } from "../../service/marks/gradebook.ts";
import { ownGradebook } from "../../service/marks/gradebook.ts";
import type { AssignmentMark } from "../../service/marks/mark.ts";
import { readableProblems } from "../../service/problems/readable.ts";
import { roundTo, sum } from "../../support/arithmetic.ts";
import { emptyState, table } from "../kit.ts";
import type { Call } from "../route.ts";
import { page } from "../route.ts";

export const gradesPage = page({
  path: "/grades",
  needs: "take-part",
  async render(call) {
    const { service, visitor, lang } = call;
    const title = site[lang].grades;
    const book = await ownGradebook(service.db, visitor);
    const assignments = (await assignmentStatesOf(service.db, visitor)).map(({ assignment }) => assignment);
    const body = html`<h1>${title}</h1><div id="grades" data-live>${await gradesHtml(book, assignments, call)}</div>`;
    return { title, body };
  },
});

/** Of the book's one student. The latest assignment comes first. */
export async function gradesHtml(
  book: TermBook,
  assignments: Assignment[],
  { service, visitor, lang }: Call,
): Promise<Content> {
  const [student] = book.students;
  const own = assignments.filter(({ id }) => student?.grades[id]);
  if (!student || (own.length === 0 && !student.override)) return emptyState(words[lang].noGrades);
  const titles = new Map(
    (await readableProblems(service, visitor)).map(({ problem }) => [problem.id, inLang(problem.title, lang)]),
  );
  const base = isStaff(visitor) ? "/manage" : "";
  return [
    termCard(book, student, own, lang),
    own
      .toReversed()
      .map((one) => assignmentCard(one, student.grades[one.id] as AssignmentGrade, { titles, base, lang })),
  ];
}

function gradeText(grade: number | null, scale: number, lang: Lang): string {
  const { number } = catalogue(lang).unit;
  return grade === null ? pages[lang].pending : `${number(grade)}/${number(scale)}`;
}

function termCard(
  { scale }: TermBook,
  { grade, override, grades }: TermGrades,
  assignments: Assignment[],
  lang: Lang,
): Html {
  const say = words[lang];
  const { number } = catalogue(lang).unit;
  const total = sum(assignments.map(({ id, weight }) => (grades[id]?.counts ? weight : 0)));
  const rows = assignments.map(({ id, title, scale: top, weight }) => {
    const own = grades[id] as AssignmentGrade;
    const share = !own.counts
      ? say.notYet
      : weight === 0
        ? say.noWeight
        : `${number(roundTo((100 * weight) / total, 1))}%`;
    return [html`<a href="#grade-${id}">${title}</a>`, own.counts ? gradeText(own.grade, top, lang) : "–", share];
  });
  return html`<section class="card"><div class="heading"><h2>${say.termSoFar}</h2><strong>${total > 0 || override ? gradeText(grade, scale, lang) : "–"}</strong></div>
    ${overrideNote(override, scale, lang)}<p class="muted">${say.termNote}</p>
    ${rows.length > 0 && table(say.termSoFar, [manage[lang].assignment, pages[lang].grade, say.share], rows)}</section>`;
}

/** Only staff are given a reason. */
function overrideNote(override: Grade["override"], scale: number, lang: Lang): Content {
  return (
    override &&
    html`<p class="note warning">${pages[lang].gradeSet} ${override.computed !== null && words[lang].computedWas(gradeText(override.computed, scale, lang))} ${override.note}
    ${override.reason && html`<span class="muted">(${manage[lang].reason}: ${override.reason})</span>`}</p>`
  );
}

interface Wording {
  /** Of the problems that the reader may know. */
  titles: Map<string, string>;
  /** What comes before the path of a submission. */
  base: string;
  lang: Lang;
}

function assignmentCard(assignment: Assignment, own: AssignmentGrade, wording: Wording): Html {
  const { id, title, scale, problems } = assignment;
  const { titles, lang } = wording;
  const say = words[lang];
  const { number } = catalogue(lang).unit;
  const total = sum(problems.map(({ weight }) => weight));
  // A problem that the student cannot read, and has no mark in, may be an exam's secret.
  const known = problems.filter(({ problem }) => own.marks[problem] || (titles.has(problem) && !isWatched(assignment)));
  const rows = known.map(({ problem, weight }) => {
    const mark = own.marks[problem];
    const score = mark ? gradeText(mark.score, FULL_SCORE, lang) : own.counts ? "0" : "–";
    return [
      titles.get(problem) ?? problem,
      `${number(roundTo((100 * weight) / total, 1))}%`,
      mark ? stepsHtml(mark, wording) : pages[lang].notHandedIn,
      html`<strong>${score}</strong>`,
    ];
  });
  return html`<section class="card" id="grade-${id}"><div class="heading"><h2>${title}</h2>${own.counts && html`<strong>${gradeText(own.grade, scale, lang)}</strong>`}</div>
    ${own.team && html`<p class="muted">${teams[lang].team}: ${own.team}</p>`}${overrideNote(own.override, scale, lang)}
    ${rows.length > 0 && table(title, [pages[lang].problem, pages[lang].weight, say.how, pages[lang].mark], rows)}
    ${own.counts && own.grade !== null && known.length < problems.length && html`<p class="muted">${say.restNotHandedIn}</p>`}</section>`;
}

function stepsHtml(
  { submission, judged, review, reviewed, late, override }: AssignmentMark,
  { base, lang }: Wording,
): Html[] {
  const say = words[lang];
  const { number } = catalogue(lang).unit;
  const part = (score: number | null, share: number): string =>
    `${score === null ? pages[lang].pending : number(score)}${share < 100 ? ` × ${number(share)}%` : ""}`;
  const weight = override ? 0 : (review?.weight ?? 0);
  const reviewPath = base ? `${base}/reviews/${reviewed}` : `/submissions/${reviewed}#review`;
  const steps = [
    submission &&
      html`<a href="${base}/submissions/${submission}">${reviewing[lang].automatic}</a>: ${part(judged ?? null, 100 - weight)}`,
    weight > 0 &&
      html`${reviewed ? html`<a href="${reviewPath}">${reviewing[lang].manual}</a>` : reviewing[lang].manual}: ${part(review?.score ?? null, weight)}`,
    weight === 0 && reviewed && html`<a href="${reviewPath}">${reviewing[lang].see}</a>`,
    late && say.lost(late.days ?? 0, number(roundTo(late.penalty * 100, 2))),
    override &&
      html`${pages[lang].markSet} ${override.note} ${override.reason && html`<span class="muted">(${manage[lang].reason}: ${override.reason})</span>`}`,
  ];
  return steps.filter(Boolean).map((step) => html`<div>${step}</div>`);
}
