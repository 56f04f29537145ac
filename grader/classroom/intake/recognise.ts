// Which problem a file is for, by its name and by what it defines.

import type { Language } from "../../languages/language.ts";
import type { Problem } from "../../problem/problem.ts";
import { camelCase, topLevelSignatures } from "../../problem/signature.ts";
import { fold } from "./names.ts";

const EXTENSIONS = /(\.[a-z][a-z0-9+]{0,5})+$/i;
const COPY_MARK = /(?:\s*\((\d+)\)|[-_ ]v?(\d+)|[-_ ]+(?:copy|c[oó]pia))$/i;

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

/** How many of the problem's functions the text seems to define. */
export function functionsDefined(text: string, language: Language, { needs }: Problem): number {
  const isDefined = (spelling: string): boolean => text.includes(spelling) && language.defines(text, spelling);
  return topLevelSignatures(needs).filter(({ name }) => [name, camelCase(name)].some(isDefined)).length;
}
