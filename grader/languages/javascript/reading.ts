import type { CodeReading } from "../language.ts";
import { type LexicalRules, lex } from "../lexer.ts";
import { promptsIn } from "../prompts.ts";

/** A slash starts a regular expression where no value can have ended just before it. */
const OPENING_SLASH = String.raw`/(?<=(?:^|[(,=:[!&|?{;*%~^]|=>|(?<![+-])[+-]|\b(?:return|typeof|case|of))\s{0,40}/)`;
const REGULAR_EXPRESSION = String.raw`${OPENING_SLASH}(?:\\.|\[(?:\\.|[^\]\n])*\]?|[^/\n])*/?`;
const TEMPLATE_TEXT = /(?:\\[\s\S]|\$(?!\{)|[^`$])*(?:(?<hole>\$\{)|`)?/y;

const RULES: LexicalRules = {
  comment: /\/\/[^\n]*|^#![^\n]*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: new RegExp(String.raw`"(?:\\[\s\S]|[^"\n])*"?|'(?:\\[\s\S]|[^'\n])*'?|${REGULAR_EXPRESSION}`),
  template: { opening: /`/, textAfter: () => TEMPLATE_TEXT, holeEnds: "}" },
};

const codeOnly = (text: string): string => lex(text, RULES).code;

function defines(text: string, name: string): boolean {
  const ways = [
    String.raw`\bfunction[ *]+${name} ?[(<]`,
    String.raw`\b(?:const|let|var) ${name} ?[=:](?! ?require\b)`,
    String.raw`\.${name} ?=(?!=)`,
    String.raw`\bas ${name}\b`,
    String.raw`\bexports ?= ?\{[^}]{0,2000}\b${name}\b`,
  ];
  return new RegExp(ways.join("|")).test(codeOnly(text).replace(/\s+/g, " "));
}

export const reading: CodeReading = {
  codeOnly,
  defines,
  prompts: (text) =>
    promptsIn(text, lex(text, RULES), {
      asking: /\b(input|question|prompt)\(\s*$/,
      reading: /\bread\w{0,20}\(|\.next\(/,
    }),
};

export const JAVASCRIPT_SIGNS: CodeReading["signs"] = {
  sure: /\bconsole\.log\(|^[ \t]*(export )?function \w+ ?\([^()\n]*\) ?\{|^[ \t]*(const|let|var) \w+ ?= ?(function ?|require)\(/m,
  likely: /\bfunction\b[\w *]{0,80}\(|^[ \t]*(export )?(const|let|var) \w+ ?[=:]/m,
};

export const TYPESCRIPT_SIGNS: CodeReading["signs"] = {
  sure: /^[ \t]*(export )?(function \w+ ?\(|(const|let) \w+( ?= ?\(|(?=:)))[\w ,]{0,200}: (number|string|boolean)\b/m,
  likely: /[\w)]: (number|string|boolean)\b/,
};
