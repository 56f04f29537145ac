import { basename, join, parse } from "node:path";
import { UsageError } from "../../messages/errors.ts";
import { intake } from "../../messages/intake.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import { escapeControls } from "../../support/text.ts";
import { commitTimes } from "./commit-times.ts";
import { enrol, withRow } from "./enrol.ts";
import type { Intake, Student, Unmatched } from "./intake.ts";
import { fileOf } from "./item.ts";
import { type Matched, matchWork } from "./match.ts";
import { compareNames } from "./names.ts";
import { type Listing, openClass } from "./open-class.ts";
import { findOwners, type Owner } from "./owners.ts";
import { readRoster } from "./roster.ts";
import { wrapperDepth } from "./wrapper.ts";

export interface IntakeOptions {
  lang?: Lang;
  /** The path of a roster. */
  roster?: string;
  /** Paths that are not students' work even if they lie among it, such as the output folder. */
  ignore?: string[];
}

/** Finds the students and their files in a folder or a zip. docs/submissions.md has the rules. */
export async function takeIn(path: string, problems: Problem[], options: IntakeOptions = {}): Promise<Intake> {
  const { lang = "en", roster, ignore = [] } = options;
  const say = intake[lang];
  const rows = roster === undefined ? [] : readRoster(roster);
  const listing = await openClass(path, roster === undefined ? ignore : [...ignore, roster]);
  const { close } = listing;
  try {
    const { found, strays } = await gather(listing, path, problems);
    if (found.size === 0) throw nothingIn(path, strays);
    const { rowOf, absent, doubtful } = enrol([...found.keys()], rows);
    const everyone = [...found].map(([student, matched]) => {
      const row = rowOf.get(student);
      return { student: row ? withRow(row, student) : { ...student }, files: matched.files, left: matched.left };
    });
    const listed = [...found.keys()].map((student) => roster === undefined || rowOf.has(student));
    const unlisted = everyone.filter((_, at) => !listed[at]).map(({ student }) => student);
    everyone.push(...absent.map((row) => ({ student: withRow(row), files: [], left: [] })));
    everyone.sort(
      ({ student: a }, { student: b }) => compareNames(a.name ?? a.id, b.name ?? b.id) || compareNames(a.id, b.id),
    );
    const students = everyone.map(({ student }) => student);
    makeIdsUnique(students);
    const unmatched: Unmatched[] = [
      ...strays.map(({ file, why }) => ({ file, why: why(say) })),
      ...everyone.flatMap(({ student, left }) =>
        left.map(({ file, why }) => ({ file, why: why(say), student: student.id })),
      ),
      ...[...doubtful].map(([{ line, name, number }, fitting]) => ({
        file: `${basename(roster ?? "")}:${line}`,
        why: say.doubtfulRow([number, name].filter(Boolean).join(" "), fitting.map(({ id }) => id).join(", ")),
      })),
    ].sort((a, b) => compareNames(a.file, b.file));
    const files = everyone.flatMap(({ student, files }) => files.map((file) => ({ student: student.id, ...file })));
    return { students, files, unmatched, unlisted, close: async () => close() };
  } catch (error) {
    close();
    throw error;
  }
}

async function gather({ items, folder }: Listing, path: string, problems: Problem[]) {
  const depth = wrapperDepth(items, problems, folder ? undefined : parse(path).name.normalize());
  const { owners, strays: nobodys } = findOwners(items, depth, problems);
  const strays: Matched["left"] = nobodys.map((item) => ({
    file: fileOf(item),
    why: item.refusal ?? ((say) => say.noStudent),
  }));
  const found = new Map<Student, Matched>();
  for (const owner of owners) {
    const matched = await matchWork(owner, depth, problems);
    if (folder) await dateByCommits(folder, owner, matched);
    if (matched.isStudent) found.set(owner.student, matched);
    else strays.push(...matched.left);
  }
  return { found, strays };
}

/** In a clone, a file's own time is only that of the cloning. */
async function dateByCommits(folder: string, { holdings }: Owner, { files }: Matched): Promise<void> {
  for (const { item } of holdings.filter(({ item }) => item.kind === "repository")) {
    const top = item.path.slice(0, -1).join("/");
    const inside = files.filter(({ file }) => file.startsWith(`${top}/`));
    const inRepository = ({ file }: { file: string }) => file.slice(top.length + 1);
    const times = await commitTimes(join(folder, top), inside.map(inRepository));
    for (const handed of inside) handed.modifiedAt = times.get(inRepository(handed)) ?? handed.modifiedAt;
  }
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

function nothingIn(path: string, [first]: Matched["left"]): UsageError {
  const example = first ? ` (${escapeControls(first.file)}: ${first.why(intake.en)})` : "";
  return new UsageError(
    `${path} has no student's work${example}. Expected ${path}/<student>/<problem>.py, or an export of Moodle or Canvas.`,
  );
}
