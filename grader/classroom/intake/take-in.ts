import { basename, join, parse } from "node:path";
import { UsageError } from "../../messages/errors.ts";
import { intake } from "../../messages/intake.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import { escapeControls } from "../../support/text.ts";
import { type ClassList, classList } from "./class-list.ts";
import { commitTimes } from "./commit-times.ts";
import { type FileFacts, type Intake, type LeftFile, latest, type StudentWork, type Unmatched } from "./intake.ts";
import { fileOf } from "./item.ts";
import { type Matched, matchWork } from "./match.ts";
import { compareNames } from "./names.ts";
import { type Listing, openClass } from "./open-class.ts";
import { findOwners, type Owner } from "./owners.ts";
import type { Lists } from "./people.ts";
import { type RosterRow, readRoster, readTeams } from "./roster.ts";
import { wrapperDepth } from "./wrapper.ts";

export interface IntakeOptions {
  lang?: Lang;
  /** The path of a roster. */
  roster?: string;
  /** The path of a file of teams. */
  teams?: string;
  /** The students of the gradebook that is to be filled in. Unlike a roster's, those with no work join no report. */
  gradebookRows?: RosterRow[];
  /** Paths that are not students' work even if they lie among it, such as the output folder. */
  ignore?: string[];
}

/** Finds the students and their files in a folder or a zip. docs/submissions.md has the rules. */
export async function takeIn(path: string, problems: Problem[], options: IntakeOptions = {}): Promise<Intake> {
  const { lang = "en", roster, teams, gradebookRows = [], ignore = [] } = options;
  const lists: Lists = {
    roster: roster === undefined ? [] : readRoster(roster),
    teams: teams === undefined ? [] : readTeams(teams),
    gradebook: gradebookRows,
  };
  const listing = await openClass(path, [...ignore, roster ?? [], teams ?? []].flat());
  const { close } = listing;
  try {
    const { found, strays } = await gather(listing, path, problems);
    if (found.length === 0) throw nothingIn(path, strays);
    const list = classList(found, strays, lists, problems);
    const { everyone } = list;
    return {
      students: everyone.map(({ student }) => student),
      files: everyone.flatMap(({ student, files }) => files.map((file) => ({ student: student.id, ...file }))),
      unmatched: unmatchedOf(list, strays, basename(roster ?? ""), lang),
      unlisted: list.unlisted,
      unknownTeams: list.unknownTeams,
      holds: everyone.flatMap(({ student, held }) =>
        [...held].map(([problem, reason]) => ({ student: student.id, problem, reason })),
      ),
      close: async () => close(),
    };
  } catch (error) {
    close();
    throw error;
  }
}

async function gather({ items, folder }: Listing, path: string, problems: Problem[]) {
  const depth = wrapperDepth(items, problems, folder ? undefined : parse(path).name.normalize());
  const { owners, strays: nobodys } = findOwners(items, depth, problems);
  const strays: LeftFile[] = nobodys.map((item) => ({
    file: fileOf(item),
    why: item.refusal ?? ((say) => say.noStudent),
  }));
  const found: StudentWork[] = [];
  for (const owner of owners) {
    const matched = await matchWork(owner, depth, problems);
    if (folder) await dateByCommits(folder, owner, matched);
    if (matched.isStudent) found.push({ ...matched, student: owner.student });
    else strays.push(...matched.left);
  }
  return { found, strays };
}

function unmatchedOf({ everyone, doubtful }: ClassList, strays: LeftFile[], roster: string, lang: Lang): Unmatched[] {
  const say = intake[lang];
  return [
    ...strays.map(({ file, why }) => ({ file, why: why(say) })),
    ...everyone.flatMap(({ student, left }) =>
      left.map(({ file, why }) => ({ file, why: why(say), student: student.id })),
    ),
    ...[...doubtful].map(([{ line, name, number }, fitting]) => ({
      file: `${roster}:${line}`,
      why: say.doubtfulRow([number, name].filter(Boolean).join(" "), fitting.map(({ id }) => id).join(", ")),
    })),
  ].sort((a, b) => compareNames(a.file, b.file));
}

/**
 * Dates a repository's files by their last commits, because in a clone a file's own time is only that of the cloning.
 */
async function dateByCommits(folder: string, { holdings }: Owner, { files }: Matched): Promise<void> {
  for (const { item } of holdings.filter(({ item }) => item.kind === "repository")) {
    const top = item.path.slice(0, -1).join("/");
    const inside = files.filter(({ file }) => file.startsWith(`${top}/`));
    const inRepository = ({ file, otherFiles = [] }: Omit<FileFacts, "student">): string[] =>
      [file, ...otherFiles].filter((one) => one.startsWith(`${top}/`)).map((one) => one.slice(top.length + 1));
    const times = await commitTimes(join(folder, top), inside.flatMap(inRepository));
    for (const handed of inside)
      handed.modifiedAt = latest(inRepository(handed).map((path) => times.get(path) ?? handed.modifiedAt));
  }
}

function nothingIn(path: string, [first]: LeftFile[]): UsageError {
  const example = first ? ` (${escapeControls(first.file)}: ${first.why(intake.en)})` : "";
  return new UsageError(
    `${path} has no student's work${example}. Expected ${path}/<student>/<problem>.py, or an export of Moodle or Canvas.`,
  );
}
