import type { Catalogue } from "../messages/catalogue.ts";
import type { ClassSignature, Signature } from "../problem/signature.ts";
import type { Call, ExpectedCall, Outcome } from "../problem/task.ts";

/** What a language makes a starter file from. The file must load in the judge as it is, and answer nothing right. */
export interface StarterPlan {
  /** Lines for a comment at the top. */
  header: string[];
  functions: Signature[];
  classes: ClassSignature[];
  /** The student must write a main program too. */
  main?: boolean;
  examples: StarterExample[];
  /** In a pack it lies beside the starter; the judge loads it itself. */
  prelude?: { name: string; source: string };
  /** The code of provided/ that is in this language. */
  provided: { name: string; text: string }[];
  /** The instructor's code, which takes the place of the empty functions. */
  own?: string;
  say: Catalogue["starter"];
}

export interface StarterExample {
  /** Of the function, or of the constructor. */
  call: Call;
  expected: Outcome;
  /** What is then done to an object. */
  steps: ExpectedCall[];
  /** A checker may accept other answers. */
  oneOfMany: boolean;
  /** It needs files of its own, so it cannot simply be run where the starter lies. */
  hasFiles?: boolean;
  /** As the statement words it, for a comment. */
  lines: string[];
}

export function examplesFor({ name }: { name: string }, examples: StarterExample[]): StarterExample[] {
  return examples.filter(({ call }) => call.signature.name === name);
}

/** The groups that have any lines, with a blank line between them. */
export function paragraphs(groups: string[][]): string[] {
  return groups.filter(({ length }) => length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

export function prefixed(prefix: string, lines: string[]): string[] {
  return lines.map((line) => (prefix + line).trimEnd());
}

/** A whole program's starter: the header in comments, then the code. */
export function programText(header: string[], comment: (line: string) => string, code: string[]): string {
  return `${paragraphs([header.map(comment), code]).join("\n")}\n`;
}

/** A line as a block comment. Whatever would end it is broken up, and so is `\u`, which Java reads even there. */
export function blockComment(line: string): string {
  return `/* ${line.replace(/\*(?=\/)|\/(?=\*)|\\(?=u)/g, "$& ")} */`;
}
