// Gives each member of a team the team's work.
import { group } from "../group.ts";
import { enrol, withRow } from "./enrol.ts";
import type { Student, StudentWork } from "./intake.ts";
import type { People } from "./people.ts";
import type { RosterRow } from "./roster.ts";
import { type Team, TeamClaims } from "./team-claims.ts";

interface Shared {
  /** One for each student, and one for each team whose members are not known. */
  works: StudentWork[];
  unknownTeams: StudentWork[];
}

interface TeamWork {
  team: Team;
  work: StudentWork;
}

export function shareAmongTeams(found: StudentWork[], people: People): Shared {
  const claims = new TeamClaims(people);
  const { ofStudents, ofTeams, unknownTeams } = sortOut(found, claims);
  const { rowOf } = enrol(
    ofStudents.map(({ student }) => student),
    people.all,
  );
  const ownWork = new Map(ofStudents.map((work) => [rowOf.get(work.student), work]));
  // Only a file of teams says that what one member hands in counts for the others.
  const ofMembers = (people.hasTeamsFile ? claims.teams : []).flatMap((team) =>
    team.members.flatMap((member) => ownWork.get(member) ?? []).map((work) => ({ team, work })),
  );
  const shares = group(
    [...ofTeams, ...ofMembers].flatMap((share) => share.team.members.map((member) => [member, share] as const)),
  );
  const members = [...shares].map(([member, theirs]) => memberWork(member, ownWork.get(member), theirs));
  const replaced = new Set([...shares.keys()].map((member) => ownWork.get(member)));
  return { works: [...ofStudents.filter((work) => !replaced.has(work)), ...members, ...unknownTeams], unknownTeams };
}

function sortOut(found: StudentWork[], claims: TeamClaims) {
  const ofStudents: StudentWork[] = [];
  const ofTeams: TeamWork[] = [];
  const unknownTeams: StudentWork[] = [];
  for (const work of found) {
    const claim = claims.of(work.student);
    switch (claim.kind) {
      case "team":
        ofTeams.push({ team: claim.team, work });
        break;
      case "student":
        ofStudents.push({ ...work, student: { ...work.student, ...(claim.team && { team: claim.team }) } });
        break;
      case "unknown-team":
        unknownTeams.push({ ...work, student: withoutGroupId(work.student) });
        break;
    }
  }
  return { ofStudents, ofTeams, unknownTeams };
}

/** Drops the id of a Moodle group, which would take the team's mark and feedback to the participant of that number. */
function withoutGroupId(student: Student): Student {
  return student.moodle ? { id: student.name ?? student.id } : student;
}

/** For each problem, the member's own file, or else the team's only one. */
function memberWork(member: RosterRow, own: StudentWork | undefined, shares: TeamWork[]): StudentWork {
  const others = shares.map(({ work }) => work).filter((work) => work !== own);
  const files = [...(own?.files ?? [])];
  const held = new Map([...others, own ?? []].flat().flatMap((work) => [...work.held]));
  const offered = group(others.flatMap((work) => work.files.map((file) => [file.problem, file] as const)));
  for (const [problem, theirs] of offered) {
    if (files.some((file) => file.problem === problem)) continue;
    if (theirs.length === 1) files.push(...theirs);
    else held.set(problem, "several-files");
  }
  for (const { problem } of files) held.delete(problem);
  const student = { ...withRow(member, own?.student ?? fromMoodle(member)), team: shares[0]?.team.name };
  return { student, files, held, left: own?.left ?? others.flatMap(({ left }) => left) };
}

/** The member as they would be had they handed in alone, so that Moodle takes their feedback back. */
export function fromMoodle({ participant, name = "Participant" }: RosterRow): Student | undefined {
  if (participant === undefined) return undefined;
  const folder = `${name.replaceAll("_", " ")}_${participant}_assignsubmission_file`;
  return { id: participant, moodle: { participant, folder } };
}
