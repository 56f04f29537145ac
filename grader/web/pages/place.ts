// Which assignment a problem's page is for. The page says so, and names it in all that it sends.

import type { Lang } from "../../messages/lang.ts";
import { service as refusals } from "../../messages/service.ts";
import { student } from "../../messages/student.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import type { ProblemAccess } from "../../service/assignments/access.ts";
import { type Assignment, isWatched } from "../../service/assignments/assignments.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { lastClosed } from "../../service/submissions/placement.ts";
import type { OwnProgress } from "../../service/submissions/progress.ts";
import { facts } from "../kit.ts";
import { deadlineFacts, problemPath, progressFacts, teamFact } from "./progress.ts";

export interface Place extends Pick<ProblemAccess, "running" | "closed" | "maySubmit"> {
  /** The one whose deadline and mark are shown. After the deadline that is still the mark, and not what practice scores. */
  shown?: AssignmentState;
  /** The same, while it is open. With none, a submission is practice. */
  countsIn?: AssignmentState;
  /** The exam that has the problem now. The editor then holds only what was typed during it. */
  exam?: Assignment;
}

/**
 * An exam takes over every page of its problems, so that nobody answers it in a homework's tab. Only a link that was made
 * during the exam, and so names it as `beside`, leads to another assignment.
 */
export function placeOnPage(access: ProblemAccess, asked: { assignment?: string; beside?: string }): Place {
  const { running, closed } = access;
  const exam = running.find(({ assignment }) => assignment.exam);
  const named = [...running, ...closed].find(({ assignment }) => assignment.id === asked.assignment);
  const isOpenExam = named?.phase === "running" && named.assignment.exam;
  const isHeeded = !exam || isOpenExam || asked.beside === exam.assignment.id;
  const shown = (isHeeded ? named : undefined) ?? exam ?? running[0] ?? lastClosed(closed);
  const countsIn = shown?.phase === "running" ? shown : undefined;
  const maySubmit = access.maySubmit && (countsIn !== undefined || running.length === 0);
  return {
    running,
    closed,
    maySubmit,
    shown,
    countsIn,
    exam: (countsIn?.assignment.exam ? countsIn : exam)?.assignment,
  };
}

export function standingHtml(problem: string, place: Place, progress: OwnProgress, lang: Lang): Html {
  const say = student[lang];
  const { shown, running } = place;
  const assignment = shown ? [[say.assignment, shown.assignment.title] as const, ...deadlineFacts(shown, lang)] : [];
  const others = running
    .filter((one) => one !== shown)
    .map(
      ({ assignment: { id, title, exam } }) => html`<p class="note ${exam && "warning"}">${say.alsoIn(title)}
        <a href="${problemPath(problem, id, running)}">${say.switchTo(title)}</a></p>`,
    );
  return html`<div id="own-progress" data-live>
    ${facts([...assignment, shown && teamFact(shown, lang), ...progressFacts(progress, lang)])}${closedNote(place, lang)}${others}</div>`;
}

function closedNote({ shown, countsIn, maySubmit, running }: Place, lang: Lang): Content {
  const say = student[lang];
  if (!maySubmit) return running.length === 0 && html`<p class="note warning">${refusals[lang].closed}</p>`;
  if (countsIn || !shown) return undefined;
  return html`<p class="note warning">${say.asPractice} ${!isWatched(shown.assignment) && say.mayJoinLater}</p>`;
}
