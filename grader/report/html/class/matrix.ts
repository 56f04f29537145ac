import { VERDICTS } from "../../../findings/verdict.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import { type Content, type Html, html } from "../html.ts";
import { handedInNothing, hasHeldMark, type StudentRecord } from "../records.ts";
import { signHtml, toneOf, verdictName } from "../verdict.ts";
import { gradeText } from "../work.ts";
import type { ClassView } from "./view.ts";

/** The student × problem table, a row at a time. */
export function* matrixSection(view: ClassView): Iterable<Html> {
  const { say, graded, records, lang } = view;
  const titles = graded.problems.map(({ id }) => view.problemTitle(id));
  const headings = [say.grade, ...titles].map((title) => html`<th scope="col"><button>${title}</button></th>`);
  yield html`<section id="students"><h2>${say.students}</h2>${filters(view)}
    <div class="scroll card" tabindex="0" role="region" aria-label="${say.students}"><table id="matrix"><thead><tr>
    <th scope="col" aria-sort="ascending"><button>${catalogue(lang).report.student}</button></th>${headings}</tr></thead><tbody>`;
  for (const record of records.values()) yield row(view, record);
  yield html`</tbody></table><p id="nobody" class="muted" hidden>${say.nobody}</p></div></section>`;
}

function filters(view: ClassView): Html {
  const { say, records, lang } = view;
  const present = new Set([...records.values()].flatMap((record) => traitsOf(view, record)));
  const options = [
    ...VERDICTS.map((verdict) => [verdict, verdictName(verdict, lang)] as const),
    ...Object.entries({
      missing: say.notHandedIn,
      nothing: say.nothingHandedIn,
      held: say.held,
      late: say.late,
      overridden: say.overridden,
    }),
  ].filter(([trait]) => present.has(trait));
  return html`<div class="filters"><label>${say.search} <input type="search" id="search" autocomplete="off"></label>
    <label>${say.show} <select id="trait" autocomplete="off"><option value="">${say.everyone}</option>
    ${options.map(([trait, label]) => html`<option value="${trait}">${label}</option>`)}</select></label>
    <span class="muted" role="status">${say.shown} <span id="shown">${records.size}</span></span></div>`;
}

/** What the table can be filtered by. */
function traitsOf({ graded }: ClassView, record: StudentRecord): string[] {
  const { results, grade } = record;
  const marks = Object.values(grade?.marks ?? {});
  const traits = {
    missing: graded.problems.some(({ id }) => !results.has(id) && !grade?.marks[id]?.held),
    nothing: handedInNothing(record),
    held: hasHeldMark(record),
    late: marks.some(({ late }) => late),
    overridden: grade?.override || marks.some(({ override }) => override),
  };
  return [
    ...[...results.values()].map(({ verdict }) => verdict),
    ...Object.entries(traits).flatMap(([trait, holds]) => (holds ? trait : [])),
  ];
}

function row(view: ClassView, record: StudentRecord): Html {
  const { id, name, number, team } = record.student;
  const traits = traitsOf(view, record);
  const detail = number ?? (name !== undefined && name !== id && id);
  return html`<tr ${view.order(id)} data-traits="${traits.join(" ")}"><th scope="row">${view.name(id)}
    ${detail && html`<small class="named">${detail}</small>`}
    ${team && html`<small class="named">${team}</small>`}
    ${traits.includes("nothing") && tag(view.say.nothingHandedIn)}</th>
    ${gradeCell(view, record)}${view.graded.problems.map((problem) => markCell(view, record, problem.id))}</tr>`;
}

function gradeCell({ say, graded, lang }: ClassView, { grade }: StudentRecord): Html {
  if (!grade) return html`<td class="muted">–</td>`;
  const { override } = grade;
  const text = (value: number | null): string => gradeText(value, graded.marking, lang);
  const computed = override && override.computed !== null && say.computed(text(override.computed));
  return html`<td class="grade" data-value="${grade.grade}">
    ${grade.grade === null ? html`<span class="badge unjudged">${say.pending}</span>` : text(grade.grade)}
    ${override && html`${tag(say.overridden)}<small class="named reason"><q>${override.reason}</q> ${computed}</small>`}</td>`;
}

function markCell(view: ClassView, { student, results, grade }: StudentRecord, problem: string): Html {
  const { say, lang } = view;
  const result = results.get(problem);
  const mark = grade?.marks[problem];
  const { score } = mark ?? result ?? {};
  const points = typeof score === "number" && html`<b>${view.number(score)}</b>`;
  const tags = [mark?.held && tag(say.held), mark?.late && tag(say.late), mark?.override && tag(say.overridden)];
  if (!result) {
    const reason = mark?.override && html`<small class="named reason"><q>${mark.override.reason}</q></small>`;
    return html`<td data-value="${score}"><div class="cell muted">${points} ${!mark?.held && html`<span>${say.notHandedIn}</span>`}${tags}</div>${reason}</td>`;
  }
  return html`<td data-value="${score}"><button class="cell ${toneOf(result.verdict)}" data-open="${view.paneId(student.id, problem)}">
    ${signHtml(result.verdict)} ${points} <span${points && html` class="verdict"`}>${verdictName(result.verdict, lang)}</span>${tags}</button></td>`;
}

const tag = (label: string): Content => html` <span class="tag">${label}</span>`;
