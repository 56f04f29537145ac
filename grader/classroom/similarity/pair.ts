/** The first and last line, counted from 1. */
export type LineRange = [first: number, last: number];

/** Two submissions to one problem that share much of their structure. */
export interface SimilarPair {
  problem: string;
  students: [string, string];
  /** The share of their fingerprints that they have in common, from 0 to 1. */
  similarity: number;
  /** The passages that match, in each program. The lines of several files are counted on from one file to the next. */
  fragments: [LineRange, LineRange][];
}
