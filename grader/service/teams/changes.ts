// The steps that every change of a team is made of. Each runs in its caller's transaction.

import { randomInt, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { folded } from "../../classroom/grades/names.ts";
import { group } from "../../classroom/group.ts";
import { teams as words } from "../../messages/teams.ts";
import { lockUser } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { hasTeams } from "../assignments/terms.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { keepTeamDeadline } from "./deadline.ts";
import { lockTeamOf } from "./membership.ts";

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

/** Its name is checked when the teams are settled. */
export async function addTeam(
  tx: Db,
  assignment: Assignment,
  name: string,
  id: string = randomUUID(),
): Promise<TeamRow> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  const team = { id, assignmentId: assignment.id, name, code };
  await tx.insertInto("teams").values(team).execute();
  return team;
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
    .set({ teamId, broughtIn: 1 })
    .where((row) => row.and({ courseId: actor.course.id, userId, assignmentId }))
    .where("teamId", "is", null)
    .execute();
  await logChange(tx, actor, "team-joined", {
    subjects: [userId],
    assignment: assignmentId,
    details: { team: team.name },
  });
}

/** They take back what they had handed in before they joined. The team keeps the rest. */
export async function removeTeammate(tx: Db, actor: Actor, team: TeamRow, userId: string): Promise<void> {
  const { id: teamId, assignmentId, name } = team;
  await lockTeamOf(tx, assignmentId, userId);
  await tx
    .updateTable("submissions")
    .set({ teamId: null, broughtIn: 0 })
    .where((row) => row.and({ teamId, userId, broughtIn: 1 }))
    .execute();
  await keepTeamDeadline(tx, actor, teamId, userId);
  await tx
    .deleteFrom("teamMembers")
    .where((row) => row.and({ teamId, userId }))
    .execute();
  await logChange(tx, actor, "team-left", { subjects: [userId], assignment: assignmentId, details: { team: name } });
}

/**
 * Ends a change. It deletes the teams that are left empty, whose submissions go to their authors' teams as they now are.
 * It refuses two teams with one name, since the reports tell teams apart by that.
 */
export async function settleTeams(tx: Db, assignment: Assignment): Promise<void> {
  const members = tx.selectFrom("teamMembers").select("teamId").where("teamMembers.assignmentId", "=", assignment.id);
  const empty = tx
    .selectFrom("teams")
    .select("id")
    .where("assignmentId", "=", assignment.id)
    .where("id", "not in", members);
  await tx
    .updateTable("submissions")
    .set({ teamId: members.where("teamMembers.userId", "=", sql.ref<string>("submissions.user_id")), broughtIn: 1 })
    .where("teamId", "in", empty)
    .execute();
  await tx.deleteFrom("teams").where("id", "in", empty).execute();
  const byName = group((await teamRows(tx, assignment)).map(({ name }) => [folded(name), name] as const));
  const taken = [...byName.values()].find((names) => names.length > 1)?.[0];
  if (taken) throw refuseTeam("conflict", (say) => say.nameTaken(taken));
}
