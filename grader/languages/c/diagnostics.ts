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

type Placer = (line?: string) => Location | undefined;

/** The first error in what the compiler or the linker said. `toolchain` has the folders of the system's headers. */
export function firstError(said: string, layout: Layout, toolchain: string[]): SyntaxFault {
  if (TOO_LARGE.test(said)) return { message: "", cause: "large-values" };
  const lines = said.split("\n").map((line) => line.slice(0, LONGEST_READ));
  const placeOf = placer(layout, toolchain);
  const at = lines.findIndex((line) => /^(?!collect2)\S.*?\b(error|Error): /.test(line));
  const ofLinker = at < 0 ? linkerError(lines, placeOf) : undefined;
  if (ofLinker) return ofLinker;
  // An error inside a library's template is placed at the last line of the sources that was named before it.
  const cause = lines
    .slice(0, Math.max(at, 0) + 1)
    .findLastIndex((line) => /^(\S| +from )/.test(line) && placeOf(line));
  const shown = withoutHiddenCode(lines.slice(Math.max(cause, at - MOST_LINES / 2, 0)), layout, placeOf)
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
