import { showBytes } from "../support/bytes.ts";
import { clip, commonStart } from "../values/literal.ts";
import type { Comparison, Spot } from "../values/output.ts";
import { firstDifference, pieceAt } from "../values/output.ts";
import type { Difference } from "./failed-call.ts";

const AROUND = 40;

/** Where two outputs first differ under these rules, with the text on either side. */
export function outputDifference(expected: string, actual: string, rules: Comparison): Difference | undefined {
  const spots = firstDifference(expected, actual, rules);
  if (!spots) return undefined;
  const [wanted = "", given = ""] = spots.map(pieceAt);
  // Where one text has only more lines, the difference is the next of them.
  const hasMoreLines = rules.compare === "lines" && wanted + given === "\n";
  const shared = hasMoreLines ? 1 : commonStart(wanted, given);
  const [right, wrong] = spots.map(({ text, at }) => ({ text, at: at + shared, tokenAt: at })) as [Mismatch, Mismatch];
  return {
    line: lineOf(wrong),
    column: columnOf(wrong),
    expected: excerpt(right, rules),
    actual: excerpt(wrong, rules),
  };
}

/** The first character that differs, in the token that starts at `tokenAt`. */
interface Mismatch extends Spot {
  tokenAt: number;
}

function lineOf({ text, at }: Spot): number {
  let line = at > text.length && text !== "" ? 2 : 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

function lineStartOf({ text, at }: Spot): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

function columnOf(spot: Spot): number {
  return spot.at > spot.text.length ? 1 : [...spot.text.slice(lineStartOf(spot), spot.at)].length + 1;
}

/** The line around the mismatch, or the token there if lines do not count. Undefined if the text has ended. */
function excerpt(mismatch: Mismatch, { compare }: Comparison): string | undefined {
  const { text, at, tokenAt } = mismatch;
  const from = compare === "tokens" ? tokenAt : lineStartOf(mismatch);
  if (at > text.length || from === text.length) return undefined;
  const to =
    compare === "tokens" ? tokenAt + pieceAt({ text, at: tokenAt }).length : text.indexOf("\n", at) + 1 || text.length;
  const start = Math.max(from, at - AROUND);
  const part = text.slice(start, to);
  const shown = compare === "exact" || part === "\n" ? part : part.replace(/\n$/, "");
  return showBytes((start > from ? "…" : "") + clip(shown, 2 * AROUND));
}
