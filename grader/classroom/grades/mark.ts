// A mark, as `juiz grade` and the web judge both give it.

import { roundTo } from "../../support/arithmetic.ts";
import type { HoldReason } from "../intake/intake.ts";
import type { Review } from "./review.ts";

export const FULL_SCORE = 100;

/** One problem's part in a grade. */
export interface Mark {
  /** Out of 100, after any penalty or override. Null while the work is not judged, or the mark is held. */
  score: number | null;
  /** The judge's own score; absent when nothing was handed in. */
  judged?: number | null;
  /** `penalty` is the share of the score that was lost, from 0 to 1. */
  late?: { penalty: number; days?: number };
  override?: Reasons;
  /** Only the site has reviews by hand. `weight` is the percentage of the mark that its `score` makes. */
  review?: { weight: number; score: number | null; written?: Review };
  /** Why the mark is left for the instructor to settle. */
  held?: HoldReason;
  /** For the instructor: the late policy found no time for this work, or its override was made for another file. */
  warning?: "no-time" | "stale-override";
}

/** A score that the instructor gives in place of the computed one. */
export interface Override extends Reasons {
  score: number;
}

/** Why a mark or a grade was overridden. The reason is for staff alone, and the note is for the student. */
export interface Reasons {
  reason: string;
  note?: string;
}

export function reasonsOf({ reason, note }: Reasons): Reasons {
  return { reason, ...(note && { note }) };
}

export function afterPenalty(score: number | null, late: Mark["late"]): number | null {
  return score === null ? null : roundTo(score * (1 - (late?.penalty ?? 0)), 2);
}

/**
 * The mark that counts: the override if there is one, with no penalty, and otherwise the judge's score. Undefined when
 * nothing was handed in and nothing overrides that.
 */
export function markFrom(work: { score: number | null } | undefined, override: Override | undefined): Mark | undefined {
  const judged = work && { judged: work.score };
  if (override) return { score: override.score, ...judged, override: reasonsOf(override) };
  return work && { score: work.score, ...judged };
}
