import type { Translated } from "../messages/lang.ts";

/** What was found about the files that a run wrote. */
export type FileFinding =
  /** `other` is the name that it was written under. `why` is what checker.ts said of it. */
  | { kind: "file"; name: string; fault: FileFault; other?: string; why?: Translated }
  | { kind: "file-presentation"; name: string }
  | { kind: "wrote-too-much"; limitBytes: number; limitFiles: number };

export type FileFault =
  | "different"
  | "missing"
  | "misnamed"
  /** It must not be there. */
  | "unwanted"
  | "empty"
  /** Its end is still in a buffer. */
  | "unclosed"
  /** It is as it was given, and should not be. */
  | "unchanged"
  /** It should be as it was given. */
  | "changed"
  /** It has the new text alone, where that should follow the old. */
  | "replaced"
  /** It has the old text too, where it should have the new alone. */
  | "appended"
  | "not-json";

/** A run's files, as a result holds them. Each text is cut short, and a binary file's is in hexadecimal. */
export interface ShownFiles {
  /** What the cases put in the folder. */
  given: Record<string, string>;
  /** The runs whose files this one started with, each on a line. */
  earlier?: string[];
  /** From what the wrong file should hold to what it does. */
  diff?: DiffLine[];
}

/** `side` says which text has the line. A gap stands for lines that are left out. */
export interface DiffLine {
  side: "both" | "expected" | "actual" | "gap";
  text: string;
}
