// What an open page asks every few seconds, to learn whether anything that it shows may have changed.

import { sql } from "kysely";
import { sha256 } from "../support/text.ts";
import { isStaff, type User } from "./accounts/users.ts";
import { type AssignmentState, assignmentStatesOf, type Visitor } from "./assignments/access.ts";
import { isWatched } from "./assignments/assignments.ts";
import { listQuestions, type Question } from "./questions/questions.ts";
import type { Service } from "./service.ts";
import type { Db } from "./storage/database.ts";

export interface Pulse {
  /** It changes with the visitor's assignments, submissions, marks and questions, and with any problem. */
  stamp: string;
  askAgainInMs: number;
  unread: Question[];
  assignmentStates: AssignmentState[];
}

/** A whole department may have pages open, so they ask often only where minutes count. */
export const PULSE_MS = { urgent: 4000, usual: 15_000 };
const URGENT_WITHIN_MS = 15 * 60_000;
/** The pages of a class spread their requests over this long after an opening or a closing. */
const SPREAD_MS = 1000;

export async function pulseOf(service: Service, visitor: Visitor): Promise<Pulse> {
  const assignmentStates = await assignmentStatesOf(service.db, visitor);
  const unread = await listQuestions(service, visitor, { onlyUnread: true });
  const assignments = assignmentStates.map(({ assignment, closesAt, phase, isElsewhere, awaits, startedAt }) => {
    const { id, revision, unfrozen, endsAt } = assignment;
    return [id, revision, unfrozen, visitor.at > endsAt, closesAt, phase, isElsewhere, awaits, startedAt];
  });
  const all = [assignments, unread.map(({ id }) => id), await tallies(service.db, visitor.user)];
  const stamp = sha256(JSON.stringify(all)).slice(0, 16);
  return { stamp, askAgainInMs: pause(assignmentStates, visitor), unread, assignmentStates };
}

/** Figures that move when the user's submissions, overrides or questions do, or when a problem is edited. */
async function tallies(db: Db, user: User): Promise<unknown> {
  const isVisible = isStaff(user) ? sql`true` : sql`asker_id = ${user.id} or for_all = 1`;
  const { rows } = await sql`select
    (select count(*) || ' ' || count(verdict) || ' ' || coalesce(sum(cast(score * 100 as integer)), 0)
      from submissions where user_id = ${user.id}) as submissions,
    (select count(*) from overrides where user_id = ${user.id}) as overrides,
    (select count(*) || ' ' || coalesce(max(coalesce(answered_at, asked_at)), '') from questions where ${isVisible}) as questions,
    (select max(changed_at) from problems) as problems`.execute(db);
  return rows;
}

function pause(assignmentStates: AssignmentState[], { user, at }: Visitor): number {
  const moments = assignmentStates.flatMap(({ assignment, closesAt }) => [
    assignment.opensAt,
    closesAt,
    assignment.endsAt,
  ]);
  const distances = moments.map((moment) => Date.parse(moment) - Date.parse(at));
  const isUrgent =
    isStaff(user) ||
    distances.some((ms) => Math.abs(ms) < URGENT_WITHIN_MS) ||
    assignmentStates.some(({ assignment, phase }) => phase === "running" && isWatched(assignment));
  const untilNext = Math.min(...distances.filter((ms) => ms >= 0)) + 1 + Math.random() * SPREAD_MS;
  return Math.ceil(Math.min(untilNext, PULSE_MS[isUrgent ? "urgent" : "usual"]));
}
