import { clip } from "../../values/literal.ts";
import { allFiles, type Location, quotableFiles } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { type Layout, sourceAt } from "./layout.ts";

const MOST_LINES = 20;
const LINE_ROOM = 240;
const LONGEST_READ = 2000;
const TOO_LARGE = /^\S+: (internal compiler|fatal) error: .*File size limit exceeded/m;
/** A line of source that the compiler quotes, or the marks under it. */
const QUOTED = /^ *(\d*|\+\+\+) \|/;
const ERROR = /^(?!collect2)\S.*?\b(error|Error): /;
/** What follows the first error and its notes. The rest are often its echoes, and go when it is mended. */
const NEXT_COMPLAINT = /^\S.*?\b(error|warning): |^\S+: (In (\w+ )*function|At (top level|global scope))|^cc1/;
/** GCC says these of a statement that it has misread, before it says what it could not read. */
const EARLY_ECHO = /no effect \[-Werror|ISO C forbids nested functions/;
const NEAR_LINES = 3;
/** It says these of a function that a brace too many has ended, before it meets the statements left outside. */
const OF_EARLY_END = /\[-Werror=(unused-(but-set-)?(variable|parameter)|return-type)/;

type Placer = (line?: string) => Location | undefined;

/** The first error in what the compiler or the linker said. `toolchain` has the folders of the system's headers. */
export function firstError(said: string, layout: Layout, toolchain: string[]): SyntaxFault {
  if (TOO_LARGE.test(said)) return { message: "", cause: "large-values" };
  const lines = said.split("\n").map((line) => line.slice(0, LONGEST_READ));
  const placeOf = placer(layout, toolchain);
  const at = indexOfFirstError(lines, placeOf);
  const ofLinker = at < 0 ? linkerError(lines, placeOf) : undefined;
  if (ofLinker) return ofLinker;
  // An error inside a library's template is placed at the last line of the sources that was named before it.
  const cause = lines
    .slice(0, Math.max(at, 0) + 1)
    .findLastIndex((line) => /^(\S| +from )/.test(line) && placeOf(line));
  const next = at < 0 ? -1 : lines.findIndex((line, index) => index > at && NEXT_COMPLAINT.test(line));
  const own = lines.slice(Math.max(cause, at - MOST_LINES / 2, 0), next < 0 ? undefined : next);
  const shown = withoutHiddenCode(own, layout, placeOf)
    .map(withoutPaths)
    .filter((line) => !/juiz|^compilation terminated|^$/.test(line));
  return {
    ...placeOf(lines[cause]),
    message: clip(withoutPaths(lines[at] ?? lines[0] ?? "").replace(/^.*?\b(error|Error): /, ""), LINE_ROOM),
    output: [
      ...shown.slice(0, MOST_LINES).map((line) => clip(line, LINE_ROOM)),
      ...(shown.length > MOST_LINES ? ["⋮"] : []),
    ].join("\n"),
  };
}

/** An echo that comes first gives way to the error that causes it. */
function indexOfFirstError(lines: string[], placeOf: Placer): number {
  const errors = lines.flatMap((line, index) => (ERROR.test(line) ? index : []));
  const afterEarlyEnd = errors.find((index) => !OF_EARLY_END.test(lines[index] ?? ""));
  if (afterEarlyEnd !== undefined && lines[afterEarlyEnd]?.includes("error: expected identifier or '('"))
    return afterEarlyEnd;
  const [first = -1, second = -1] = errors;
  const [echo = "", cause = ""] = [lines[first], lines[second]];
  const distance = (placeOf(cause)?.line ?? 0) - (placeOf(echo)?.line ?? 0);
  const isEcho = EARLY_ECHO.test(echo) && cause.includes("error: expected ") && distance >= 0;
  return isEcho && distance <= (echo.includes("nested") ? NEAR_LINES : 0) ? second : first;
}

function linkerError(lines: string[], placeOf: Placer): SyntaxFault | undefined {
  const first = (pattern: RegExp): RegExpExecArray | undefined =>
    lines.map((line) => (QUOTED.test(line) ? null : pattern.exec(line))).find(Boolean) ?? undefined;
  if (first(/undefined reference to [`']main'$/)) return { message: "main", cause: "no-main" };
  const missing = first(/undefined reference to [`'](.*)'$/);
  if (missing) return { ...placeOf(missing.input), message: clip(missing[1] ?? "", LINE_ROOM), cause: "undefined" };
  const twice = first(/multiple definition of [`'][^']*'/);
  if (twice) return { ...placeOf(twice.input), message: clip(twice[0], LINE_ROOM), output: "" };
  return first(/relocation truncated to fit/) && { message: "", cause: "large-globals" };
}

/** Finds the first place in the sources that a line of the compiler's names. */
function placer(layout: Layout, toolchain: string[]): Placer {
  return (said = "") => {
    for (const part of said.split(/: |^(?:In file included| +) from |\.o:(?=\/)/)) {
      const [, path, line] = /^(.+?):(\d+)/.exec(part) ?? [];
      const file = path && sourceAt(layout, path, toolchain);
      if (file && Number(line) > 0) return { file, line: Number(line) };
    }
    return undefined;
  };
}

/** Drops what the compiler quotes from the problem's files, where a student's are built with them. */
function withoutHiddenCode(lines: string[], { sources }: Layout, placeOf: Placer): string[] {
  const quotable = quotableFiles(sources);
  const hidden = allFiles(sources).flatMap((file) => (quotable.includes(file) ? [] : file.name));
  if (hidden.length === 0) return lines;
  let isHidden = false;
  return lines.filter((line) => {
    if (QUOTED.test(line)) return !isHidden;
    isHidden = hidden.includes(placeOf(line)?.file ?? "");
    return true;
  });
}

/** Keeps only the last part of each absolute path, in the compiler's own lines. */
function withoutPaths(line: string): string {
  return QUOTED.test(line) ? line : line.replace(/(?<=^|\s)\/[^\s:]*\/(?=[^\s/:]+:)/g, "");
}
