import type { Difference, FailedCall } from "../../findings/failed-call.ts";
import type { ProgramInput } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { clip } from "../../values/literal.ts";
import { type Comparison, firstDifference, pieceAt, type Spot } from "../../values/output.ts";
import type { AssessedRun } from "../kind.ts";
import { runText } from "./lines.ts";

/** A result keeps this much of each text, however large the case is. */
const TEXT_ROOM = 20_000;
const STDERR_ROOM = 2000;
const AROUND = 40;

/** A whole program's run that went wrong. */
export function failedRun({ input, expected, observation, finding }: AssessedRun<ProgramInput>): FailedCall {
  const { text, args } = input;
  const { printed, stderr } = observation;
  const { name, comparison } = input.task;
  const wanted = expected.prints ?? "";
  const kept = (whole: string): string => showBytes(clip(whole, TEXT_ROOM));
  const isCompared = ["output", "presentation", "prompt"].includes(finding.kind);
  return {
    call: name,
    args: { input: kept(text), args },
    expected: { prints: kept(wanted) },
    actual: { prints: kept(printed) },
    finding,
    code: { call: runText(input), summarised: text.length > TEXT_ROOM, previous: [], expected: {}, actual: {} },
    drawings: [],
    run: {
      stderr: stderr ? showBytes(stderr.slice(-STDERR_ROOM)) : undefined,
      difference: isCompared ? difference(wanted, printed, comparison) : undefined,
    },
  };
}

function difference(expected: string, actual: string, rules: Comparison): Difference | undefined {
  const spots = firstDifference(expected, actual, rules);
  if (!spots) return undefined;
  // Where one text has only more lines, the difference is the next of them.
  const pieces = spots.map(pieceAt);
  if (rules.compare === "lines" && pieces.includes("") && pieces.includes("\n")) for (const spot of spots) spot.at++;
  const [wanted, given] = spots.map((spot) => excerpt(spot, rules));
  return { line: lineOf(spots[1]), expected: wanted, actual: given };
}

function lineOf({ text, at }: Spot): number {
  let line = at > text.length && text !== "" ? 2 : 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

/** The line around the spot, or the token there if lines do not count. */
function excerpt(spot: Spot, { compare }: Comparison): string | undefined {
  const { text, at } = spot;
  if (compare === "tokens") return showBytes(clip(pieceAt(spot), 2 * AROUND)) || undefined;
  const lineStart = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  if (at > text.length || lineStart === text.length) return undefined;
  const start = Math.max(lineStart, at - AROUND);
  const line = text.slice(start, text.indexOf("\n", at) + 1 || undefined);
  const shown = compare === "exact" || line === "\n" ? line : line.replace(/\n$/, "");
  return showBytes((start > lineStart ? "…" : "") + clip(shown, 2 * AROUND));
}
