// Staff make, change and import teams. They are not held to an assignment's team size.

import { Directory, folded } from "../../classroom/grades/names.ts";
import { group } from "../../classroom/group.ts";
import type { RosterRow } from "../../classroom/intake/roster.ts";
import { readTeams } from "../../classroom/intake/roster.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import { forSections } from "../assignments/schedules.ts";
import { requireTerms } from "../assignments/terms.ts";
import type { Member, Viewer } from "../courses/people.ts";
import { byName, isInView, studentsOf } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { notFound, refusingBadFile } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { TeamRow } from "./changes.ts";
import { addTeam, addTeammate, lockTeams, refuseTeam, removeTeammate, settleTeams, teamRows } from "./changes.ts";
import type { TeamPlan } from "./continued.ts";
import { continuedTeams } from "./continued.ts";
import { teamMemberIds } from "./membership.ts";

export interface ListedTeam {
  id: string;
  name: string;
  members: Pick<Member, "username" | "name" | "sections">[];
}

/** The teams with a member in view, by name, and the students in view who have none. */
export async function listTeams(
  db: Db,
  viewer: Viewer,
  assignment: Assignment,
): Promise<{ teams: ListedTeam[]; alone: ListedTeam["members"] }> {
  const students = await studentsOf(db, viewer);
  const rows = await db
    .selectFrom("teamMembers")
    .select(["userId", "teamId"])
    .where("assignmentId", "=", assignment.id)
    .execute();
  const teamOf = new Map(rows.map(({ userId, teamId }) => [userId, teamId]));
  const byTeam = group(students.map((one) => [teamOf.get(one.id), one] as const));
  const shown = (some: Member[]) => some.map(({ username, name, sections }) => ({ username, name, sections }));
  const teams = (await teamRows(db, assignment))
    .filter(({ id }) => (byTeam.get(id) ?? []).some((one) => isInView(viewer, one)))
    .map(({ id, name }) => ({ id, name, members: shown(byTeam.get(id) ?? []) }));
  const alone = (byTeam.get(undefined) ?? []).filter(
    (one) => !one.isGone && isInView(viewer, one) && forSections(assignment, one.sections),
  );
  return { teams: teams.sort((one, other) => byName.compare(one.name, other.name)), alone: shown(alone) };
}

export function createTeam(db: Db, actor: Actor, assignmentId: string, plan: TeamPlan, id: string): Promise<void> {
  return withTeams(db, actor, assignmentId, async (tx, assignment) =>
    setMembers(tx, actor, assignment, await addTeam(tx, assignment, plan.name, id), plan.members),
  );
}

export function changeTeam(
  db: Db,
  actor: Actor,
  assignmentId: string,
  id: string,
  { name, members }: TeamPlan,
): Promise<void> {
  return withTeams(db, actor, assignmentId, async (tx, assignment) => {
    await setMembers(tx, actor, assignment, await renameTeam(tx, assignment, id, name), members);
  });
}

export function deleteTeam(db: Db, actor: Actor, assignmentId: string, id: string): Promise<void> {
  return withTeams(db, actor, assignmentId, async (tx, assignment) =>
    setMembers(tx, actor, assignment, await requireTeam(tx, assignment, id), []),
  );
}

/** Reads a file of teams as `juiz grade --teams` does. It is taken wholly or not at all, and teams that it does not name stay. */
export function importTeams(
  db: Db,
  actor: Actor,
  assignmentId: string,
  filename: string,
  bytes: Buffer,
): Promise<number> {
  const rows = refusingBadFile(() => readTeams(filename, bytes)).filter(({ team }) => team);
  return withTeams(db, actor, assignmentId, async (tx, assignment) => {
    const students = await studentsOf(tx, actor);
    const directory = new Directory(
      students.map(({ username, name, email }) => ({ id: username, name, email: email ?? undefined })),
    );
    const members = rows.map((row) => ({ team: row.team ?? "", username: usernameIn(row, directory, filename) }));
    const twice = members.find(({ username }, index) => members.findIndex((one) => one.username === username) < index);
    if (twice) throw refuseTeam("invalid", (say) => say.twiceInFile(filename, twice.username));
    const teams = group(members.map((one) => [folded(one.team), one] as const));
    return applyPlans(
      tx,
      actor,
      assignment,
      [...teams.values()].map((some) => ({ name: some[0]?.team ?? "", members: some.map((one) => one.username) })),
    );
  });
}

