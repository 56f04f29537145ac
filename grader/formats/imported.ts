import type { Lang, Translated } from "../messages/lang.ts";

/** A file's content. A function is called only when it is needed, so that an archive is never all in memory. */
export type Content = string | Uint8Array | (() => Promise<Uint8Array>);

export async function bytesOf(content: Content): Promise<Buffer> {
  return Buffer.from(typeof content === "function" ? await content() : content);
}

/** A problem, whichever system it came from. */
export interface ImportedProblem {
  /** The name wanted for its folder, which the import makes safe and unique. */
  id: string;
  title: string | Translated;
  /** The statement, in Markdown. */
  statement: string | Translated;
  /** The other keys of problem.yaml, such as `program` and `limits`. Undefined values are left out. */
  settings: Record<string, unknown>;
  /** The cases of a whole program. */
  cases: ImportedCase[];
  /** Cases that are code. A problem that has them is no whole program, and has no others. */
  codeCases?: ImportedCodeCase[];
  /** Everything else, by its path in the problem's folder: `reference.c`, `solutions/slow.py`, images. */
  files: Record<string, Content>;
  /** What could not be carried over. */
  notes: Note[];
}

export interface ImportedCase {
  /** It becomes cases/NAME.in, and may have folders. */
  name: string;
  input: Content;
  /** The expected output. Where it is left out, the reference gives it. */
  output?: Content;
  /** More files of the case, by their endings, such as an interactor's `ans`. */
  otherFiles?: Record<string, Content>;
  args?: string[];
  example?: boolean;
  points?: number;
  group?: string;
  feedback?: string | Translated;
}

/** An entry of cases.yaml, with the same keys. */
export interface ImportedCodeCase extends Pick<ImportedCase, "name" | "example" | "points" | "group"> {
  code: string;
  prints: string;
  files?: Record<string, string>;
}

/** A sentence for the instructor. */
export type Note = (lang: Lang) => string;

const MOST_NAMED = 20;

/** Lists names for a note. A long list is cut, and ends with its count. */
export function shortList(names: string[]): string {
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? [`… (${names.length})`] : [])].join(", ");
}

/** The source's fault: a problem, or one of its files, cannot be used. */
export class Unusable extends Error {
  override name = "Unusable";

  constructor(readonly note: Note) {
    super(note("en"));
  }
}
