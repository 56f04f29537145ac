// What the list of problems and a problem's own page both say about a deadline and a student's progress.
import type { Lang } from "../../messages/lang.ts";
import { student } from "../../messages/student.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import type { AssignmentState } from "../../service/assignments/access.ts";
import type { OwnProgress } from "../../service/submissions/progress.ts";
import { timeHtml } from "../kit.ts";
import { scoreText, statusHtml } from "./result.ts";

type Fact = readonly [string, Content];

export function problemPath(id: string, assignment?: string): string {
  return `/problems/${encodeURIComponent(id)}${assignment ? `?assignment=${encodeURIComponent(assignment)}` : ""}`;
}

export function deadlineFacts({ assignment, closesAt, phase }: AssignmentState, lang: Lang): (Fact | false)[] {
  const say = student[lang];
  const time = (iso: string): Html => timeHtml(iso, lang, assignment.timeZone);
  const isExtended = closesAt !== assignment.closesAt;
  return [
    phase === "upcoming" && [say.opens, time(assignment.opensAt)],
    [phase === "closed" ? say.closed : say.closes, time(assignment.closesAt)],
    isExtended && [say.extension, html`<strong>${time(closesAt)}</strong>`],
    [say.counts, say.countsRule[assignment.counts]],
  ];
}

/** Always the status, the score and the attempts. */
export function progressFacts(progress: OwnProgress, lang: Lang): Fact[] {
  const { submission, verdict, score, overridden, waiting, attempts, maxAttempts } = progress;
  const say = student[lang];
  const judged =
    verdict && html`<a href="/submissions/${submission}">${statusHtml({ status: "done", verdict }, lang)}</a>`;
  const awaited = waiting && statusHtml({ status: "running", verdict: null }, lang);
  return [
    [say.status, judged || awaited ? html`${judged} ${awaited}` : html`<span class="muted">${say.untried}</span>`],
    [say.score, html`${scoreText(score, lang)}${overridden && html` <small>${say.overridden}</small>`}`],
    maxAttempts === null
      ? [say.attempts, attempts]
      : [say.attemptsLeft, say.someOf(Math.max(0, maxAttempts - attempts), maxAttempts)],
  ];
}
