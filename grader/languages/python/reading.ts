import type { CodeReading } from "../language.ts";
import { type LexicalRules, lex } from "../lexer.ts";
import { promptsIn } from "../prompts.ts";

const QUOTES = ['"""', "'''", '"', "'"];

/** Any character but those that end a string with this quote. */
const inside = (quote: string): string => (quote.length === 3 ? String.raw`(?!${quote})[\s\S]` : `[^${quote}\\n]`);
const plainString = (quote: string): string => String.raw`${quote}(?:\\[\s\S]|${inside(quote)})*(?:${quote})?`;
const formattedText = (quote: string): RegExp =>
  new RegExp(String.raw`(?:\\[^{]|\{\{|(?!\{)${inside(quote)})*(?:(?<hole>\{)|${quote})?`, "y");

const FORMATTED_TEXT = new Map(QUOTES.map((quote) => [quote, formattedText(quote)]));

const RULES: LexicalRules = {
  comment: /#[^\n]*/,
  string: new RegExp(String.raw`(?:\b(?:[bB][rR]?|[rR][bB]?|[uU]))?(?:${QUOTES.map(plainString).join("|")})`),
  template: {
    opening: /\b(?:[fFtT][rR]?|[rR][fFtT])(?:"""|'''|"|')/,
    textAfter: (opening) => FORMATTED_TEXT.get(opening.replace(/\w+/, "")) as RegExp,
    // A colon starts the format, which is text.
    holeEnds: "}:",
  },
};

const codeOnly = (text: string): string => lex(text, RULES).code;

export const reading: CodeReading = {
  codeOnly,
  defines: (text, name) =>
    new RegExp(String.raw`^(?:[ \t]*(?:async[ \t]+)?def[ \t]+${name}\s*[(\[]|${name}[ \t]*=(?!=))`, "m").test(
      codeOnly(text),
    ),
  prompts: (text) => promptsIn(text, lex(text, RULES), { asking: /\binput\(\s*$/, reading: /\binput\(|\bstdin\b/ }),
  signs: {
    sure: /^[ \t]*(def \w+ ?\(.*:|from [\w.]+ import |class \w+(\(.*\))?:$|for \w+ in .*:$|\w+ ?= ?(\w+\()?input\(.*\)$)/m,
    likely: /^[ \t]*print ?\(|\binput\(/m,
  },
};
