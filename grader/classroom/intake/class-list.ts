// Puts together who is in the class: those who handed in, their teammates, and the rest of the roster.
import { posix } from "node:path";
import type { Problem } from "../../problem/problem.ts";
import { enrol, numberKey, numbersIn, withRow } from "./enrol.ts";
import type { HoldReason, LeftFile, Student, StudentWork } from "./intake.ts";
import { compareNames } from "./names.ts";
import { type Lists, People } from "./people.ts";
import type { RosterRow } from "./roster.ts";
import { isNamedAsTeam } from "./team-claims.ts";
import { shareAmongTeams } from "./teams.ts";

export interface ClassList {
  /** In the order of the reports, with unique ids. */
  everyone: StudentWork[];
  unlisted: Student[];
  unknownTeams: Student[];
  /** The rows that some work fits, though not for certain. */
  doubtful: Map<RosterRow, Student[]>;
}

export function classList(found: StudentWork[], strays: LeftFile[], lists: Lists, problems: Problem[]): ClassList {
  const people = new People(lists);
  const { works, unknownTeams } = shareAmongTeams(found, people);
  const { rowOf, absent, doubtful } = enrol(
    works.map(({ student }) => student),
    lists.roster,
  );
  const unlisted = new Set(lists.roster.length > 0 ? works.filter(({ student }) => !rowOf.has(student)) : []);
  const suspects = new Set([...unknownTeams, ...[...unlisted].filter(({ student }) => isNamedAsTeam(student))]);
  // They are reported as the download names them, and not as the roster names the one member.
  const suspectNames = [...suspects].map(({ student }) => student);
  for (const work of works) {
    const row = rowOf.get(work.student);
    work.student = row ? withRow(row, work.student) : { ...work.student };
  }

  // When most of the work fits no row, the roster and the download do not name students alike.
  const mayBeAnyones = suspects.size > 0 || unlisted.size * 2 > works.length;
  const mentioned = mentionedRows(absent, works, strays);
  const absentees = absent.map((row): StudentWork => {
    const person = people.find(row);
    const isUnpaired = mayBeAnyones || mentioned.has(row) || people.doubtfulTeams.has(person?.team);
    const reason = isUnpaired ? "unpaired" : person?.submitted && "not-downloaded";
    return { student: withRow(row), files: [], left: [], held: heldFor(reason, problems) };
  });

  const everyone = [...works, ...absentees].sort(
    ({ student: a }, { student: b }) => compareNames(a.name ?? a.id, b.name ?? b.id) || compareNames(a.id, b.id),
  );
  makeIdsUnique(everyone.map(({ student }) => student));
  return {
    everyone,
    unlisted: [...unlisted].filter((work) => !suspects.has(work)).map(({ student }) => student),
    unknownTeams: suspectNames,
    doubtful,
  };
}

function heldFor(reason: HoldReason | undefined, problems: Problem[]): StudentWork["held"] {
  return new Map(reason ? problems.map(({ id }) => [id, reason]) : []);
}

/**
 * The rows that a file's name points to: a file that is in nobody's folder, as `50008.pdf`, or one that has a second
 * number beside its owner's, as `50007_50008.zip`. A student chose that name, so it earns nobody a mark.
 */
function mentionedRows(rows: RosterRow[], works: StudentWork[], strays: LeftFile[]): Set<RosterRow> {
  const strayOwners = strays.map(({ file }) => ({ id: posix.parse(file).name }));
  const unmentioned = new Set(enrol(strayOwners, rows).absent);
  const partners = new Set(
    works.flatMap(({ student, files, left }) =>
      [...files, ...left]
        .flatMap(({ file }) => file.split("/").map(numbersIn))
        .filter((numbers) => numbers.includes(numberKey(student.number) ?? ""))
        .flat(),
    ),
  );
  return new Set(rows.filter((row) => !unmentioned.has(row) || partners.has(numberKey(row.number) ?? "")));
}

/** A roster's number never gives way to an export's id that happens to equal it. */
function makeIdsUnique(students: Student[]): void {
  const wanted = new Set(students.map(({ id }) => id));
  const used = new Set<string>();
  for (const student of [...students.filter(({ number }) => number), ...students.filter(({ number }) => !number)]) {
    const { id } = student;
    for (let count = 2; used.has(student.id) || (student.id !== id && wanted.has(student.id)); count++)
      student.id = `${id} (${count})`;
    used.add(student.id);
  }
}