/** A name alone is trusted only where the row has nothing surer. */
function usernameIn({ number, username, email, name, line }: RosterRow, directory: Directory, file: string): string {
  const sure = [number, username, email].filter((key) => key !== undefined);
  const keys = sure.length > 0 ? sure : [name ?? ""];
  const found = refusingBadFile(() =>
    keys.map((key) => directory.find(key, { file, line })?.students[0]).find(Boolean),
  );
  if (!found) throw refuseTeam("invalid", (say) => say.unknownInFile(`${file}:${line}`, keys[0] ?? ""));
  return found.id;
}

/** Takes the teams of another assignment, less the students whom this one is not for. */
export function copyTeams(db: Db, actor: Actor, assignmentId: string, from: string): Promise<number> {
  return withTeams(db, actor, assignmentId, async (tx, assignment) => {
    const { teams } = await listTeams(tx, { ...actor, section: undefined }, await requireAssignment(tx, actor, from));
    const plans = teams.map(({ name, members }) => ({
      name,
      members: members.filter(({ sections }) => forSections(assignment, sections)).map(({ username }) => username),
    }));
    return applyPlans(
      tx,
      actor,
      assignment,
      plans.filter(({ members }) => members.length > 0),
    );
  });
}

/** Everyone joins before anyone is taken out, so that a student who changes team is moved, and not first left alone. */
async function applyPlans(tx: Db, actor: Actor, assignment: Assignment, plans: TeamPlan[]): Promise<number> {
  const { teams } = await listTeams(tx, { ...actor, section: undefined }, assignment);
  const kept = continuedTeams(plans, teams);
  const placed: [TeamRow, string[]][] = [];
  for (const plan of plans) {
    const { name, members } = plan;
    const id = kept.get(plan);
    const team = id ? await renameTeam(tx, assignment, id, name) : await addTeam(tx, assignment, name);
    placed.push([team, await addMembers(tx, actor, assignment, team, members)]);
  }
  for (const [team, ids] of placed) await removeOthers(tx, actor, team, ids);
  return plans.length;
}

async function renameTeam(tx: Db, assignment: Assignment, id: string, name: string): Promise<TeamRow> {
  const own = tx.updateTable("teams").where((row) => row.and({ id, assignmentId: assignment.id }));
  const team = await own.set({ name }).returningAll().executeTakeFirst();
  if (!team) throw notFound();
  return team;
}

async function setMembers(
  tx: Db,
  actor: Actor,
  assignment: Assignment,
  team: TeamRow,
  usernames: string[],
): Promise<void> {
  await removeOthers(tx, actor, team, await addMembers(tx, actor, assignment, team, usernames));
}

/** Gives their ids. */
async function addMembers(
  tx: Db,
  actor: Actor,
  assignment: Assignment,
  team: TeamRow,
  usernames: string[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const username of usernames) ids.push((await requireTerms(tx, actor, assignment, username)).student.id);
  for (const id of ids) await addTeammate(tx, actor, team, id);
  return ids;
}

async function removeOthers(tx: Db, actor: Actor, team: TeamRow, ids: string[]): Promise<void> {
  for (const id of await teamMemberIds(tx, team.id)) if (!ids.includes(id)) await removeTeammate(tx, actor, team, id);
}

async function requireTeam(tx: Db, assignment: Assignment, id: string): Promise<TeamRow> {
  const team = (await teamRows(tx, assignment)).find((one) => one.id === id);
  if (!team) throw notFound();
  return team;
}

function withTeams<Answer>(
  db: Db,
  actor: Actor,
  assignmentId: string,
  task: (tx: Db, assignment: Assignment) => Promise<Answer>,
): Promise<Answer> {
  return db.transaction().execute(async (tx) => {
    const assignment = await requireAssignment(tx, actor, assignmentId);
    await lockTeams(tx, assignment);
    const answer = await task(tx, assignment);
    await settleTeams(tx, assignment);
    return answer;
  });
}
