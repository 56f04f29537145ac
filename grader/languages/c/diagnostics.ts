import { clip } from "../../values/literal.ts";
import type { SyntaxFault } from "../syntax-fault.ts";

const MOST_LINES = 20;
const LINE_ROOM = 240;
const TOO_LARGE = /^\S+: (internal compiler|fatal) error: .*File size limit exceeded/m;

/** The first error in what the compiler or the linker said of the student's `file`. */
export function firstError(said: string, file: string): SyntaxFault {
  if (TOO_LARGE.test(said)) return { message: "", cause: "large-values" };
  const lines = withoutPaths(said).split("\n");
  const inFile = new RegExp(String.raw`(?:^|from |: )${file.replace(".", "\\.")}:(\d+)`);
  const lineIn = (text = ""): number | undefined => Number(inFile.exec(text)?.[1]) || undefined;
  // Source lines that the compiler quotes start with a space.
  const at = lines.findIndex((line) => /^(?!collect2)\S.*?\b(error|Error): /.test(line));
  if (at < 0) {
    const missing = lines.map((line) => /undefined reference to [`'](.*)'$/.exec(line)).find(Boolean);
    if (lines.some((line) => /undefined reference to [`']main'$/.test(line)))
      return { message: "main", cause: "no-main" };
    if (missing) return { message: clip(missing[1] ?? "", LINE_ROOM), line: lineIn(missing.input), cause: "undefined" };
    if (said.includes("relocation truncated to fit")) return { message: "", cause: "large-globals" };
  }
  const error = lines[at] ?? lines[0] ?? "";
  // An error inside a library's template follows the student's line that brought it about.
  const cause = lines.slice(0, Math.max(at, 0) + 1).findLastIndex((line) => /^(\S| +from )/.test(line) && lineIn(line));
  const shown = lines
    .slice(Math.max(cause, at - MOST_LINES / 2, 0))
    .filter((line) => !/juiz|^compilation terminated|^$/.test(line));
  return {
    line: lineIn(lines[cause]),
    message: clip(error.replace(/^.*?\b(error|Error): /, ""), LINE_ROOM),
    output: [
      ...shown.slice(0, MOST_LINES).map((line) => clip(line, LINE_ROOM)),
      ...(shown.length > MOST_LINES ? ["⋮"] : []),
    ].join("\n"),
  };
}

/** Keeps only the last part of each absolute path, in the compiler's own lines. */
function withoutPaths(said: string): string {
  return said.replace(/^(?! *\d* \|).*$/gm, (line) =>
    line.slice(0, 2000).replace(/(?<=^|\s)\/[^\s:]*\/(?=[^\s/:]+:)/g, ""),
  );
}
