import type { Lang, Translated } from "../messages/lang.ts";
import type { Source } from "./source.ts";

/** Another system's way of storing problems. */
export interface Format {
  id: string;
  /** The problems that it finds in the source: none, if the source is in another format. */
  find(source: Source): Promise<Found>;
}

export interface Found {
  problems: FoundProblem[];
  /** About what belongs to no one problem. */
  notes?: Note[];
}

export interface FoundProblem {
  /** Its folder or file in the source; empty for the top. */
  from: string;
  /** Throws `Unusable` to leave this problem out, with the reason. */
  read(): Promise<ImportedProblem>;
}

/** A function is called when the file is written, so that an archive is never all in memory. */
export type Content = string | Uint8Array | (() => Promise<Uint8Array>);

export async function bytesOf(content: Content): Promise<Buffer> {
  return Buffer.from(typeof content === "function" ? await content() : content);
}

/** A whole-program problem, whichever system it came from. */
export interface ImportedProblem {
  /** Made safe and unique by the writer. */
  id: string;
  title: string | Translated;
  /** Markdown. */
  statement: string | Translated;
  /** The other keys of problem.yaml, such as `program` and `limits`. Undefined values are left out. */
  settings: Record<string, unknown>;
  cases: ImportedCase[];
  /** Everything else, by its path in the problem's folder: `reference.c`, `solutions/slow.py`, images. */
  files: Record<string, Content>;
  /** What could not be carried over. */
  notes: Note[];
}

export interface ImportedCase {
  /** It becomes cases/NAME.in, and may have folders. */
  name: string;
  input: Content;
  /** Left out, it is the reference's. */
  output?: Content;
  args?: string[];
  example?: boolean;
  points?: number;
  group?: string;
  feedback?: string | Translated;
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
