// What the list of problems and a problem's own page both say about a deadline and a student's progress.

import { department } from "../../messages/department.ts";
import { exam } from "../../messages/exam.ts";
import { gradebook } from "../../messages/gradebook.ts";
import type { Lang } from "../../messages/lang.ts";
import { reviewing } from "../../messages/reviewing.ts";
import { student } from "../../messages/student.ts";
import { teams } from "../../messages/teams.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { runningExam } from "../../service/assignments/access.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { hasTeams } from "../../service/assignments/terms.ts";
import type { OwnProgress } from "../../service/submissions/progress.ts";
import { timeHtml } from "../kit.ts";
import { lateFact } from "./late.ts";
import { scoreText, statusHtml } from "./result.ts";

type Fact = readonly [string, Content];

/** The link names any exam that has the problem now, or that exam's page would take its place. */
export function problemPath(id: string, assignment?: string | null, assignmentStates: AssignmentState[] = []): string {
  const path = `/problems/${encodeURIComponent(id)}`;
  if (!assignment) return path;
  const beside = runningExam(id, assignmentStates)?.id ?? assignment;
  return `${path}?${new URLSearchParams({ assignment, ...(beside !== assignment && { beside }) })}`;
}

export function deadlineFacts(state: AssignmentState, lang: Lang): (Fact | false)[] {
  const { assignment, phase, sitting } = state;
  const say = student[lang];
  const time = (iso: string): Html => timeHtml(iso, lang, assignment.timeZone);
  return [
    phase === "upcoming" && [say.opens, time(assignment.opensAt)],
    ...closingFacts(state, time, lang),
    !!sitting?.extraMinutes && [exam[lang].extraTime, exam[lang].minutes(sitting.extraMinutes)],
    assignment.room !== null && [department[lang].room, assignment.room],
    lateFact(assignment, lang),
    [say.counts, say.countsRule[assignment.counts]],
  ];
}

/** A student on a timer is told only their own times, since the general closing time could mislead them. */
function closingFacts(state: AssignmentState, time: (iso: string) => Html, lang: Lang): (Fact | false)[] {
  const { assignment, closesAt, phase, isLate, startedAt } = state;
  const say = student[lang];
  const own = html`<strong>${time(closesAt)}</strong>`;
  if (startedAt && assignment.minutes !== null)
    return [
      [exam[lang].started, time(startedAt)],
      [phase === "closed" ? exam[lang].ownEnded : exam[lang].ownEnd, own],
    ];
  return [
    [phase === "closed" || isLate ? say.closed : say.closes, time(assignment.closesAt)],
    closesAt > assignment.closesAt && [say.extension, own],
  ];
}

/** Always the status, the score and the attempts. */
export function progressFacts(progress: OwnProgress, lang: Lang): Fact[] {
  const { submission, verdict, score, waiting, attempts, maxAttempts } = progress;
  const say = student[lang];
  const judged =
    verdict && html`<a href="/submissions/${submission}">${statusHtml({ status: "done", verdict }, lang)}</a>`;
  const awaited = waiting && statusHtml({ status: "running", verdict: null }, lang);
  return [
    [say.status, judged || awaited ? html`${judged} ${awaited}` : html`<span class="muted">${say.untried}</span>`],
    [say.score, html`${scoreText(score, lang)}${scoreNote(progress, lang)}`],
    maxAttempts === null
      ? [say.attempts, attempts]
      : [say.attemptsLeft, say.someOf(Math.max(0, maxAttempts - attempts), maxAttempts)],
  ];
}

function scoreNote({ overridden, awaitsReview, penalty }: OwnProgress, lang: Lang): Content {
  const notes = [
    overridden && student[lang].overridden,
    awaitsReview && reviewing[lang].beforeReview,
    penalty > 0 && gradebook[lang].late,
  ];
  return notes.map((note) => note && html` <small>${note}</small>`);
}

/** It leads to the page on which a team is formed. Under lockdown that page is closed. */
export function teamFact({ assignment, teamId, phase }: AssignmentState, lang: Lang): Fact | false {
  const say = teams[lang];
  const isShown =
    hasTeams(assignment) && (teamId || phase !== "closed") && !(assignment.lockdown && phase === "running");
  return isShown
    ? [
        say.team,
        html`<a href="/teams/${assignment.id}">${teamId ? say.seeTeam : say.formTeam(assignment.teamSize)}</a>`,
      ]
    : false;
}
