// When two files count as one, and how they differ.

import type { DiffLine } from "../../findings/wrong-file.ts";
import { encodeBytes, showBytes } from "../../support/bytes.ts";
import { clip } from "../../values/literal.ts";
import type { OutputMatch } from "../../values/output.ts";
import { compareOutput, tidy } from "../../values/output.ts";
import { lineDiff } from "./line-diff.ts";

/** Matches a NUL, or a byte that is not UTF-8. */
const BINARY = /\0|\p{Cs}/u;
const CONTEXT_LINES = 2;
const MOST_DIFF_LINES = 24;
/** The diff is of this many lines from the first that differs, which bounds its time. */
const COMPARED_LINES = 400;
const LINE_ROOM = 160;
const BYTES_IN_ROW = 16;

export function isBinary(text: string): boolean {
  return BINARY.test(text);
}

/** Text is compared as printed lines are, a .json file by its value, and a binary file byte for byte. */
export function compareFile(name: string, expected: string | null, actual: string | null): OutputMatch {
  if (expected === actual) return "same";
  if (expected === null || actual === null || isBinary(expected)) return "different";
  const [wanted, given] = asJson(name, expected, actual) ?? [];
  if (wanted === undefined) return compareOutput(expected, actual);
  return wanted === given ? "same" : "different";
}

/** Whether JSON is expected, and the file holds something else. */
export function isBrokenJson(name: string, expected: string, actual: string): boolean {
  return asJson(name, expected, expected) !== undefined && asJson(name, actual, actual) === undefined;
}

/** The lines that differ, with a few around them. */
export function fileDiff(name: string, expected: string, actual: string): DiffLine[] {
  const toLines = isBinary(expected) ? hexRows : textLines;
  const [wanted = [], given = []] = (asJson(name, expected, actual) ?? [expected, actual]).map(toLines);
  const firstUnlike = wanted.findIndex((line, index) => line !== given[index]);
  const start = Math.max(0, (firstUnlike < 0 ? wanted.length : firstUnlike) - CONTEXT_LINES);
  const end = start + COMPARED_LINES;
  const lines = lineDiff(wanted.slice(start, end), given.slice(start, end));
  const goesOn = Math.max(wanted.length, given.length) > end;
  return withGaps(lines, start > 0, goesOn).map((line) => ({ ...line, text: showBytes(clip(line.text, LINE_ROOM)) }));
}

/** Keeps the first changes with their surroundings, and puts a gap wherever lines are left out. */
function withGaps(lines: DiffLine[], startsLate: boolean, goesOn: boolean): DiffLine[] {
  const gap: DiffLine = { side: "gap", text: "" };
  const isNearChange = (at: number): boolean =>
    lines.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).some(({ side }) => side !== "both");
  // A long stretch of one side is cut, so that it leaves room for the other.
  const isDeepInStretch = (at: number): boolean =>
    at >= MOST_DIFF_LINES / 3 &&
    lines.slice(at - MOST_DIFF_LINES / 3, at).every(({ side }) => side === lines[at]?.side);
  const marked = lines.map((line, at) =>
    isNearChange(at) && (line.side === "both" || !isDeepInStretch(at)) ? line : gap,
  );
  const all = [...(startsLate ? [gap] : []), ...marked, ...(goesOn ? [gap] : [])].filter(
    (line, at, whole) => line !== gap || whole[at - 1] !== gap,
  );
  return all.length > MOST_DIFF_LINES
    ? [...all.slice(0, MOST_DIFF_LINES).filter((line, at) => line !== gap || at < MOST_DIFF_LINES - 1), gap]
    : all;
}

function textLines(text: string): string[] {
  const tidied = tidy(text).normalize();
  return tidied === "" ? [] : tidied.split("\n");
}

/** A binary file's bytes in hexadecimal, some on each row. */
export function hexRows(text: string): string[] {
  const bytes = encodeBytes(text);
  return Array.from({ length: Math.ceil(bytes.length / BYTES_IN_ROW) }, (_, row) =>
    bytes.toString("hex", row * BYTES_IN_ROW, (row + 1) * BYTES_IN_ROW).replace(/..(?!$)/g, "$& "),
  );
}

/** Both texts in one layout, with keys in order. Undefined unless the file is a .json and both are valid. */
function asJson(name: string, expected: string, actual: string): [string, string] | undefined {
  if (!/\.json$/i.test(name)) return undefined;
  const inOrder = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const relaid = (text: string): string => JSON.stringify(JSON.parse(tidy(text)), inOrder, 1);
  try {
    return [relaid(expected), relaid(actual)];
  } catch {
    return undefined;
  }
}
