import { group } from "../group.ts";
import { numberKey } from "./enrol.ts";
import { fold } from "./names.ts";
import type { RosterRow } from "./roster.ts";

/** The rows of the instructor's files. A file that was not given has none. */
export interface Lists {
  roster: RosterRow[];
  teams: RosterRow[];
  gradebook: RosterRow[];
}

type Identity = Pick<RosterRow, "participant" | "canvasId" | "number" | "email" | "username">;

/** Everyone in the instructor's files, each once and with all that those files say of them. */
export class People {
  readonly all: RosterRow[] = [];
  /** A file of teams was given. Otherwise only Moodle's worksheet names teams. */
  readonly hasTeamsFile: boolean;
  /** The worksheet has a column Group, which Moodle adds only where students hand in as teams. */
  readonly isMoodleTeamWork: boolean;
  /** The teams with a member who is in neither the roster nor the gradebook, perhaps through a slip. */
  readonly doubtfulTeams = new Set<string | undefined>();
  private readonly byKey = new Map<string, RosterRow>();

  constructor({ roster, teams, gradebook }: Lists) {
    this.hasTeamsFile = teams.length > 0;
    this.isMoodleTeamWork = [...gradebook, ...roster].some(({ participant, team }) => participant && team);
    // The gradebook goes first, because its ids are this assignment's and a roster's may be another's.
    for (const rows of [gradebook, roster])
      this.add(rows.map((row) => (row.participant && !this.hasTeamsFile ? row : { ...row, team: undefined })));
    const known = this.all.length;
    this.add(teams);
    if (known > 0) for (const { team } of this.all.slice(known)) if (team) this.doubtfulTeams.add(team);
  }

  find(identity: Identity): RosterRow | undefined {
    return keysOf(identity)
      .map((key) => this.byKey.get(key))
      .find(Boolean);
  }

  /** Joins each row of one file to a person of the earlier files, by an id or else by a name that has no twin. */
  private add(rows: RosterRow[]): void {
    const earlierByName = group(this.all.map((person) => [nameKey(person), person] as const));
    const rowsByName = group(rows.map((row) => [nameKey(row), row] as const));
    const namesake = (row: RosterRow): RosterRow | undefined => {
      const [person, twin] = earlierByName.get(nameKey(row)) ?? [];
      const isOnlyOne = row.name && !twin && rowsByName.get(nameKey(row))?.length === 1;
      return isOnlyOne && !(row.number && person?.number) ? person : undefined;
    };
    const matches = rows.map((row) => [row, this.find(row) ?? namesake(row)] as const);
    for (const [row, known] of matches) {
      const person = known ? Object.assign(known, { ...row, ...definedPart(known) }) : { ...row };
      if (!known) this.all.push(person);
      for (const key of keysOf(person)) this.byKey.set(key, person);
    }
  }
}

function keysOf({ participant, canvasId, number, email, username }: Identity): string[] {
  const ids = { participant, canvasId, number: numberKey(number), email, username };
  return Object.entries(ids).flatMap(([kind, id]) => (id ? `${kind} ${id.toLowerCase()}` : []));
}

/** The same for "Ana Silva" and "Silva, Ana". */
function nameKey({ name = "" }: RosterRow): string {
  return name
    .split(/[\s,]+/)
    .map(fold)
    .sort()
    .join(" ");
}

function definedPart(row: RosterRow): Partial<RosterRow> {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));
}
