import { SourceMap } from "node:module";
import type { Location } from "../sources.ts";
import type { DriverRequest } from "./runner/driver.ts";
import type { Linked } from "./runner/modules.ts";

/** JavaScript that runs as the body of a CommonJS function. */
export interface Compiled {
  code: string;
  /** It uses top-level `await`. */
  awaits?: boolean;
  /** The other files that it may require. */
  linked?: Linked;
  /** The problem's main, which runs in place of the file's own. */
  driver?: DriverRequest;
  /** The place in the sources for a position that the runner reports; both count from 1. */
  locate(line: number, column: number, unit?: string): Location | undefined;
}

/** `nameOf` gives the source's name for a path in the map, or undefined if it is not among the sources. */
export function lineFinder(sourceMap: string, nameOf: (path: string) => string | undefined): Compiled["locate"] {
  let parsed: SourceMap | undefined;
  return (line, column) => {
    parsed ??= new SourceMap(JSON.parse(sourceMap));
    const entry = parsed.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry)) return undefined;
    const file = nameOf(entry.originalSource);
    return file === undefined ? undefined : { file, line: entry.originalLine + 1 };
  };
}
