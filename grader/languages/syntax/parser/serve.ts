// Becomes dist/parser.cjs, which runs in the sandbox and answers the questions of ../ask.ts, a line of JSON each way.
import { setFlagsFromString } from "node:v8";
import { PromiseCache } from "../../../support/promise-cache.ts";
import { readLines, writeAll } from "../../javascript/runner/process.ts";
import { QUESTIONS, type Question } from "../questions.ts";
import type { Syntax } from "../syntax.ts";
import { CleanParser } from "./clean-parser.ts";

export interface ParserRequest {
  /** The id of a `Syntax`. */
  syntax: string;
  source: string;
  question: Question;
  input: unknown;
}

/** After an error, or a reply that is not `isReusable`, the process must be asked nothing more. */
export type ParserReply = { answer: unknown; isReusable: boolean } | { error: string };

const REQUESTS = 3;
const REPLIES = 4;

/** The build calls this with every language's syntax. The one argument of the command is tree-sitter's script. */
export async function serve(syntaxes: Syntax[]): Promise<void> {
  // V8 keeps to its quick compiler, because optimising a grammar costs more than parsing a whole class with it.
  setFlagsFromString("--liftoff-only");
  const parsers = new PromiseCache<string, CleanParser>();

  const answer = async ({ syntax: id, source, question, input }: ParserRequest): Promise<ParserReply> => {
    const syntax = syntaxes.find((one) => one.id === id);
    if (!syntax) throw new Error(`no syntax/index.ts exports the syntax of ${id}`);
    const parser = await parsers.get(syntax.grammar, () => CleanParser.load(process.argv[2] ?? "", syntax.grammar));
    try {
      return { answer: QUESTIONS[question](parser.parse(source), syntax, input as never), isReusable: parser.reset() };
    } catch (error) {
      return { error: String(error) };
    }
  };

  writeAll(REPLIES, "{}\n");
  for (const line of readLines(REQUESTS)) writeAll(REPLIES, `${JSON.stringify(await answer(JSON.parse(line)))}\n`);
}
