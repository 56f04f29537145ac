// Each student's marks in several assignments. A whole term's take about a second to work out, so the gradebook's page
// keeps each assignment's until something that they depend on has changed.

import { sql } from "kysely";
import { PromiseCache } from "../../support/promise-cache.ts";
import { sha256 } from "../../support/text.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Scope } from "../courses/course.ts";
import type { Member } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { StudentMarks } from "./marks.ts";
import { marksOf } from "./marks.ts";
import type { Participant } from "./participants.ts";
import { hasWork, participantsIn } from "./participants.ts";

/** One student in one assignment. */
export interface Standing extends Pick<Participant, "id" | "closesAt"> {
  assignment: string;
  opensAt: string;
  hasWork: boolean;
  marks: StudentMarks;
}

const MOST_KEPT = 100;
const kept = new PromiseCache<string, Standing[]>(MOST_KEPT);

export function standingOf(participant: Participant, marks: StudentMarks): Standing {
  const { id, closesAt, assignment } = participant;
  return { id, closesAt, assignment: assignment.id, opensAt: assignment.opensAt, hasWork: hasWork(participant), marks };
}

/** Of every student, or of the one with the id `only`, as staff see them. */
export async function freshStandings(
  db: Db,
  scope: Scope,
  assignments: Assignment[],
  only?: string,
): Promise<Standing[]> {
  return (await participantsIn(db, scope, assignments, only))
    .flat()
    .map((one) => standingOf(one, marksOf(one, "instructor")));
}

/**
 * The same, worked out only for the assignments that have changed. A mark changes with the settings, the students, a new
 * submission or verdict, a start, or something that is in the log; and the key counts them all.
 */
export async function keptStandings(
  db: Db,
  scope: Scope,
  assignments: Assignment[],
  students: Member[],
): Promise<Standing[]> {
  const roll = sha256(JSON.stringify(students));
  const all: Standing[][] = [];
  for (const assignment of assignments) {
    const key = sha256(JSON.stringify([assignment, roll, await tallyOf(db, assignment.id)]));
    all.push(await kept.get(key, () => freshStandings(db, scope, [assignment])));
  }
  return all.flat();
}

/** Figures that move with every submission, verdict, start and logged change of this assignment. */
export async function tallyOf(db: Db, id: string): Promise<unknown> {
  const { rows } = await sql`select count(*) as submissions, count(verdict) as verdicts, count(score) as scores,
    (select count(*) from changes where assignment_id = ${id}) as changes,
    (select count(started_at) from sittings where assignment_id = ${id}) as starts
    from submissions where assignment_id = ${id}`.execute(db);
  return rows;
}
