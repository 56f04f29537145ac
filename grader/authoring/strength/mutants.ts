import type { Code } from "../../findings/program-error.ts";
import { askSyntax } from "../../languages/syntax/ask.ts";
import type { TextEdit } from "../../languages/syntax/mutations.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

/** One slip in the reference. */
export interface Mutation {
  line: number;
  /** The lines that it touches, as one line. */
  before: string;
  after: string;
}

export interface Mutant extends Mutation {
  source: string;
}

/**
 * Every text that is one slip away from the code's entry, in the order of its lines. `functions` are the problem's.
 * A language with no syntax has none, which `verify` warns of.
 */
export async function mutantsOf({ language, sources }: Code, functions: string[], sandbox: Sandbox): Promise<Mutant[]> {
  const { syntax } = language;
  if (!syntax) return [];
  const source = sources.entry.text;
  const edits = await askSyntax(sandbox, { syntax, source, question: "editsOf", input: { functions } });
  const distinct = new Map(edits.map((edit) => applied(source, edit)).map((mutant) => [mutant.source, mutant]));
  distinct.delete(source);
  return [...distinct.values()].sort((a, b) => a.line - b.line);
}

function applied(source: string, { start, end, line, text }: TextEdit): Mutant {
  const head = source.slice(0, start);
  const tail = source.slice(end);
  const shown = (middle: string): string =>
    `${head.slice(head.lastIndexOf("\n") + 1)}${middle}${tail.split("\n", 1)[0]}`.trim().replace(/\s*\n\s*/g, " ");
  return { line, before: shown(source.slice(start, end)), after: shown(text), source: head + text + tail };
}
