import type { Tracing } from "../trace.ts";

const HEADER = /^\s*(if|elif|while|for)\b[^#]*:\s*(#.*)?$/;
/** These make no step, so the first step of a block may lie past them. */
const IDLE = /^\s*(#|$|global\b|nonlocal\b)/;

/** A header that stands on one line led into its block if the next line to run is indented under it. */
export const tracing: Tracing = {
  decision(lines, line, nextLine) {
    const header = lines[line - 1] ?? "";
    const keyword = HEADER.exec(header)?.[1];
    if (!keyword || nextLine === line) return undefined;
    const isInBlock = (text: string): boolean => IDLE.test(text) || text.search(/\S/) > header.search(/\S/);
    const hasEntered = nextLine > line && lines.slice(line, nextLine).every(isInBlock);
    if (keyword === "for") return hasEntered ? undefined : "done";
    return hasEntered ? "true" : "false";
  },
};
