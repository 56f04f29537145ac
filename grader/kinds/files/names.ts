// Which names a run's files may have.

import { posix } from "node:path";
import { allowedLanguages, languageOfFile } from "../../languages/languages.ts";
import { type Place, type Problem, ProblemError } from "../../problem/problem.ts";

const LONGEST_NAME_BYTES = 200;
/** Matches what some system does not allow in a name. */
const UNSAFE_CHARACTER = /[\p{C}\\:*?"<>|]/u;

/** Matches the names that builds give to what they make. */
const BUILT = /^(main|juiz[-_.].*)(\/|$)|\.(class|jar|pyc)$/;

/** Gives the name back, unless it could lead out of the run's folder or cannot be a file's. */
export function checkedName(name: string, place: Place): string {
  const isInside = name.split("/").every((part) => !["", ".", ".."].includes(part));
  if (isInside && !UNSAFE_CHARACTER.test(name) && Buffer.byteLength(name) <= LONGEST_NAME_BYTES) return name;
  const found = JSON.stringify(name.slice(0, 80));
  throw new ProblemError(
    place,
    `expected the name of a file in the run's own folder, found ${found}. Write it like marks.txt or data/marks.txt.`,
  );
}

/** Refuses the names of one run's files if one would take the place of code, or if they cannot be in one folder. */
export function refuseCollisions(names: string[], problem: Problem, place: Place): void {
  const others = [...names, ...problem.provided.map(({ name }) => name)];
  for (const name of names) {
    const language = takenBy(name, problem);
    if (language)
      throw new ProblemError(
        place,
        `the file ${name} could take the place of part of a program in ${language}. Rename it, such as to ${posix.basename(name)}.txt.`,
      );
    const rival = others.find((other) => other !== name && clash(name.toLowerCase(), other.toLowerCase()));
    if (rival) throw new ProblemError(place, `${name} and ${rival} cannot be in one folder. Rename one.`);
  }
}

/** The name of a language in which a source, or what a build makes, may have this path. */
function takenBy(name: string, problem: Problem): string | undefined {
  return allowedLanguages(problem).find(
    ({ id, headerExtensions = [] }) =>
      languageOfFile(name, problem)?.id === id || headerExtensions.includes(posix.extname(name)) || BUILT.test(name),
  )?.name;
}

function clash(first: string, second: string): boolean {
  return first === second || first.startsWith(`${second}/`) || second.startsWith(`${first}/`);
}
