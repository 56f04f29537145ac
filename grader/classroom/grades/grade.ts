import type { HoldReason } from "../intake/intake.ts";

/** How scores became grades. */
export interface Marking {
  /** The course's or assignment's name. */
  title?: string;
  /** The top grade. */
  scale: number;
  decimals: number;
  /** By problem. */
  weights: Record<string, number>;
}

export interface Grade {
  student: string;
  /** On the scale. Null while any of the student's work that counts could not be judged, or is held. */
  grade: number | null;
  /** By problem; absent when nothing was handed in and nothing overrides that. */
  marks: Record<string, Mark>;
  /** The instructor's own grade, which replaces the computed one. */
  override?: { reason: string; computed: number | null };
}

/** One problem's part in a grade. */
export interface Mark {
  /** Out of 100, after any penalty or override. Null when the judge failed, or the mark is held. */
  score: number | null;
  /** The judge's own score; absent when nothing was handed in. */
  judged?: number | null;
  /** `penalty` is the share of the score that was lost, from 0 to 1. */
  late?: { penalty: number; days?: number };
  override?: { reason: string };
  /** Why the mark is left for the instructor to settle. */
  held?: HoldReason;
  /** For the instructor: the late policy found no time for this work, or its override was made for another file. */
  warning?: "no-time" | "stale-override";
}
