import { readdirSync, statSync } from "node:fs";
import type { ProblemFiles } from "../../problem/files.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";

const FOLDER = "cases";
const CASE_FILE = /^(.+)\.(in|out|args)$/;
/** What editors and file managers leave behind, and notes. */
const IGNORED = /^\.|~$|^(thumbs\.db|desktop\.ini|__macosx|readme(\.txt)?)$|\.md$/i;
const MAX_TOTAL_MEGABYTES = 512;

/** A whole program's cases/NAME.in, each with its NAME.out and NAME.args, in natural order. */
export function readCaseFiles(files: ProblemFiles, task: ProgramTask): Case<ProgramInput>[] {
  const paths = new Set(files.has(FOLDER) ? filesUnder(files, FOLDER) : []);
  for (const path of paths) checkName(files, path, paths);
  checkSize(files, [...paths]);
  const read = (path: string): string =>
    task.comparison.compare === "exact" ? files.verbatim(path) : files.text(path);
  const stems = [...paths].filter((path) => path.endsWith(".in")).map((path) => path.slice(0, -".in".length));
  return stems.sort(new Intl.Collator("en", { numeric: true }).compare).map((stem) => {
    const args = paths.has(`${stem}.args`) ? readArgs(files, `${stem}.args`) : [];
    return {
      name: stem.slice(FOLDER.length + 1).normalize(),
      example: false,
      points: 1,
      input: { task, text: read(`${stem}.in`), args },
      stated: paths.has(`${stem}.out`) ? { prints: read(`${stem}.out`) } : {},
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
function checkName(files: ProblemFiles, path: string, paths: Set<string>): void {
  const place = { file: files.path(path) };
  const stem = CASE_FILE.exec(path)?.[1];
  if (!stem)
    throw new ProblemError(place, "expected a name that ends in .in, .out or .args. Rename it, or move it out.");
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
