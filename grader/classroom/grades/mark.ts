// A mark, as `juiz grade` and the web judge both give it.
import type { HoldReason } from "../intake/intake.ts";

export const FULL_SCORE = 100;

/** One problem's part in a grade. */
export interface Mark {
  /** Out of 100, after any penalty or override. Null while the work is not judged, or the mark is held. */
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

/** A score that the instructor gives in place of the computed one. */
export interface Override {
  score: number;
  reason: string;
}

/**
 * The mark that counts: the override if there is one, with no penalty, and otherwise the judge's score. Undefined when
 * nothing was handed in and nothing overrides that.
 */
export function markFrom(work: { score: number | null } | undefined, override: Override | undefined): Mark | undefined {
  const judged = work && { judged: work.score };
  if (override) return { score: override.score, ...judged, override: { reason: override.reason } };
  return work && { score: work.score, ...judged };
}
