import { catalogue } from "../../../messages/catalogue.ts";
import { changeLog } from "../../../messages/change-log.ts";
import { department } from "../../../messages/department.ts";
import { gradebook as words } from "../../../messages/gradebook.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { allAssignments } from "../../../service/assignments/assignments.ts";
import type { TermBook } from "../../../service/marks/gradebook.ts";
import { termGradebook } from "../../../service/marks/gradebook.ts";
import { notFound } from "../../../service/refusal.ts";
import { emptyState, facts, foldedCard, hiddenField } from "../../kit.ts";
import { page } from "../../route.ts";
import { gradesHtml } from "../grades.ts";
import { backLink, managePage, STYLES, sectionFilter } from "./frame.ts";
import { gradeOverrideForm } from "./overrides.ts";
import { boardHtml, personCell } from "./people.ts";
import { worksheetCard } from "./worksheet.ts";

const PATH = "/manage/gradebook";

export const gradebookPages = [
  page({
    path: PATH,
    needs: "export-marks",
    async render(call) {
      const { service, visitor, lang } = call;
      const say = words[lang];
      const book = await termGradebook(service.db, visitor, { mayBeKept: true });
      const exports = html`<div class="actions"><a class="button small" href="/api/v1/gradebook/export" download>${say.export}</a>
        <a class="button small" href="/api/v1/gradebook/export?excel=true" download>${say.exportForExcel}</a></div>`;
      const body = html`<div class="heading">${(await sectionFilter(call)) || html`<span></span>`}${exports}</div>
        ${book.students.length > 0 ? board(book, lang) : emptyState(manage[lang].noStudents)}<p class="muted">${say.note}</p>
        ${worksheetCard("/api/v1/gradebook", false, lang)}`;
      return { ...managePage(PATH, say.title, call, body), width: "wide", scripts: ["answers.js"] };
    },
  }),
  page({
    path: `${PATH}/:id`,
    needs: "export-marks",
    async render(call) {
      const { service, visitor, param, lang } = call;
      const say = words[lang];
      const book = await termGradebook(service.db, { ...visitor, section: undefined }, { only: param("id") });
      const [student] = book.students;
      if (!student) throw notFound();
      const form = gradeOverrideForm(
        "/api/v1/gradebook/overrides",
        hiddenField("username", student.username),
        book.scale,
        lang,
      );
      const body = html`${backLink(PATH, say.title)}<div class="heading"><h1>${student.name}</h1>
        <a href="/manage/log?username=${encodeURIComponent(student.username)}">${changeLog[lang].title}</a></div>
        ${facts([[manage[lang].username, student.username], student.sections.length > 0 && [department[lang].sections, student.sections.join(", ")]])}
        ${foldedCard(say.overrideTerm, form)}${await gradesHtml(book, await allAssignments(service.db, visitor), call)}`;
      return { title: student.name, body, styles: STYLES };
    },
  }),
];

function board({ scale, assignments, students }: TermBook, lang: Lang): Html {
  const say = words[lang];
  const shared = pages[lang];
  const { number } = catalogue(lang).unit;
  const shown = (grade: number | null): string => (grade === null ? shared.pending : number(grade));
  const heads = assignments.map(
    (one) =>
      html`<a href="/manage/assignments/${one.id}">${one.title}</a><small>${shared.outOf(number(one.scale))} · ${say.weighs(number(one.weight))}</small>`,
  );
  const rows = students.map((student) => {
    const { id, grade, override, grades } = student;
    const cells = assignments.map((one) => {
      const own = grades[one.id];
      return own?.counts
        ? html`<td>${shown(own.grade)}${own.override && "*"}</td>`
        : html`<td class="uncounted">${own && "–"}</td>`;
    });
    const hasAny = override || assignments.some((one) => one.weight > 0 && grades[one.id]?.counts);
    return html`<tr>${personCell(student, { href: `${PATH}/${id}` })}<td class="sum">${hasAny ? shown(grade) : "–"}${override && "*"}</td>${cells}</tr>`;
  });
  return boardHtml(
    say.title,
    manage[lang].student,
    [html`${say.term}<small>${shared.outOf(number(scale))}</small>`, ...heads],
    rows,
  );
}
