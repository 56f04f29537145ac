import type { Verdict } from "../../findings/verdict.ts";

/** A submission that arrived in time. It has no score while it waits, or when the judge failed on it. */
export interface Attempt {
  id: string;
  receivedAt: string;
  verdict: Verdict | null;
  score: number | null;
}

export interface Override {
  /** Null lifts the one before. */
  score: number | null;
  reason: string;
  at: string;
}

/** What one student did on one problem, the oldest first. */
export interface Effort {
  attempts: Attempt[];
  overrides: Override[];
}

export interface Mark {
  /** Out of 100. Null while it is pending. */
  score: number | null;
  /** The one that counts, or that the mark waits for. Null when there is only an override. */
  submission: string | null;
  verdict: Verdict | null;
  /** That submission's own score. */
  judged: number | null;
  attempts: number;
  override: { reason: string } | null;
}

export const FULL_SCORE = 100;

/** Undefined when nothing was handed in and nothing overrides that. */
export function markOf({ attempts, overrides }: Effort, counts: "best" | "last"): Mark | undefined {
  const attempt = counts === "last" ? attempts.at(-1) : bestOrAwaited(attempts);
  const override = inForce(overrides);
  if (!attempt && !override) return undefined;
  return {
    score: override?.score ?? attempt?.score ?? null,
    submission: attempt?.id ?? null,
    verdict: attempt?.verdict ?? null,
    judged: attempt?.score ?? null,
    attempts: attempts.length,
    override: override ? { reason: override.reason } : null,
  };
}

export function inForce(overrides: Override[]): (Override & { score: number }) | undefined {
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

/** One that has no score yet might beat any but a full score. */
function bestOrAwaited(attempts: Attempt[]): Attempt | undefined {
  const best = bestOf(attempts);
  return best?.score === FULL_SCORE ? best : (attempts.findLast(({ score }) => score === null) ?? best);
}
