import type { Lexed } from "./lexer.ts";

/** The texts in a program that may be prompts, as they are written between their quotes. */
export interface Prompts {
  /** Given to a function that prints them and then reads, such as Python's `input`. */
  asked: string[];
  /** Followed closely by something that reads. */
  beforeReading: string[];
}

/** How a language reads its input. Both patterns are tried on code without its comments and strings. */
export interface ReadingPatterns {
  /** Matches the end of the code before a text that is asked. */
  asking?: RegExp;
  reading: RegExp;
}

const LONGEST_PROMPT = 200;
/** How many characters of code around a text are looked at. */
const REACH = 100;
const QUOTED = /^\w*("""|'''|["'`])(.+)\1$/;

export function promptsIn(text: string, { code, strings }: Lexed, { asking, reading }: ReadingPatterns): Prompts {
  const prompts: Prompts = { asked: [], beforeReading: [] };
  for (const [index, { start, end }] of strings.entries()) {
    const content = end - start <= LONGEST_PROMPT ? QUOTED.exec(text.slice(start, end))?.[2] : undefined;
    if (content === undefined) continue;
    const after = code.slice(end, Math.min(end + REACH, strings[index + 1]?.start ?? code.length));
    if (asking?.test(code.slice(Math.max(0, start - REACH), start))) prompts.asked.push(content);
    else if (reading.test(after)) prompts.beforeReading.push(content);
  }
  return prompts;
}
