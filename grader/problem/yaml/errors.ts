import type { YAMLError } from "yaml";
import { type Place, ProblemError } from "../problem.ts";

export const QUOTE_ADVICE = 'Put text that starts with a symbol such as # or @ in quotes, like "#.#" or "@.@".';
export const NO_BREAK_ADVICE =
  "This line has a no-break space, as text copied from a web page may. Type a plain space.";

/** Words the library's error for an instructor, with advice that fits the faulty line and the one above. */
export function syntaxError(place: Place, source: string, error: YAMLError): ProblemError {
  const lineStart = (before: number): number => (before > 0 ? source.lastIndexOf("\n", before - 1) + 1 : 0);
  const lineEnd = source.indexOf("\n", error.pos[0]);
  const nearby = source.slice(lineStart(lineStart(error.pos[0]) - 1), lineEnd < 0 ? undefined : lineEnd);
  return new ProblemError(place, `not valid YAML: ${error.message}. ${advice(error, nearby)}`);
}

function advice({ code }: YAMLError, nearby: string): string {
  if (code === "TAB_AS_INDENT" || /^ *\t/m.test(nearby)) return "Indent with spaces, not tabs.";
  if (/^```/m.test(nearby)) return "Remove the lines of ``` around the text.";
  if (nearby.includes("\u00a0")) return NO_BREAK_ADVICE;
  if (/(^|[-:] |[[,])\s*[#@*&!%`]/m.test(nearby)) return QUOTE_ADVICE;
  if (code === "BLOCK_AS_IMPLICIT_KEY") return "Put text that holds a colon in quotes, and check the indentation.";
  return "Check the indentation, quotes and brackets here.";
}
