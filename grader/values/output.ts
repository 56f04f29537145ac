import type { Tolerance } from "./tolerance.ts";
import { isNear } from "./tolerance.ts";

export type OutputMatch = "same" | "presentation" | "different";

/** When two outputs count as one. */
export interface Comparison {
  /** `lines` forgives line ends, a BOM and trailing white space; `tokens` any spacing; `exact` nothing. Only `exact` tells `é` from `e` with a combining accent. */
  compare: "lines" | "tokens" | "exact";
  ignore: "case"[];
  /** How far off a token that is a number may be. */
  tolerance?: Tolerance;
  /** `earns` is a share of the points, from 0 to 1. */
  presentation: { covers: ("spacing" | "case")[]; earns: number };
}

export const DEFAULT_COMPARISON: Comparison = {
  compare: "lines",
  ignore: [],
  presentation: { covers: ["spacing", "case"], earns: 0 },
};

/** A text as it was compared, and where in it the first token or space that differs begins. */
export interface Spot {
  text: string;
  at: number;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Matches a number, a word, or any other one sign. A minus after a number is a subtraction, and no part of the next. */
const PART = /(?:(?<![\d)])[+-])?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][+-]?\d+)?|[\p{L}\p{M}]+|\S/gu;

export function compareOutput(expected: string, actual: string, rules = DEFAULT_COMPARISON): OutputMatch {
  if (!firstDifference(expected, actual, rules)) return "same";
  return differsInFormAlone(expected, actual, rules) ? "presentation" : "different";
}

/** Whether two outputs differ by no more than a Presentation Error. */
function differsInFormAlone(expected: string, actual: string, rules: Comparison): boolean {
  const { covers } = rules.presentation;
  const lenient = { ...rules, ignore: covers.includes("case") ? ["case" as const] : rules.ignore };
  if (!covers.includes("spacing")) return covers.length > 0 && !firstDifference(expected, actual, lenient);
  const [wanted = "", given = ""] = [expected, actual].map((text) => text.replace(/[^\S\t-\r ]/g, " ").normalize());
  return !firstDifference(wanted, given, { ...lenient, compare: "tokens" }) || haveSameParts(wanted, given, lenient);
}

/**
 * Whether two texts have the same words, numbers and signs, whatever the spaces between those. `Sum:7` has the parts of
 * `Sum: 7`, but `12` lacks those of `1 2`, and `ab` those of `a b`.
 */
function haveSameParts(expected: string, actual: string, rules: Comparison): boolean {
  const given = actual.matchAll(PART);
  for (const { 0: wanted, index } of expected.matchAll(PART)) {
    const part = given.next().value?.[0] ?? "";
    // The tolerance is only for a number that stands alone, and not for the digits of a name or a code.
    const standsAlone =
      (index === 0 || isSpace(expected, index - 1)) && pieceAt({ text: expected, at: index }) === wanted;
    if (wanted !== part && !isAlike(wanted, part, standsAlone ? rules : { ...rules, tolerance: undefined }))
      return false;
  }
  return given.next().done === true;
}

export function firstDifference(expected: string, actual: string, rules: Comparison): [Spot, Spot] | undefined {
  if (expected === actual) return undefined;
  const [wanted, given] = [expected, actual].map((text) => ({ text: prepared(text, rules), at: 0 })) as [Spot, Spot];
  if (wanted.text === given.text) return undefined;
  for (;;) {
    if (rules.compare === "tokens") {
      while (isSpace(wanted.text, wanted.at)) wanted.at++;
      while (isSpace(given.text, given.at)) given.at++;
    }
    const first = pieceAt(wanted);
    const second = pieceAt(given);
    if (first !== second && !isAlike(first, second, rules)) return [wanted, given];
    if (first === "") return undefined;
    wanted.at += first.length;
    given.at += second.length;
  }
}

export function tidy(text: string): string {
  // Looking behind makes each run of spaces be tried once, so a long one costs no more than its length.
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/(?<![^\S\n])[^\S\n]+(?=\n)/g, "")
    .trimEnd();
}

function prepared(text: string, { compare }: Comparison): string {
  if (compare === "exact") return text;
  return (compare === "lines" ? tidy(text) : text.replace(/^\ufeff/, "")).normalize();
}

/** One character of white space, or a whole token. It is empty at the end. */
export function pieceAt({ text, at }: Spot): string {
  let end = at + 1;
  if (!isSpace(text, at)) while (end < text.length && !isSpace(text, end)) end++;
  return text.slice(at, end);
}

function isSpace(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 32 || (code >= 9 && code <= 13);
}

function isAlike(expected: string, actual: string, { ignore, tolerance }: Comparison): boolean {
  if (tolerance && NUMBER.test(expected) && Number.isFinite(Number(expected)))
    return NUMBER.test(actual) && isNear(Number(expected), Number(actual), tolerance);
  return ignore.includes("case") && expected.toLowerCase() === actual.toLowerCase();
}
