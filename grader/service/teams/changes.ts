// The steps that every change of a team is made of. Each runs in its caller's transaction.

import { randomInt, randomUUID } from "node:crypto";
import { folded } from "../../classroom/grades/names.ts";
import { teams as words } from "../../messages/teams.ts";
import { lockUser } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { hasTeams } from "../assignments/terms.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { lockTeamOf, teamMemberIds } from "./membership.ts";

export const refuseTeam = refuser(words);

export type TeamRow = Tables["teams"];

/** It has none of the letters that pass for another when they are read aloud or copied by hand. */
const CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH = 8;

/** Makes every other change to this assignment's teams wait. It refuses an assignment that has none. */
export async function lockTeams(tx: Db, assignment: Assignment): Promise<void> {
  if (!hasTeams(assignment)) throw refuseTeam("conflict", (say) => say.noTeams);
  await tx
    .updateTable("assignments")
    .set({ teamSize: (row) => row.ref("teamSize") })
    .where("id", "=", assignment.id)
    .execute();
}

export function teamRows(db: Db, { id }: Assignment): Promise<TeamRow[]> {
  return db.selectFrom("teams").selectAll().where("assignmentId", "=", id).execute();
}

export async function addTeam(
  tx: Db,
  assignment: Assignment,
  name: string,
  id: string = randomUUID(),
): Promise<TeamRow> {
  await refuseTakenName(tx, assignment, name, id);
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  const team = { id, assignmentId: assignment.id, name, code };
  await tx.insertInto("teams").values(team).execute();
  return team;
}

/** The reports tell teams apart by their names. */
export async function refuseTakenName(tx: Db, assignment: Assignment, name: string, id: string): Promise<void> {
  if ((await teamRows(tx, assignment)).some((one) => one.id !== id && folded(one.name) === folded(name)))
    throw refuseTeam("conflict", (say) => say.nameTaken(name));
}

/** Takes the student from any other team. What they had handed in alone becomes this team's. */
export async function addTeammate(tx: Db, actor: Actor, team: TeamRow, userId: string): Promise<void> {
  const { id: teamId, assignmentId } = team;
  await lockUser(tx, userId);
  const former = await lockTeamOf(tx, assignmentId, userId);
  if (former === teamId) return;
  if (former)
    await removeTeammate(
      tx,
      actor,
      await tx.selectFrom("teams").selectAll().where("id", "=", former).executeTakeFirstOrThrow(),
      userId,
    );
  await tx.insertInto("teamMembers").values({ assignmentId, userId, teamId }).execute();
  await tx
    .updateTable("submissions")
    .set({ teamId })
    .where((row) => row.and({ courseId: actor.course.id, userId, assignmentId }))
    .where("teamId", "is", null)
    .execute();
  await logChange(tx, actor, "team-joined", {
    subjects: [userId],
    assignment: assignmentId,
    details: { team: team.name },
  });
}

/** The team keeps its submissions. One that is left empty is deleted, and each submission goes back to its author. */
export async function removeTeammate(
  tx: Db,
  actor: Actor,
  { id: teamId, assignmentId, name }: TeamRow,
  userId: string,
): Promise<void> {
  await lockTeamOf(tx, assignmentId, userId);
  await tx
    .deleteFrom("teamMembers")
    .where((row) => row.and({ teamId, userId }))
    .execute();
  await logChange(tx, actor, "team-left", { subjects: [userId], assignment: assignmentId, details: { team: name } });
  if ((await teamMemberIds(tx, teamId)).length > 0) return;
  await tx
    .updateTable("submissions")
    .set({
      teamId: ({ selectFrom }) =>
        selectFrom("teamMembers")
          .select("teamMembers.teamId")
          .where("teamMembers.assignmentId", "=", assignmentId)
          .whereRef("teamMembers.userId", "=", "submissions.userId"),
    })
    .where("teamId", "=", teamId)
    .execute();
  await tx.deleteFrom("teams").where("id", "=", teamId).execute();
}
