// Whether the name at the top of a hand-in is a student's or a team's.
import { group } from "../group.ts";
import { isNameOf, numbersIn } from "./enrol.ts";
import type { Student } from "./intake.ts";
import { fold } from "./names.ts";
import type { People } from "./people.ts";
import type { RosterRow } from "./roster.ts";

export interface Team {
  name: string;
  members: RosterRow[];
}

export type Claim =
  | { kind: "team"; team: Team }
  /** `team` is given where each member got a copy of the team's work. */
  | { kind: "student"; team?: string }
  | { kind: "unknown-team" };

const TEAM_WORD = /^(team|group|grupo|equip[ae]|dupla)(?!\p{L})/iu;

export function isNamedAsTeam({ id, name = id }: Student): boolean {
  return TEAM_WORD.test(name);
}

/** A team's name without its case, its spaces, and what Moodle or an unzipper removes from a folder's name. */
function folderKey(name: string): string {
  return name.toLowerCase().replace(/(amp|lt|gt);|[\s_&<>"`|':\\/?*]/g, "");
}

/** The same for a team's name however it was typed in each member's row. */
function typedKey(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

export class TeamClaims {
  readonly teams: Team[];

  constructor(private readonly people: People) {
    const byName = group(people.all.flatMap((row) => (row.team ? [[typedKey(row.team), row] as const] : [])));
    this.teams = [...byName.values()].map((members) => ({ name: members[0]?.team ?? "", members }));
  }

  of(student: Student): Claim {
    // Moodle's folder for all who are in no group comes as a team already. Any one of them may have filled it.
    if (student.team !== undefined) return { kind: "unknown-team" };
    if (student.moodle) return this.ofMoodle(student, student.moodle.participant);
    if (student.canvas) return this.ofCanvas(student, student.canvas.userId);
    return this.ofFolder(student.id);
  }

  /** From 4.1 on, a team's folder has the group's id, which may equal that of any participant. */
  private ofMoodle(student: Student, participant: string): Claim {
    const { name = "" } = student;
    const named = this.teams.filter((team) => folderKey(team.name) === folderKey(name));
    if (named.length > 0) return onlyOf(named);
    const person = this.people.find({ participant });
    // Up to 4.0, each member has a folder of their own, called <team>-<name>.
    if (person?.team && folderKey(name).startsWith(`${folderKey(person.team)}-`))
      return { kind: "student", team: person.team };
    if (person && isNameOf(name, person)) return { kind: "student" };
    return { kind: this.people.isMoodleTeamWork || isNamedAsTeam(student) ? "unknown-team" : "student" };
  }

  /** A team's files have the team's name and the id of one member. */
  private ofCanvas({ name }: Student, canvasId: string): Claim {
    const person = this.people.find({ canvasId });
    if (name === undefined || (person && isNameOf(name, person))) return { kind: "student" };
    const named = this.teams.filter((team) => fold(team.name) === fold(name));
    if (named.length > 0) return onlyOf(named.filter(({ members }) => !person?.team || members.includes(person)));
    return { kind: person?.name && !person.team ? "unknown-team" : "student" };
  }

  private ofFolder(name: string): Claim {
    if (this.people.find({ number: name })) return { kind: "student" };
    const named = this.teams.filter((team) => folderKey(team.name) === folderKey(name));
    if (named.length > 0) return onlyOf(named);
    const members = [...new Set(numbersIn(name).flatMap((number) => this.people.find({ number }) ?? []))];
    return members.length > 1 ? { kind: "team", team: { name, members } } : { kind: "student" };
  }
}

function onlyOf([team, rival]: Team[]): Claim {
  return team && !rival ? { kind: "team", team } : { kind: "unknown-team" };
}
