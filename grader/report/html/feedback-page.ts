import type { Student } from "../../classroom/intake/intake.ts";
import type { ClassResults, ProblemSummary, SourceOf, StudentResult } from "../../classroom/results.ts";
import { hide } from "../../findings/finding.ts";
import type { Listing } from "../../judge/admission/listing.ts";
import { forStudent } from "../../judge/wording/for-student.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { pages } from "../../messages/pages.ts";
import { reviewing } from "../../messages/reviewing.ts";
import { sha256 } from "../../support/text.ts";
import { feedbackBlocks } from "../feedback.ts";
import { blocksHtml } from "./blocks.ts";
import { codeHtml } from "./code.ts";
import { type Html, html } from "./html.ts";
import { page } from "./page.ts";
import { hasHeldMark, recordsOf, type StudentRecord } from "./records.ts";
import { reviewHtml } from "./review.ts";
import { stepperHtml } from "./stepper.ts";
import { verdictHtml } from "./verdict.ts";
import { filesHtml, gradeText, groupsHtml, headlineHtml, markHtml } from "./work.ts";

/** A page for each student, one at a time. */
export async function* feedbackPages(
  graded: ClassResults,
  sourceOf: SourceOf,
  lang: Lang,
): AsyncIterable<{ student: Student; filename: string; html: string }> {
  for (const record of recordsOf(graded).values()) {
    const { student } = record;
    yield { student, filename: filenameOf(student.id), html: await feedbackPage(record, graded, sourceOf, lang) };
  }
}

/** All that a student's page may know of the class. */
type Assignment = Pick<ClassResults, "problems" | "marking">;

export async function feedbackPage(
  record: StudentRecord,
  assignment: Assignment,
  sourceOf: SourceOf,
  lang: Lang,
): Promise<string> {
  const say = pages[lang];
  const { student, grade, results, unmatched } = record;
  const { problems, marking } = assignment;
  const name = student.name ?? student.id;
  const sections: Html[] = [];
  for (const problem of problems) {
    const result = results.get(problem.id);
    if (result)
      sections.push(
        workSection(problem, forStudent(withoutHidden(result), lang), record, await sourceOf(result), lang),
      );
  }
  const total =
    grade &&
    html`<p class="total"><span class="muted">${say.grade}</span> <strong>${gradeText(grade.grade, marking, lang)}</strong>
      ${grade.grade !== null && say.outOf(catalogue(lang).unit.number(marking.scale))}</p>`;
  const files = unmatched.map(({ file, why }) => html`<li><code>${file}</code>: ${why}</li>`);
  const script = [...results.values()].some(({ why }) => why?.trace) ? "stepper.js" : undefined;
  return page(
    { title: `${marking.title ?? say.feedback} · ${name}`, lang, style: "page.css", script },
    html`<main class="sheet"><header><div><p class="muted">${marking.title ?? say.feedback}</p>
      <h1><bdi>${name}</bdi></h1>${student.number && html`<p class="muted">${student.number}</p>`}</div>${total}</header>
      ${grade?.override && html`<p class="note warning">${say.gradeSet} ${grade.override.note}</p>`}
      ${hasHeldMark(record) && !grade?.override && html`<p class="note unjudged">${say.heldForStudent}</p>`}
      ${marksTable(record, assignment, lang)}
      ${files.length > 0 && html`<section><h2>${say.notGraded}</h2><ul>${files}</ul></section>`}
      ${sections}</main>`,
  );
}

function marksTable({ grade, results }: StudentRecord, { problems, marking }: Assignment, lang: Lang): Html {
  const say = pages[lang];
  const { unit } = catalogue(lang);
  const weighted = new Set(Object.values(marking.weights)).size > 1;
  const rows = problems.map(({ id, title }) => {
    const result = results.get(id);
    const mark = grade?.marks[id];
    const { score } = mark ?? result ?? {};
    return html`<tr><th scope="row">${inLang(title, lang)}</th>
      <td>${result ? verdictHtml(result.verdict, lang) : mark?.held ? say.held : say.notHandedIn}
      ${mark?.late && html`<span class="tag">${say.late}</span>`}
      ${mark?.override && html`<span class="tag">${say.overridden}</span> ${!result && mark.override.note}`}</td>
      ${weighted && html`<td>${unit.number(marking.weights[id] ?? 0)}</td>`}
      <td>${score === null ? say.pending : score === undefined ? "–" : `${unit.number(score)}/100`}</td></tr>`;
  });
  return html`<table class="rows"><thead><tr><th>${say.problem}</th><th>${say.verdict}</th>
    ${weighted && html`<th>${say.weight}</th>`}<th>${say.mark}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function workSection(
  problem: ProblemSummary,
  result: StudentResult,
  { grade }: StudentRecord,
  source: Listing,
  lang: Lang,
): Html {
  const say = pages[lang];
  const mark = grade?.marks[problem.id];
  // The details of the judge's failure are left out, because they are about the instructor's machine.
  const feedback =
    result.score === null ? html`<p>${say.notJudgedForStudent}</p>` : blocksHtml(feedbackBlocks(result, lang));
  return html`<section><h2>${inLang(problem.title, lang)}</h2>${headlineHtml(result, lang)}
    ${markHtml(mark, lang)}${feedback}${groupsHtml(result, lang)}
    ${mark?.review?.written && html`<h3>${reviewing[lang].title}</h3>${reviewHtml(mark.review.written, lang, false)}`}
    <h3>${result.why?.trace ? catalogue(lang).why.steps : say.code}</h3>${filesHtml(result, lang)}
    ${stepperHtml(result.why, codeHtml(source, result, lang), result.files?.[0], lang)}</section>`;
}

/** Takes back whatever a run revealed of the hidden cases for the instructor's eyes. */
function withoutHidden(result: StudentResult): StudentResult {
  const key = JSON.stringify(result.finding);
  const decides = (failure?: { finding: unknown }): boolean => JSON.stringify(failure?.finding) === key;
  const secret =
    result.cases.some(({ example, failure }) => !example && decides(failure)) &&
    !result.cases.some(({ example, failure }) => example && decides(failure)) &&
    !result.stress?.functions.some(({ counterexample }) => decides(counterexample));
  return {
    ...result,
    ...(secret && { finding: hide(result.finding), line: null }),
    cases: result.cases.map((one) => (one.example ? one : { ...one, failure: undefined })),
  };
}

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** An id that any file system keeps as it is names its page. Any other gains its hash, after a `--` that those lack. */
export function filenameOf(id: string): string {
  const plain = id
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  if (plain === id && id !== "" && !DEVICE.test(id)) return `${id}.html`;
  return `${plain || "student"}--${sha256(JSON.stringify(id)).slice(0, 12)}.html`;
}
