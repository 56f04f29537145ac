// What an open page asks every few seconds, to learn whether anything that it shows may have changed.

import { sql } from "kysely";
import { sha256 } from "../support/text.ts";
import type { Assignment } from "./assignments/assignments.ts";
import { isWatched } from "./assignments/assignments.ts";
import type { AssignmentState, Visitor } from "./assignments/states.ts";
import { assignmentStatesOf, lockedBy, otherExamsOf } from "./assignments/states.ts";
import type { Actor } from "./courses/permissions.ts";
import { isStaff } from "./courses/permissions.ts";
import { listQuestions, type Question } from "./questions/questions.ts";
import type { Service } from "./service.ts";
import type { Db } from "./storage/database.ts";

export interface Pulse {
  /** It changes with the visitor's assignments, submissions, marks and questions, and with any problem. */
  stamp: string;
  askAgainInMs: number;
  unread: Question[];
  assignmentStates: AssignmentState[];
  /** The exam, in any course, whose lockdown the visitor is under. */
  lockedBy?: Assignment;
}

/** A whole department may have pages open, so they ask often only where minutes count. */
export const PULSE_MS = { urgent: 4000, usual: 15_000 };
const URGENT_WITHIN_MS = 15 * 60_000;
/** The pages of a class spread their requests over this long after an opening or a closing. */
const SPREAD_MS = 1000;

export async function pulseOf(service: Service, visitor: Visitor): Promise<Pulse> {
  const assignmentStates = await assignmentStatesOf(service.db, visitor);
  const otherExams = await otherExamsOf(service.db, visitor);
  const locking = (await lockedBy(service.db, visitor))?.assignment;
  const isLockedOut = locking !== undefined && locking.courseId !== visitor.course.id;
  // A copy of the visitor has its assignments read again, so one is made only to lift a filter by section.
  const unfiltered = visitor.section === undefined ? visitor : { ...visitor, section: undefined };
  const unread = isLockedOut ? [] : await listQuestions(service, unfiltered, { onlyUnread: true });
  const states = [...assignmentStates, ...otherExams];
  const assignments = states.map(({ assignment, closesAt, phase, isLate, isElsewhere, awaits, startedAt, teamId }) => {
    const { id, revision, unfrozen, reviewReleased, endsAt, opensAt } = assignment;
    return [
      id,
      revision,
      unfrozen,
      reviewReleased,
      opensAt,
      visitor.at > endsAt,
      closesAt,
      phase,
      isLate,
      isElsewhere,
      awaits,
      startedAt,
      teamId,
    ];
  });
  const all = [
    visitor.course,
    visitor.role,
    assignments,
    unread.map(({ id }) => id),
    await tallies(service.db, visitor),
  ];
  const stamp = sha256(JSON.stringify(all)).slice(0, 16);
  return { stamp, askAgainInMs: pause(states, visitor), unread, assignmentStates, lockedBy: locking };
}

/** Figures that move when the user's submissions, teams, marks or questions do, or when a problem is edited. */
async function tallies(db: Db, actor: Actor): Promise<unknown> {
  const user = actor.user.id;
  const course = actor.course.id;
  const isVisible = isStaff(actor) ? sql`true` : sql`asker_id = ${user} or for_all = 1`;
  const teams = sql`select team_id from team_members where user_id = ${user}`;
  const outcomes = sql`select count(*) || ' ' || count(verdict) || ' ' || coalesce(sum(cast(score * 100 as integer)), 0)`;
  const { rows } = await sql`select
    (${outcomes} from submissions where course_id = ${course} and user_id = ${user}) as submissions,
    (${outcomes} from submissions where team_id in (${teams})) as team_submissions,
    (select count(*) from team_members where team_id in (${teams})) as teammates,
    (select count(*) from changes where subject_id = ${user} and course_id = ${course} and kind <> 'review-changed') as changes,
    (select count(*) || ' ' || coalesce(max(coalesce(answered_at, asked_at)), '')
      from questions where course_id = ${course} and (${isVisible})) as questions,
    (select max(changed_at) from problems) as problems,
    (select max(changed_at) from course_problems where course_id = ${course}) as own_problems`.execute(db);
  return rows;
}

function pause(assignmentStates: AssignmentState[], visitor: Visitor): number {
  const { at } = visitor;
  const moments = assignmentStates.flatMap(({ assignment, closesAt }) => [
    assignment.opensAt,
    closesAt,
    assignment.endsAt,
  ]);
  const distances = moments.map((moment) => Date.parse(moment) - Date.parse(at));
  const isUrgent =
    isStaff(visitor) ||
    distances.some((ms) => Math.abs(ms) < URGENT_WITHIN_MS) ||
    assignmentStates.some(({ assignment, phase }) => phase === "running" && isWatched(assignment));
  const untilNext = Math.min(...distances.filter((ms) => ms >= 0)) + 1 + Math.random() * SPREAD_MS;
  return Math.ceil(Math.min(untilNext, PULSE_MS[isUrgent ? "urgent" : "usual"]));
}
