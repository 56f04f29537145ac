// What an assignment is for one student, after their section, their team, their extension and their timer.

import type { Selectable } from "kysely";
import type { Scope } from "../courses/course.ts";
import type { Member } from "../courses/people.ts";
import { requireStudent } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import type { Assignment } from "./assignments.ts";
import { closingTime } from "./assignments.ts";
import { refuseCourse } from "./refusals.ts";
import { forSections, ignoresSections } from "./schedules.ts";

export type Sitting = Selectable<Tables["sittings"]>;

export interface Terms {
  /** As their section has it. */
  assignment: Assignment;
  closesAt: string;
  sitting?: Sitting;
  teamId?: string;
}

/** What sets some students apart in some assignments. The keys are those of `keyOf`. */
export interface Exceptions {
  /** By student, and also by team, since one member's extension is the whole team's. */
  extensions: Map<string, string>;
  sittings: Map<string, Sitting>;
  formerSections: Map<string, string[]>;
  teams: Map<string, string>;
}

const keyOf = (assignmentId: string, id: string): string => `${assignmentId} ${id}`;

/** Of every student, or of those with these ids. A table that none of the assignments can have rows in is not read. */
export async function exceptionsOf(db: Db, assignments: Assignment[], userIds?: string[]): Promise<Exceptions> {
  const rowsOf = async <Name extends "extensions" | "sittings" | "formerSections" | "teamMembers">(
    table: Name,
    some: Assignment[],
    users = userIds,
  ) => {
    if (some.length === 0) return [];
    const all = db
      .selectFrom(table as "extensions")
      .selectAll()
      .where(
        "assignmentId",
        "in",
        some.map(({ id }) => id),
      );
    return (await (users ? all.where("userId", "in", users) : all).execute()) as unknown as Selectable<Tables[Name]>[];
  };
  const byStudent = <Row extends { assignmentId: string; userId: string }, Value>(
    rows: Row[],
    value: (row: Row) => Value,
  ) => new Map(rows.map((row) => [keyOf(row.assignmentId, row.userId), value(row)]));
  const inTeams = await rowsOf("teamMembers", assignments.filter(hasTeams));
  const extensions = byStudent(await rowsOf("extensions", assignments), ({ closesAt }) => closesAt);
  for (const { assignmentId, teamId, closesAt } of await teamExtensions(db, inTeams))
    extensions.set(keyOf(assignmentId, teamId), closesAt);
  const sectioned = assignments.filter((one) => !ignoresSections(one));
  return {
    extensions,
    sittings: byStudent(await rowsOf("sittings", assignments), (sitting) => sitting),
    formerSections: byStudent(await rowsOf("formerSections", sectioned), ({ sections }) => JSON.parse(sections)),
    teams: byStudent(inTeams, ({ teamId }) => teamId),
  };
}

function teamExtensions(db: Db, members: Tables["teamMembers"][]) {
  if (members.length === 0) return [];
  return db
    .selectFrom("extensions")
    .innerJoin("teamMembers", (join) =>
      join
        .onRef("teamMembers.assignmentId", "=", "extensions.assignmentId")
        .onRef("teamMembers.userId", "=", "extensions.userId"),
    )
    .select(({ fn }) => ["extensions.assignmentId", "teamId", fn.max("closesAt").as("closesAt")])
    .where("extensions.assignmentId", "in", [...new Set(members.map(({ assignmentId }) => assignmentId))])
    .groupBy(["extensions.assignmentId", "teamId"])
    .execute();
}

export const hasTeams = ({ teamSize }: Assignment): boolean => teamSize > 1;

/** Undefined if the assignment is not for this student. */
export function termsOf(
  whole: Assignment,
  student: Pick<Member, "id" | "sections">,
  exceptions: Exceptions,
): Terms | undefined {
  const key = keyOf(whole.id, student.id);
  const assignment = forSections(whole, exceptions.formerSections.get(key) ?? student.sections);
  if (!assignment) return undefined;
  const teamId = exceptions.teams.get(key);
  const sitting = exceptions.sittings.get(key);
  const extension = exceptions.extensions.get(keyOf(whole.id, teamId ?? student.id));
  return { assignment, closesAt: closingTime(assignment, { extension, ...sitting }), sitting, teamId };
}

/** The student with this username, and their terms. It refuses one whom the assignment is not for. */
export async function requireTerms(
  db: Db,
  scope: Scope,
  assignment: Assignment,
  username: string,
): Promise<Terms & { student: Member }> {
  const student = await requireStudent(db, scope, username);
  const terms = termsOf(assignment, student, await exceptionsOf(db, [assignment], [student.id]));
  if (!terms) throw refuseCourse("invalid", (say) => say.otherSection(student.username, assignment.title));
  return { ...terms, student };
}
