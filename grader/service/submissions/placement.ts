// Where a submission counts, and how its author is told.

import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { placement as words } from "../../messages/placement.ts";
import { roundTo } from "../../support/arithmetic.ts";
import { timeFormat } from "../../support/time-format.ts";
import type { ProblemAccess } from "../assignments/access.ts";
import { latenessOf } from "../assignments/late.ts";
import type { AssignmentState } from "../assignments/states.ts";
import { Refusal, refuse, refuser } from "../refusal.ts";

export const refusePlace = refuser(words);

/** The assignment that was named, or else the first to close. With none, the work is practice. */
export function placeOf(
  access: ProblemAccess,
  { assignment: named, practice }: { assignment?: string; practice?: boolean },
): AssignmentState | undefined {
  const [first] = access.running;
  if (practice && first) throw refusePlace("conflict", (say) => say.noLongerPractice(first.assignment.title));
  const isMeant = ({ assignment }: AssignmentState): boolean => (named ?? assignment.id) === assignment.id;
  const counted = access.running.find(isMeant);
  if (counted || (access.maySubmit && named === undefined)) return counted;
  const missed = lastClosed(access.closed.filter(isMeant));
  if (missed) throw tooLate(missed, access);
  if (named === undefined) throw refuse("forbidden", (say) => say.closed);
  throw refusePlace("forbidden", (say) => say.notOpen(named));
}

/** Says where the work counts, and where its author may wrongly think that it does. */
export function placementNotice(
  access: ProblemAccess,
  counted: AssignmentState | undefined,
  at: string,
  lang: Lang,
): string {
  const say = words[lang];
  const missed = lastClosed(access.closed);
  const others = access.running.filter((one) => one !== counted).map(({ assignment }) => assignment);
  return [
    ...(missed ? [closedSentence(missed, lang)] : []),
    countsSentence(counted?.assignment.title ?? null, lang),
    ...(counted ? lateSentences(counted, at, lang) : []),
    ...others.map(({ title, id }) => say.notIn(title, id)),
  ].join(" ");
}

/** What work loses if it arrives at this moment. There is no sentence if it is in time. */
export function lateSentences({ assignment, closesAt }: AssignmentState, at: string, lang: Lang): string[] {
  const late = latenessOf(assignment, closesAt, at);
  return late ? [words[lang].latePenalty(catalogue(lang).unit.number(roundTo(late.penalty * 100, 2)))] : [];
}

/** The title is that of the assignment, or null for practice. */
export function countsSentence(title: string | null, lang: Lang): string {
  return title === null ? words[lang].practice : words[lang].countsIn(title);
}

function tooLate(missed: AssignmentState, { maySubmit, running }: ProblemAccess): Refusal {
  const sentence = (lang: Lang): string => {
    const say = words[lang];
    const instead = running[0] ? say.stillOpen(running[0].assignment.title) : say.stillPractice;
    return [closedSentence(missed, lang), say.notSubmitted, ...(maySubmit ? [instead] : [])].join(" ");
  };
  return new Refusal("forbidden", { en: sentence("en"), pt: sentence("pt") });
}

export function lastClosed(closed: AssignmentState[]): AssignmentState | undefined {
  return closed.toSorted((a, b) => Date.parse(a.closesAt) - Date.parse(b.closesAt)).at(-1);
}

function closedSentence({ assignment, closesAt }: AssignmentState, lang: Lang): string {
  return words[lang].closedOn(assignment.title, timeFormat(lang, assignment.timeZone).format(new Date(closesAt)));
}
