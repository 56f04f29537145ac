import type { Lang } from "../../messages/lang.ts";
import { questions as words } from "../../messages/questions.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { Visitor } from "../../service/assignments/access.ts";
import type { ReadableProblem } from "../../service/problems/readable.ts";
import { listQuestions, type Question } from "../../service/questions/questions.ts";
import type { Service } from "../../service/service.ts";
import { timeHtml } from "../kit.ts";

/** How often the page asks for news. Students ask seldom, because a whole class may have it open. */
const REFRESH_SECONDS = 60;

/**
 * Tells of answers and announcements on a problem's page, where a student at work would otherwise miss a correction.
 */
export async function answersNote(
  service: Service,
  visitor: Visitor,
  readable: ReadableProblem,
  lang: Lang,
): Promise<Html> {
  const told = (await listQuestions(service, visitor)).filter(
    (one) => (one.kind === "announcement" || one.answer !== null) && bearsOn(one, readable),
  );
  const link = html`<a href="/questions">${words[lang].answers} (${told.length})</a>`;
  const note = told[0] && html`<p class="note">${link} · ${timeHtml(toldAt(told[0]), lang)}</p>`;
  return html`<div id="answers" aria-live="polite" data-refresh="${REFRESH_SECONDS}">${note}</div>`;
}

const toldAt = ({ answeredAt, askedAt }: Question): string => answeredAt ?? askedAt;

function bearsOn(question: Question, { problem, access }: ReadableProblem): boolean {
  if (question.problem !== null) return question.problem === problem.id;
  return access.running.some(({ assignment: { id, opensAt } }) =>
    question.assignment === null ? toldAt(question) >= opensAt : question.assignment === id,
  );
}
