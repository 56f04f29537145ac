import { afterPenalty, FULL_SCORE, type Mark, markFrom, type Override } from "../../classroom/grades/mark.ts";
import type { Verdict } from "../../findings/verdict.ts";

/** A submission that arrived in time, or late where that is allowed. It has no score while it waits, or when the judge failed on it. */
export interface Attempt {
  id: string;
  receivedAt: string;
  verdict: Verdict | null;
  score: number | null;
  late?: Mark["late"];
  review?: AttemptReview;
}

export interface AttemptReview {
  done: boolean;
  /** Out of 100. */
  score: number;
  changedAt: string;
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
  /** The submission whose finished review the mark has. */
  reviewed?: string;
}

/** Chooses the attempt that counts, and marks it. Undefined when nothing was handed in and nothing overrides that. */
export function markOf(history: ProblemHistory, counts: "best" | "last"): AssignmentMark | undefined {
  return markWith(history, countedAttempt(history.attempts, counts));
}

export function countedAttempt(attempts: Attempt[], counts: "best" | "last"): Attempt | undefined {
  return counts === "last" ? attempts.at(-1) : bestOrAwaited(attempts);
}

export function markWith(
  { attempts, overrides }: ProblemHistory,
  attempt: Attempt | undefined,
): AssignmentMark | undefined {
  const mark = markFrom(attempt, inForce(overrides));
  if (!mark) return undefined;
  const penalised = attempt?.late && !mark.override && { late: attempt.late, score: netScore(attempt) };
  return {
    ...mark,
    ...penalised,
    submission: attempt?.id ?? null,
    verdict: attempt?.verdict ?? null,
    attempts: attempts.length,
  };
}

const netScore = ({ score, late }: Attempt): number | null => (late ? afterPenalty(score, late) : score);

/** The latest override, unless it was lifted. */
export function inForce<Event extends OverrideEvent>(overrides: Event[]): (Event & Override) | undefined {
  const last = overrides.at(-1);
  return last && last.score !== null ? { ...last, score: last.score } : undefined;
}

/** By the score after any late penalty. Among equals it is one in time, then an accepted one, then the latest. */
export function bestOf(attempts: Attempt[]): Attempt | undefined {
  return attempts.reduce<Attempt | undefined>((best, one) => (best && isBetter(best, one) ? best : one), undefined);
}

function isBetter(one: Attempt, other: Attempt): boolean {
  const lead =
    (netScore(one) ?? -1) - (netScore(other) ?? -1) ||
    Number(!one.late) - Number(!other.late) ||
    Number(one.verdict === "accepted") - Number(other.verdict === "accepted");
  return lead > 0;
}

/** The best attempt, or else the latest that awaits a score, if that one might still beat it. */
function bestOrAwaited(attempts: Attempt[]): Attempt | undefined {
  const best = bestOf(attempts);
  const toBeat = (best && netScore(best)) ?? -1;
  return (
    attempts.findLast(({ score, late }) => score === null && (afterPenalty(FULL_SCORE, late) ?? 0) > toBeat) ?? best
  );
}
