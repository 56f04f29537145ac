export type OutputMatch = "same" | "presentation" | "different";

interface Tolerance {
  absolute: number;
  relative: number;
}

/** When two outputs count as one. */
export interface Comparison {
  /** `lines` forgives line ends, a BOM and trailing white space; `tokens` any spacing; `exact` nothing. */
  compare: "lines" | "tokens" | "exact";
  ignore: "case"[];
  /** For tokens that are numbers. Either is enough. */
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

export function compareOutput(expected: string, actual: string, rules = DEFAULT_COMPARISON): OutputMatch {
  if (!firstDifference(expected, actual, rules)) return "same";
  return rules.presentation.covers.length > 0 && !differenceOfSubstance(expected, actual, rules)
    ? "presentation"
    : "different";
}

/** The first difference that is more than a Presentation Error. */
function differenceOfSubstance(expected: string, actual: string, rules: Comparison): [Spot, Spot] | undefined {
  const { covers } = rules.presentation;
  const ignore = covers.includes("case") ? ["case" as const] : rules.ignore;
  if (!covers.includes("spacing")) return firstDifference(expected, actual, { ...rules, ignore });
  const plain = (text: string): string => text.replace(/[^\S\t-\r ]/g, " ");
  return firstDifference(plain(expected), plain(actual), { ...rules, compare: "tokens", ignore });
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
    const [first, second] = [pieceAt(wanted), pieceAt(given)];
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
  return compare === "lines" ? tidy(text) : text.replace(/^\ufeff/, "");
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

function isNear(expected: number, actual: number, { absolute, relative }: Tolerance): boolean {
  const margin = Math.max(absolute, relative * Math.abs(expected));
  // 2.68 is within 0.01 of 2.67, though in binary their difference comes out a little larger.
  const rounding = Math.min(2 * Number.EPSILON * (Math.abs(expected) + margin), margin / 1000);
  return Math.abs(expected - actual) <= margin + rounding;
}
