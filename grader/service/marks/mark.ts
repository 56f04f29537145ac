import { FULL_SCORE, type Mark, markFrom, type Override } from "../../classroom/grades/mark.ts";
import type { Verdict } from "../../findings/verdict.ts";

/** A submission that arrived in time. It has no score while it waits, or when the judge failed on it. */
export interface Attempt {
  id: string;
  receivedAt: string;
  verdict: Verdict | null;
  score: number | null;
}

/** A row of the log of overrides. */
export interface OverrideEvent extends Omit<Override, "score"> {
  /** Null lifts the one before. */
  score: number | null;
  at: string;
}

/** What one student did on one problem, the oldest first. */
export interface ProblemHistory {
  attempts: Attempt[];
  overrides: OverrideEvent[];
}

/** A mark, and the submission that it comes from. */
export interface AssignmentMark extends Mark {
  /** The one that counts, or that the mark waits for. Null when there is only an override. */
  submission: string | null;
  verdict: Verdict | null;
  attempts: number;
}

/** Chooses the attempt that counts, and marks it. Undefined when nothing was handed in and nothing overrides that. */
export function markOf({ attempts, overrides }: ProblemHistory, counts: "best" | "last"): AssignmentMark | undefined {
  const attempt = counts === "last" ? attempts.at(-1) : bestOrAwaited(attempts);
  const mark = markFrom(attempt, inForce(overrides));
  return (
    mark && { ...mark, submission: attempt?.id ?? null, verdict: attempt?.verdict ?? null, attempts: attempts.length }
  );
}

/** The latest override, unless it was lifted. */
export function inForce(overrides: OverrideEvent[]): (OverrideEvent & Override) | undefined {
  const last = overrides.at(-1);
  return last && last.score !== null ? { ...last, score: last.score } : undefined;
}

/** The latest among equals. */
export function bestOf(attempts: Attempt[]): Attempt | undefined {
  const merit = ({ score, verdict }: Attempt): number => (score ?? -1) + (verdict === "accepted" ? 1 : 0);
  return attempts.reduce<Attempt | undefined>(
    (best, one) => (best && merit(best) > merit(one) ? best : one),
    undefined,
  );
}

/** The best attempt, or else the latest that awaits a score, since that one might beat any but a full score. */
function bestOrAwaited(attempts: Attempt[]): Attempt | undefined {
  const best = bestOf(attempts);
  return best?.score === FULL_SCORE ? best : (attempts.findLast(({ score }) => score === null) ?? best);
}
