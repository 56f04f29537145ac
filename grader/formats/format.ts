import type { ImportedProblem, Note } from "./imported.ts";
import type { Source } from "./source.ts";

/** Another system's way of storing problems. */
export interface Format {
  id: string;
  /** Finds the problems in a source. It finds none in a source of another format. */
  find(source: Source): Promise<Found>;
}

export interface Found {
  problems: FoundProblem[];
  /** The notes that belong to no one problem. */
  notes?: Note[];
}

export interface FoundProblem {
  /** Its folder, its file or its place in a file; empty for the top. */
  from: string;
  /** Throws `Unusable` to leave this problem out, with the reason. */
  read(): Promise<ImportedProblem>;
}
