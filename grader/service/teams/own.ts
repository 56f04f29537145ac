// Students form their own teams: one makes it, and gives its code to the others.

import { isWatched } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { exceptionsOf, hasTeams, termsOf } from "../assignments/terms.ts";
import type { Member } from "../courses/people.ts";
import { membersOf } from "../courses/people.ts";
import { isStaff } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { TeamRow } from "./changes.ts";
import { addTeam, addTeammate, lockTeams, refuseTeam, removeTeammate, settleTeams, teamRows } from "./changes.ts";
import { attemptsUsed, lockTeamOf, teamMemberIds } from "./membership.ts";

export interface OwnTeam extends Pick<TeamRow, "id" | "name" | "code"> {
  members: { name: string; you: boolean }[];
  /** It has handed in, so only staff can take a member out. */
  hasSubmitted: boolean;
}

/** How the assignment stands for a student who may have a team in it. */
export async function teamState(db: Db, visitor: Visitor, assignmentId: string): Promise<AssignmentState> {
  const states = isStaff(visitor) ? [] : await assignmentStatesOf(db, { ...visitor });
  const state = states.find(({ assignment }) => assignment.id === assignmentId && hasTeams(assignment));
  if (!state) throw notFound();
  return state;
}

export async function ownTeam(db: Db, visitor: Visitor, assignmentId: string): Promise<OwnTeam | null> {
  const { teamId } = await teamState(db, visitor, assignmentId);
  if (!teamId) return null;
  const team = await db
    .selectFrom("teams")
    .select(["id", "name", "code"])
    .where("id", "=", teamId)
    .executeTakeFirstOrThrow();
  const members = await membersOf(db, visitor, await teamMemberIds(db, teamId));
  return {
    ...team,
    members: members.map(({ id, name }) => ({ name, you: id === visitor.user.id })),
    hasSubmitted: await hasSubmitted(db, teamId),
  };
}

export function formTeam(db: Db, visitor: Visitor, assignmentId: string, name: string): Promise<void> {
  return change(db, visitor, assignmentId, async (tx, { assignment, teamId }) => {
    if (teamId) throw refuseTeam("conflict", (say) => say.inTeamAlready);
    await addTeammate(tx, visitor, await addTeam(tx, assignment, name), visitor.user.id);
  });
}

export function joinTeam(db: Db, visitor: Visitor, assignmentId: string, typed: string): Promise<void> {
  return change(db, visitor, assignmentId, async (tx, state) => {
    const { assignment, teamId } = state;
    const team = (await teamRows(tx, assignment)).find(
      ({ code }) => code === typed.replace(/[\s-]/g, "").toUpperCase(),
    );
    if (!team) throw refuseTeam("invalid", (say) => say.wrongCode);
    if (teamId === team.id) return;
    if (teamId) throw refuseTeam("conflict", (say) => say.inTeamAlready);
    await checkFit(tx, visitor, state, team);
    await addTeammate(tx, visitor, team, visitor.user.id);
    for (const { problem } of assignment.maxAttempts === null ? [] : assignment.problems)
      if (
        (await attemptsUsed(tx, { userId: visitor.user.id, teamId: team.id }, assignmentId, problem)) >
        (assignment.maxAttempts ?? 0)
      )
        throw refuseTeam("conflict", (say) => say.tooManyAttempts);
  });
}

/** A team with a later deadline would give it to whoever joins, so only staff can mix those. */
async function checkFit(tx: Db, visitor: Visitor, { assignment }: AssignmentState, team: TeamRow): Promise<void> {
  const members = await membersOf(tx, visitor, await teamMemberIds(tx, team.id));
  if (members.length >= assignment.teamSize) throw refuseTeam("conflict", (say) => say.isFull(assignment.teamSize));
  const whole = await requireAssignment(tx, visitor, assignment.id);
  const exceptions = await exceptionsOf(
    tx,
    [whole],
    members.map(({ id }) => id),
  );
  const hasOtherTimes = (member: Member): boolean => {
    const own = termsOf(whole, member, exceptions)?.assignment;
    return own?.opensAt !== assignment.opensAt || own.closesAt !== assignment.closesAt;
  };
  if (members.some(hasOtherTimes)) throw refuseTeam("conflict", (say) => say.otherTimes);
  // The newcomer's extension would become the team's, and put its late work in time.
  if (members.every((one) => (termsOf(whole, one, exceptions)?.closesAt ?? "") < visitor.at))
    throw refuseTeam("forbidden", (say) => say.areFixed);
}

/** Nobody leaves a team that has handed in, or they could carry its answers to another, or start their attempts afresh. */
export function leaveTeam(db: Db, visitor: Visitor, assignmentId: string): Promise<void> {
  return change(db, visitor, assignmentId, async (tx, { assignment }) => {
    const teamId = await lockTeamOf(tx, assignmentId, visitor.user.id);
    const team = (await teamRows(tx, assignment)).find(({ id }) => id === teamId);
    if (!team) return;
    const isAlone = (await teamMemberIds(tx, team.id)).length === 1;
    if (!isAlone && (await hasSubmitted(tx, team.id))) throw refuseTeam("conflict", (say) => say.cannotLeave);
    await removeTeammate(tx, visitor, team, visitor.user.id);
  });
}

/** Teams are fixed once the deadline has passed, and an exam's once it has opened. */
export function mayChangeTeam({ assignment, phase, isLate }: AssignmentState): boolean {
  return phase === "upcoming" || (phase === "running" && !isLate && !isWatched(assignment));
}

function change(
  db: Db,
  visitor: Visitor,
  assignmentId: string,
  task: (tx: Db, state: AssignmentState) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockTeams(tx, (await teamState(tx, visitor, assignmentId)).assignment);
    // The state is read again under the lock, since the student's own other request may have come first.
    const state = await teamState(tx, visitor, assignmentId);
    if (!mayChangeTeam(state)) throw refuseTeam("forbidden", (say) => say.areFixed);
    await task(tx, state);
    await settleTeams(tx, state.assignment);
  });
}

async function hasSubmitted(db: Db, teamId: string): Promise<boolean> {
  return !!(await db.selectFrom("submissions").select("id").where("teamId", "=", teamId).limit(1).executeTakeFirst());
}
