import { MINUTE } from "../../classroom/grades/clock.ts";
import { FULL_SCORE } from "../../classroom/grades/mark.ts";
import { roundTo, sum } from "../../support/arithmetic.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { type Attempt, bestOf, inForce, type ProblemHistory } from "../marks/mark.ts";

export interface RankingCell {
  /** ICPC: 1 when solved. IOI: the best score, times the problem's weight. */
  points: number;
  solved: boolean;
  /** ICPC: the failed ones that cost time, and the one that solved it. */
  tries: number;
  /** Those with no verdict yet that could change the cell. */
  pending: number;
  /** ICPC: when it was solved, from the opening. */
  minute: number | null;
}

export interface Ranked<Who> {
  who: Who;
  /** Equals share one. */
  rank: number;
  points: number;
  /** In minutes. Always 0 in IOI. */
  penalty: number;
  cells: RankingCell[];
}

type Contest = Pick<Assignment, "ranking" | "opensAt" | "closesAt" | "problems">;

const MINUTES_A_FAILURE = 20;
/** The verdicts that add no penalty time, because the program never ran. */
const FREE: Attempt["verdict"][] = ["compile-time-error", "invalid-submission", "program-size-exceeded"];

/** Equals stay in the order given, and late work is left out. With `frozenAt`, all that happened from then on is dropped before anything is counted. */
export function rank<Who extends { histories: ProblemHistory[]; opensAt?: string }>(
  all: Who[],
  contest: Contest,
  frozenAt?: string,
): Ranked<Who>[] {
  const rows = all.map((who) => {
    const cells = who.histories
      .map((history) => ({ ...history, attempts: history.attempts.filter(({ late }) => !late) }))
      .map((history) => (frozenAt === undefined ? history : before(history, frozenAt)))
      .map((history, index) =>
        contest.ranking === "icpc"
          ? icpcCell(history, { ...contest, opensAt: who.opensAt ?? contest.opensAt })
          : ioiCell(history, contest.problems[index]?.weight ?? 0),
      );
    const points = roundTo(sum(cells.map((cell) => cell.points)), 2);
    return { who, rank: 0, points, penalty: sum(cells.map(penaltyOf)), cells };
  });
  rows.sort((a, b) => b.points - a.points || a.penalty - b.penalty);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above?.points === row.points && above.penalty === row.penalty ? above.rank : index + 1;
  }
  return rows;
}

/** From when students see nothing new, or undefined. An exam shows nothing at all until it is both over and unfrozen. */
export function frozenSince({ exam, freezesAt, unfrozen, endsAt }: Assignment, at: string): string | undefined {
  if (exam) return unfrozen && at > endsAt ? undefined : new Date(0).toISOString();
  return freezesAt !== null && !unfrozen && at >= freezesAt ? freezesAt : undefined;
}

function before({ attempts, overrides }: ProblemHistory, moment: string): ProblemHistory {
  return {
    attempts: attempts.filter(({ receivedAt }) => receivedAt < moment),
    overrides: overrides.filter(({ at }) => at < moment),
  };
}

function icpcCell({ attempts, overrides }: ProblemHistory, { opensAt, closesAt }: Contest): RankingCell {
  const override = inForce(overrides);
  const accepted = attempts.find(({ verdict }) => verdict === "accepted");
  const solved = override ? override.score === FULL_SCORE : accepted !== undefined;
  // An override solves it with the last try made before the override.
  const winner = solved ? (accepted ?? attempts.findLast((one) => one.receivedAt <= (override?.at ?? ""))) : undefined;
  const earlier = solved ? attempts.slice(0, winner ? attempts.indexOf(winner) : 0) : attempts;
  const failed = earlier.filter(({ score, verdict }) => score !== null && !FREE.includes(verdict)).length;
  const elapsed = Date.parse(winner?.receivedAt ?? closesAt) - Date.parse(opensAt);
  const minute = solved ? Math.max(0, Math.floor(elapsed / MINUTE)) : null;
  return { points: Number(solved), solved, tries: failed + Number(solved), pending: unscored(earlier), minute };
}

function ioiCell({ attempts, overrides }: ProblemHistory, weight: number): RankingCell {
  const override = inForce(overrides);
  const score = override?.score ?? bestOf(attempts)?.score ?? 0;
  const solved = score === FULL_SCORE;
  const pending = solved || override ? 0 : unscored(attempts);
  const tries = attempts.length - unscored(attempts);
  return { points: roundTo(score * weight, 2), solved, tries, pending, minute: null };
}

const penaltyOf = ({ minute, tries }: RankingCell): number =>
  minute === null ? 0 : minute + (tries - 1) * MINUTES_A_FAILURE;
const unscored = (attempts: Attempt[]): number => attempts.filter(({ score }) => score === null).length;
