import type { Mark, Reasons } from "./mark.ts";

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
  override?: Reasons & { computed: number | null };
}
