import { readdirSync, statSync } from "node:fs";
import type { ProblemFiles } from "../../problem/files.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import type { Input } from "../../problem/task.ts";

const FOLDER = "cases";
/** What editors and file managers leave behind, and notes. */
const IGNORED = /^\.|~$|^(thumbs\.db|desktop\.ini|__macosx|readme(\.txt)?)$|\.md$/i;
const MAX_TOTAL_MEGABYTES = 512;

/** The files of one case. */
export interface CaseFiles {
  /** By their endings. */
  paths: { in: string } & Record<string, string | undefined>;
  args: string[];
}

/** The cases in cases/, in natural order. Each is a NAME.in, with any NAME.args and any files with these other endings. */
export function caseFiles<Of extends Input>(
  files: ProblemFiles,
  others: string[],
  read: (one: CaseFiles) => Pick<Case<Of>, "input" | "stated">,
): Case<Of>[] {
  const paths = new Set(files.has(FOLDER) ? filesUnder(files, FOLDER) : []);
  for (const path of paths) checkName(files, path, paths, ["in", ...others]);
  checkSize(files, [...paths]);
  const stems = [...paths].filter((path) => path.endsWith(".in")).map((path) => path.slice(0, -".in".length));
  return stems.sort(new Intl.Collator("en", { numeric: true }).compare).map((stem) => {
    const present = others.map((ending) => [ending, `${stem}.${ending}`]).filter(([, path = ""]) => paths.has(path));
    const args = paths.has(`${stem}.args`) ? readArgs(files, `${stem}.args`) : [];
    return {
      name: stem.slice(FOLDER.length + 1).normalize(),
      example: false,
      points: 1,
      ...read({ paths: { ...Object.fromEntries(present), in: `${stem}.in` }, args }),
      place: { file: files.path(`${stem}.in`) },
    };
  });
}

function filesUnder(files: ProblemFiles, folder: string): string[] {
  if (!statSync(files.path(folder)).isDirectory())
    throw new ProblemError({ file: files.path(folder) }, "expected a folder, found a file. Rename it.");
  return readdirSync(files.path(folder), { withFileTypes: true })
    .filter(({ name }) => !IGNORED.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(files, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

/** Refuses a file that belongs to no case. Passed over in silence, it would be a case that nobody is graded on. */
function checkName(files: ProblemFiles, path: string, paths: Set<string>, endings: string[]): void {
  const place = { file: files.path(path) };
  const [, stem, ending = ""] = /^(.+)\.(\w+)$/.exec(path) ?? [];
  if (![...endings, "args"].includes(ending))
    throw new ProblemError(
      place,
      `expected a name that ends in .${endings.join(", .")} or .args. Rename it, or move it out.`,
    );
  if (!paths.has(`${stem}.in`))
    throw new ProblemError(place, `there is no ${stem}.in to go with it. Add one, even if empty, or mend the name.`);
}

function checkSize(files: ProblemFiles, paths: string[]): void {
  const bytes = paths.reduce(
    (sum, path) => sum + (statSync(files.path(path), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  if (bytes <= MAX_TOTAL_MEGABYTES * 2 ** 20) return;
  const cause = `the cases are over the limit of ${MAX_TOTAL_MEGABYTES} MB in all. Remove some.`;
  throw new ProblemError({ file: files.path(FOLDER) }, cause);
}

/** Words between white space, where quotes hold a word together. Nothing is expanded. */
function readArgs(files: ProblemFiles, path: string): string[] {
  const text = files.text(path);
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["'\0]/.test(text.replace(quoted, "")) || text.includes("\0"))
    throw new ProblemError({ file: files.path(path) }, "expected words, found an open quote or a NUL. Mend it.");
  return (text.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(quoted, "$1$2"));
}
