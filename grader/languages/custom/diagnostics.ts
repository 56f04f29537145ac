import { posix } from "node:path";
import type { Location } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";

const LINE_ROOM = 500;
/** The usual ways to give a line after a file's name: main.pas(3,1), main.c:3:1 and main.pl line 3. */
const LINE_NUMBER = /^(?:[(:]|"?,? line )([1-9]\d*)/;
/** Free Pascal ends with this line, which is its only error when a flag has made a warning fatal. */
const SUMMARY = /There were \d+ errors compiling/;

/** The first error in what an unknown compiler said. `names` gives, for each path in its folder, the source's name. */
export function firstError(said: string, names: Map<string, string>): SyntaxFault {
  const lines = said.split("\n").map((line) => line.trim());
  const spellings = spellingsOf(names);
  const isError = (text: string): boolean => /\b(error|fatal)\b/i.test(text);
  const placed = lines.filter((text) => placeIn(text, spellings) && !SUMMARY.test(text));
  const chosen =
    placed.find(isError) ??
    placed.find((text) => /\bwarning\b/i.test(text)) ??
    placed[0] ??
    lines.find(isError) ??
    said.trim();
  // Some compilers, such as GHC, put the cause on the next line.
  const cause = chosen.endsWith(":") ? lines[lines.indexOf(chosen) + 1] : undefined;
  const message = cause ? `${chosen} ${cause}` : chosen;
  return { ...placeIn(chosen, spellings), message: message.slice(0, LINE_ROOM), output: "" };
}

/** Whole paths, the longest first, and then their last parts, which are all that some compilers print. */
function spellingsOf(names: Map<string, string>): [written: string, file: string][] {
  const whole = [...names].sort(([one], [other]) => other.length - one.length);
  return [...whole, ...whole.map(([path, file]): [string, string] => [posix.basename(path), file])];
}

/** Of the places that a line names, the first. */
function placeIn(text: string, spellings: [written: string, file: string][]): Location | undefined {
  const places = spellings.flatMap(([written, file]) => {
    const start = text.indexOf(written);
    const end = start + written.length;
    const line = start < 0 || /\w/.test(text[start - 1] ?? "") ? undefined : LINE_NUMBER.exec(text.slice(end))?.[1];
    return line ? { end, place: { file, line: Number(line) } } : [];
  });
  return places.sort((one, other) => one.end - other.end)[0]?.place;
}
