import { askSyntax, ParseFailed } from "../../languages/syntax/ask.ts";
import type { Syntax } from "../../languages/syntax/syntax.ts";
import type { Tokens } from "../../languages/syntax/tokens.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

/** Gives the tokens of a file in one language, or undefined if the file defeats the parser. */
export type Tokeniser = (source: string, withLines?: boolean) => Promise<Tokens | undefined>;

export function tokeniser(syntax: Syntax, sandbox: Sandbox): Tokeniser {
  return async (source, withLines = false) => {
    try {
      return await askSyntax(sandbox, { syntax, source, question: "tokensOf", input: { withLines } });
    } catch (error) {
      if (error instanceof ParseFailed) return undefined;
      throw error;
    }
  };
}
