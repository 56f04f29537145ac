// Which submission counts, and with which review, in an assignment that is reviewed by hand.

import { afterPenalty, FULL_SCORE } from "../../classroom/grades/mark.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { AssignmentMark, Attempt, AttemptReview, ProblemHistory } from "./mark.ts";
import { countedAttempt } from "./mark.ts";

export interface ReviewedChoice {
  counted?: Attempt;
  /** The one whose review holds, finished or not. */
  reviewed?: Attempt;
}

/**
 * Where the best counts, a reviewed attempt gives way only to one that may end with a higher mark. Otherwise a late answer
 * that passes more tests could lower a mark, by bringing its penalty to the review.
 */
export function reviewedChoice({ attempts }: ProblemHistory, { counts, review: rule }: Assignment): ReviewedChoice {
  const counted = countedAttempt(attempts, counts);
  if (!counted || counts === "last") return { counted, reviewed: counted?.review && counted };
  const reviewed = holdingReview(attempts, counted);
  const endingOf = ({ score, late }: Attempt, review: AttemptReview | undefined): number =>
    blend(score ?? FULL_SCORE, review?.done ? review.score : FULL_SCORE, rule?.weight ?? 0, late) ?? 0;
  let best = { counted, reviewed, ending: endingOf(counted, reviewed?.review) };
  for (const rival of attempts) {
    if (!rival.review?.done || rival.score === null) continue;
    const ending = endingOf(rival, rival.review);
    if (ending > best.ending || (ending === best.ending && !best.counted.review?.done))
      best = { counted: rival, reviewed: rival, ending };
  }
  return best;
}

/**
 * A rejudge may make another attempt count, and the review then goes with the mark. Code that came after a review needs
 * its own. A finished review comes before one that is under way.
 */
function holdingReview(attempts: Attempt[], counted: Attempt): Attempt | undefined {
  const merit = (one: Attempt): string =>
    `${Number(one.review?.done)} ${Number(one === counted)} ${one.review?.changedAt}`;
  return attempts
    .filter((one) => one.review && (one === counted || one.review.changedAt >= counted.receivedAt))
    .reduce<Attempt | undefined>((best, one) => (best && merit(best) > merit(one) ? best : one), undefined);
}

/** The mark is pending while the review has weight and is not there. */
export function withReview(mark: AssignmentMark, weight: number, manual: number | null): AssignmentMark {
  const { judged, override, late } = mark;
  if (judged === undefined) return mark;
  const reviewed = { ...mark, review: { weight, score: manual } };
  if (override || weight === 0) return reviewed;
  const isPending = manual === null || (judged === null && weight < 100);
  return { ...reviewed, score: isPending ? null : blend(judged ?? 0, manual, weight, late) };
}

/** The late penalty is taken from the whole. */
function blend(judged: number, manual: number, weight: number, late: Attempt["late"]): number | null {
  return afterPenalty((judged * (100 - weight) + manual * weight) / 100, late);
}
