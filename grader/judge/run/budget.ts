import type { Observation } from "../../languages/observation.ts";
import { sum } from "../../support/arithmetic.ts";
import type { TrialRunner } from "./trial-runner.ts";

/** Searching, shrinking and probing may each take this many time limits in all. Only a very slow program gets there. */
const BUDGET_IN_LIMITS = 15;
const LEAST_BUDGET_MS = 10_000;
/** A program's pace is judged once it has used this share of the budget, and from this many of its last runs. */
const PACE_KNOWN_AT = 0.05;
const PACE_RUNS = 8;

/** The time that one stage of stress may take, counted in what the program's runs cost from now on. */
export class StressBudget {
  private readonly totalMs: number;
  private readonly startMs: number;
  private readonly recentMs: number[] = [];

  constructor(private readonly runner: TrialRunner) {
    this.totalMs = Math.max(BUDGET_IN_LIMITS * runner.criteria.limits.timeMs, LEAST_BUDGET_MS);
    this.startMs = runner.spentMs;
  }

  private get usedMs(): number {
    return this.runner.spentMs - this.startMs;
  }

  get isSpent(): boolean {
    return this.usedMs > this.totalMs;
  }

  /** Counts a run toward the program's pace. */
  note({ spentMs }: Observation): void {
    if (this.recentMs.push(spentMs) > PACE_RUNS) this.recentMs.shift();
  }

  /** Whether what is left is enough for so many more runs, at the recent pace. It is taken to be until that is known. */
  willCover(runs: number): boolean {
    if (this.usedMs < PACE_KNOWN_AT * this.totalMs) return true;
    return this.usedMs + (sum(this.recentMs) / this.recentMs.length) * runs <= this.totalMs;
  }
}
