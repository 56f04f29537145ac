import type { CodeReading } from "../language.ts";
import { type LexicalRules, lex } from "../lexer.ts";
import { promptsIn } from "../prompts.ts";

/** languages.yaml does not say how comments and strings look, so these are the commonest ways. None spans two lines. */
const RULES: LexicalRules = {
  comment: /(?:#|\/\/) [^\n]*/,
  string: /"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?/,
};

export const reading: CodeReading = {
  codeOnly: (text) => lex(text, RULES).code,
  defines: () => false,
  prompts: (text) =>
    promptsIn(text, lex(text, RULES), { asking: /\b(input|prompt)\(\s*$/, reading: /read|scan|gets|getline|stdin/i }),
};
