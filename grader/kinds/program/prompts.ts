import { type Comparison, compareOutput } from "../../values/output.ts";

const ARGUMENT = /\b(?:input|question|prompt)\(\s*f?(["'`])(.{1,200}?)\1/g;
/** A text that is printed just before something is read. */
const BEFORE_READING =
  /(["'`])([^"'`\n]{1,200})\1(?=[^"'`]{0,100}?(?:scanf|gets|getchar|getline|cin\b|\.next|read(?:_?l|\()|input\())/gi;
const QUESTION = /[:?>] ?(\\n)?$/;
const WORDS = /\p{L}{3}/u;
const PLACEHOLDER = /\$?\{[^}]*\}|%[dsi]/;
// The patterns come from a student's file, so the work that they can cause is kept small.
const MAX_PROMPTS = 10;
const MAX_PLACEHOLDERS = 2;
const MAX_PRINTED = 20_000;

/** The first prompt that was printed, if the output is right once the prompts in the source are taken out of it. */
export function strayPrompt(source: string, expected: string, printed: string, rules?: Comparison): string | undefined {
  if (printed.length > MAX_PRINTED) return undefined;
  const textsOf = (pattern: RegExp): string[] => [...source.matchAll(pattern)].map(([, , text = ""]) => text);
  const asked = textsOf(ARGUMENT);
  const before = textsOf(BEFORE_READING);
  const among = (texts: string[]): string | undefined => promptAmong([...asked, ...texts], expected, printed, rules);
  // A text that does not end like a question may be part of the answer, so it is tried last.
  return among(before.filter((text) => QUESTION.test(text))) ?? among(before.filter((text) => WORDS.test(text)));
}

function promptAmong(texts: string[], expected: string, printed: string, rules?: Comparison): string | undefined {
  const longestFirst = [...new Set(texts)].slice(0, MAX_PROMPTS).sort((a, b) => b.length - a.length);
  const patterns = longestFirst.flatMap(patternOf);
  if (patterns.length === 0) return undefined;
  const prompts = new RegExp(patterns.join("|"), "g");
  const first = printed.match(prompts)?.[0].trim();
  return first && compareOutput(expected, printed.replace(prompts, ""), rules) !== "different" ? first : undefined;
}

function patternOf(literal: string): string[] {
  const parts = literal.replaceAll("\\n", "\n").replaceAll("\\t", "\t").split(PLACEHOLDER);
  if (parts.length > MAX_PLACEHOLDERS + 1 || parts.join("").trim() === "") return [];
  return [parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(".{1,12}?")];
}
