// What the name of a handed-in file says about it.
import { posix } from "node:path";
import type { Problem } from "../../problem/problem.ts";

const LEFTOVER_FOLDER =
  /^(out|bin|obj|build|target|dist|debug|release|env|cmake-build-.*|tmc|docs?|html|javadoc|htmlcov|coverage|old|backups?|bak|antigos?)$/i;
const TEST_FILE = /(^|[-_. ])(test(e?s?|ing|er)|spec|check|demo|bench|scratch|conftest|setup)\d*([-_. ]|$)/;
const EXTENSIONS = /(\.[a-z][a-z0-9+]{0,5})+$/i;
const COPY_MARK = /(?:\s*\((\d+)\)|[-_ ]v?(\d+)|[-_ ]+(?:copy|c[oó]pia))$/i;
const LONGEST_NAME = 80;
const MOST_FOLDERS = 20;

/** Whether a path goes through a folder where IDEs put what they generate, or students their drafts. */
export function isLeftover(path: string): boolean {
  return path
    .split("/")
    .slice(0, -1)
    .some((folder) => LEFTOVER_FOLDER.test(folder));
}

/** Whether a path seems to be that of a student's own test, such as `tests/a.py` or `CalcTest.java`. */
export function isTest(path: string): boolean {
  const words = path.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return TEST_FILE.test(posix.parse(words).name) || /(^|\/)teste?s?\//.test(words);
}

/** A pack has the prelude beside the starter, which imports it. The judge loads the problem's own. */
export function isCopyOfPrelude(path: string, { preludes }: Problem): boolean {
  const { name, ext } = posix.parse(path);
  return name === "prelude" && ext in preludes;
}

/** Whether a path that a student gave leads out of the folder that they handed in. */
export function leadsOutside(path: string): boolean {
  return /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i.test(path);
}

export function isMain(path: string): boolean {
  return /^(main|__main__)\./i.test(posix.basename(path));
}

/** For a path that looks like a copy, such as `a (2).c`, the path of its original. */
export function originalOf(path: string): string | undefined {
  const { dir, name, ext } = posix.parse(path);
  const mark = COPY_MARK.exec(name);
  return mark?.index ? posix.join(dir, name.slice(0, mark.index) + ext) : undefined;
}

/** A path that stays inside its folder, and that every file system and compiler takes. */
export function safePath(filename: string): string {
  const parts = filename
    .normalize()
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .map((part) => [...part.replace(/[\p{Cc}\p{Cs}":]/gu, "_")].slice(-LONGEST_NAME).join(""));
  return parts.slice(-MOST_FOLDERS).join("/") || "_";
}

/** Only the letters and digits, with no case and no accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** The problem that a file or a folder is named for, and the number of the copy, as in `a (2).py`. */
export function namedProblem(name: string, problems: Problem[]): { problem: Problem; copy: number } | undefined {
  const stems = [name.replace(/\.[^.]*$/, ""), name.replace(EXTENSIONS, "")];
  for (let stem of stems) {
    // The whole name goes first, because sum-2 may be a problem of its own.
    for (let copy = 0; ; ) {
      const problem = problemCalled(stem, problems);
      if (problem) return { problem, copy };
      const mark = COPY_MARK.exec(stem);
      if (!mark) break;
      copy ||= Number(mark[1] ?? mark[2] ?? 0);
      stem = stem.slice(0, mark.index);
    }
  }
  return undefined;
}

function problemCalled(stem: string, problems: Problem[]): Problem | undefined {
  // `ex1 (1)` is a copy of ex1, and `ex1-1` too: neither is ex11.
  if (/\(\d+\)$/.test(stem)) return undefined;
  const key = (name: string) =>
    name
      .split(/(?<=\d)[-_. ]+(?=\d)/)
      .map(fold)
      .join("-");
  return problems.find(({ id }) => id === stem) ?? problems.find(({ id }) => key(id) === key(stem));
}
