import type { Prompts } from "../../languages/prompts.ts";
import { type Comparison, compareOutput } from "../../values/output.ts";

const QUESTION = /[:?>] ?(\\n)?$/;
const WORDS = /\p{L}{3}/u;
const PLACEHOLDER = /\$?\{[^}]*\}|%[dsi]/;
// The patterns come from a student's file, so the work that they can cause is kept small.
const MAX_PROMPTS = 10;
const MAX_PLACEHOLDERS = 2;
const MAX_PRINTED = 20_000;

/** How each prompt was first printed, if the output is right once the prompts are taken out of it. Otherwise none. */
export function strayPrompts(
  { asked, beforeReading }: Prompts,
  expected: string,
  printed: string,
  rules?: Comparison,
): string[] {
  if (printed.length > MAX_PRINTED) return [];
  const among = (shape: RegExp): string[] | undefined =>
    promptsAmong([...asked, ...beforeReading.filter((text) => shape.test(text))], expected, printed, rules);
  // A text that does not end like a question may be part of the answer, so it is tried last.
  return among(QUESTION) ?? among(WORDS) ?? [];
}

function promptsAmong(texts: string[], expected: string, printed: string, rules?: Comparison): string[] | undefined {
  const longestFirst = [...new Set(texts)].slice(0, MAX_PROMPTS).sort((a, b) => b.length - a.length);
  const patterns = longestFirst.flatMap(patternOf);
  if (patterns.length === 0) return undefined;
  const firstPrinted = new Map<string | undefined, string>();
  const prompts = new RegExp(patterns.join("|"), "g");
  for (const { 0: text, groups = {} } of printed.matchAll(prompts)) {
    const prompt = Object.keys(groups).find((name) => groups[name] !== undefined);
    if (!firstPrinted.has(prompt)) firstPrinted.set(prompt, text.trim());
  }
  if (firstPrinted.size === 0 || compareOutput(expected, printed.replace(prompts, ""), rules) === "different")
    return undefined;
  return [...new Set(firstPrinted.values())];
}

/** A named group for a text as it is printed. A placeholder takes the least that fits, and is never tried again. */
function patternOf(literal: string, index: number): string[] {
  const parts = literal.replaceAll("\\n", "\n").replaceAll("\\t", "\t").split(PLACEHOLDER);
  if (parts.length > MAX_PLACEHOLDERS + 1 || parts.join("").trim() === "") return [];
  const [first, ...rest] = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const filled = rest.map((part, at) => `(?=(?<part${index}_${at}>.{1,12}?${part}))\\k<part${index}_${at}>`);
  return [`(?<prompt${index}>${first}${filled.join("")})`];
}
