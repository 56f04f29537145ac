import type { Result } from "../judge/result.ts";

export interface StudentResult extends Result {
  student: string;
  /** Relative to the folder of submissions. */
  file: string;
}

export interface Unmatched {
  file: string;
  why: string;
}

/** What `results.json` holds. Work that was not handed in has no result. */
export interface ClassResults {
  schema: 1;
  problems: string[];
  students: string[];
  results: StudentResult[];
  unmatched: Unmatched[];
}
