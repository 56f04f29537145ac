import type { CodeReading } from "../language.ts";
import { type LexicalRules, lex } from "../lexer.ts";
import { promptsIn } from "../prompts.ts";

const RULES: LexicalRules = {
  comment: /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: /"""(?:\\[\s\S]|(?!""")[\s\S])*(?:""")?|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?/,
};

const codeOnly = (text: string): string => lex(text, RULES).code;

/** A method is a type, the name, parameters, perhaps `throws`, and a brace. */
function defines(text: string, name: string): boolean {
  const method = String.raw`[\w>\]] ?(?<!\w)${name} ?\([^(){};]{0,2000}\)[\w ,.]{0,200}\{`;
  return new RegExp(method).test(codeOnly(text).replace(/\s+/g, " "));
}

export const reading: CodeReading = {
  codeOnly,
  defines,
  startsProgram: (text) => defines(text, "main"),
  prompts: (text) => promptsIn(text, lex(text, RULES), { reading: /\.next|\bread(Line)?\(/ }),
  signs: {
    sure: /^[ \t]*import java\.|\bSystem\.(out\.print|in\b)|\bvoid main ?\( ?String\b/m,
    likely: /\bpublic (final )?(class|static) |^[ \t]*class \w+ ?\{/m,
  },
};
