// Reads what marks are made from. Pages poll this, so it reads no source and no result.

import { group } from "../../classroom/group.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { later } from "../assignments/assignments.ts";
import { lastMoment, latenessOf } from "../assignments/late.ts";
import type { Terms } from "../assignments/terms.ts";
import { exceptionsOf, hasTeams, termsOf } from "../assignments/terms.ts";
import type { Scope } from "../courses/course.ts";
import type { Member, Viewer } from "../courses/people.ts";
import { isInView, studentsOf } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import type { OverrideEvent, ProblemHistory } from "./mark.ts";
import { inForce } from "./mark.ts";
import type { Work } from "./work.ts";
import { workIn } from "./work.ts";

/** A student in one assignment. */
export interface Participant extends Member, Terms {
  team?: Team;
  /** One for each problem of the assignment, in its order. Teammates have the same attempts, and their own overrides. */
  histories: ProblemHistory[];
  /** Of the whole grade, the oldest first. */
  gradeOverrides: OverrideEvent[];
}

export type Team = Pick<Tables["teams"], "id" | "name">;

/** The id that a student's work is handed in under: their team's, or else their own. */
export const entrantIdOf = ({ id, teamId }: Participant): string => teamId ?? id;

/** The students of each assignment by name, or the one with the id `only`, with the work that counts as the times are now. */
export async function participantsIn(
  db: Db,
  scope: Scope,
  assignments: Assignment[],
  only?: string,
): Promise<Participant[][]> {
  if (assignments.length === 0) return [];
  const users = only === undefined ? undefined : await withTeammates(db, assignments, only);
  const students = await studentsOf(db, scope, users);
  const exceptions = await exceptionsOf(db, assignments, users);
  const teams = await teamsIn(db, assignments, only === undefined ? undefined : [...exceptions.teams.values()]);
  const work = await workIn(db, assignments, only === undefined ? undefined : { user: only, teams: [...teams.keys()] });
  return assignments.map((assignment) => {
    const all = students.flatMap((student): Participant[] => {
      const terms = termsOf(assignment, student, exceptions);
      return terms
        ? [{ ...student, ...terms, team: teams.get(terms.teamId ?? ""), histories: [], gradeOverrides: [] }]
        : [];
    });
    for (const members of group(all.map((one) => [entrantIdOf(one), one] as const)).values())
      addWork(members, work.get(assignment.id) as Work);
    return all.filter((one) => (only ?? one.id) === one.id && (!one.isGone || hasWork(one)));
  });
}

export async function participantsOf(
  db: Db,
  scope: Scope,
  assignment: Assignment,
  only?: string,
): Promise<Participant[]> {
  return (await participantsIn(db, scope, [assignment], only))[0] ?? [];
}

/** Those that the viewer's lists have. */
export async function participantsInView(db: Db, viewer: Viewer, assignment: Assignment): Promise<Participant[]> {
  return (await participantsOf(db, viewer, assignment)).filter((one) => isInView(viewer, one));
}

/** Someone who is gone stays in the lists if they have work, so that their leaving takes nothing out of the grades. */
export function hasWork({ histories, gradeOverrides }: Participant): boolean {
  return (
    !!inForce(gradeOverrides) || histories.some(({ attempts, overrides }) => attempts.length > 0 || inForce(overrides))
  );
}

/** A team's work is in time if it is for any member. */
function addWork(members: Participant[], { attempts, overrides, gradeOverrides }: Work): void {
  const [first] = members as [Participant];
  const { assignment } = first;
  const closesAt = members.reduce((latest, one) => later(latest, one.closesAt), "");
  const until = lastMoment(assignment, closesAt);
  const taken = (attempts.get(entrantIdOf(first)) ?? []).filter(({ receivedAt }) => receivedAt <= until);
  if (assignment.late) for (const attempt of taken) attempt.late = latenessOf(assignment, closesAt, attempt.receivedAt);
  const byProblem = assignment.problems.map(({ problem }) => taken.filter((one) => one.problem === problem));
  for (const member of members) {
    member.closesAt = closesAt;
    member.gradeOverrides = gradeOverrides.get(member.id) ?? [];
    member.histories = assignment.problems.map(({ problem }, index) => ({
      attempts: byProblem[index] ?? [],
      overrides: (overrides.get(member.id) ?? []).filter((one) => one.problem === problem),
    }));
  }
}

async function withTeammates(db: Db, assignments: Assignment[], userId: string): Promise<string[]> {
  if (!assignments.some(hasTeams)) return [userId];
  const own = db.selectFrom("teamMembers").select("teamId").where("userId", "=", userId);
  const rows = await db.selectFrom("teamMembers").select("userId").distinct().where("teamId", "in", own).execute();
  return [userId, ...rows.map((row) => row.userId)];
}

async function teamsIn(db: Db, assignments: Assignment[], ids: string[] | undefined): Promise<Map<string, Team>> {
  const assignmentIds = assignments.filter(hasTeams).map(({ id }) => id);
  if (assignmentIds.length === 0 || ids?.length === 0) return new Map();
  const all = db.selectFrom("teams").select(["id", "name"]);
  const rows = await (ids ? all.where("id", "in", ids) : all.where("assignmentId", "in", assignmentIds)).execute();
  return new Map(rows.map((team) => [team.id, team]));
}
