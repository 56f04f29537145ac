import { UsageError } from "../../messages/errors.ts";
import type { Place } from "../../problem/problem.ts";
import { closest } from "../../support/text.ts";
import { group } from "../group.ts";
import type { Student } from "../intake/intake.ts";
import { faultAt } from "./settings-file.ts";

/** Equal for two spellings that differ only in case, spacing or Unicode form. */
export function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** One student, or the members of a team. */
export interface Named {
  students: Student[];
  isTeam: boolean;
}

/** Finds students by what an instructor would type: the id first, then a number, an e-mail, a full name or a team. */
export class Directory {
  private readonly byId: Map<string, Student>;
  private readonly byAlias = new Map<string, Student[]>();
  private readonly byTeam: Map<string, Student[]>;

  constructor(students: Student[]) {
    this.byId = new Map(students.map((student) => [student.id.normalize(), student]));
    this.byTeam = group(
      students.flatMap((student) => (student.team ? [[folded(student.team), student] as const] : [])),
    );
    for (const student of students) {
      const { id, number, email, name, moodle, canvas } = student;
      const aliases = [id, number, email, name, moodle?.participant, canvas?.userId];
      for (const alias of new Set(aliases.flatMap((text) => (text ? folded(text) : []))))
        this.byAlias.set(alias, [...(this.byAlias.get(alias) ?? []), student]);
    }
  }

  /** Refuses a name that fits several students. */
  find(name: string, at: Place): Named | undefined {
    const exact = this.byId.get(name.normalize());
    const found = exact ? [exact] : (this.byAlias.get(folded(name)) ?? []);
    if (found.length > 1)
      throw faultAt(at, `"${name}" fits several students. Write one id: ${found.map(({ id }) => id).join(", ")}.`);
    if (found.length === 1) return { students: found, isTeam: false };
    const members = this.members(name);
    return members.length > 0 ? { students: members, isTeam: true } : undefined;
  }

  members(team = ""): Student[] {
    return this.byTeam.get(folded(team)) ?? [];
  }

  require(name: string, at: Place): Named {
    const named = this.find(name, at);
    if (named) return named;
    // Nothing is suggested for a number, because a near one would only point at a classmate.
    const near = /^\d+$/.test(name) ? undefined : closest(name, [...this.byId.keys()]);
    const fix = near ? `Did you mean "${near}"?` : "Use an id from grades.csv, or add the student to the roster.";
    throw faultAt(at, `there is no student "${name}" in this class. ${fix}`);
  }
}

/** A file names a problem that is not among those to grade. */
export class UnknownProblem extends UsageError {
  constructor(
    readonly id: string,
    message: string,
  ) {
    super(message);
  }
}

export function requireProblem(id: string, known: string[], at: Place): string {
  const found = known.find((other) => other.normalize() === id.normalize());
  if (found !== undefined) return found;
  const near = closest(id, known);
  const fix = near ? `Did you mean "${near}"?` : `The problems are: ${known.join(", ")}.`;
  throw new UnknownProblem(id.normalize(), faultAt(at, `there is no problem "${id}" to grade. ${fix}`).message);
}
