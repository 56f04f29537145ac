import type { TrialRunner } from "./trial-runner.ts";

/** Searching, shrinking and probing may each take this many time limits in all. Only a very slow program gets there. */
const BUDGET_IN_LIMITS = 15;
const LEAST_BUDGET_MS = 10_000;

/** The time that one stage of stress may take, counted in what the program's runs cost from now on. */
export class StressBudget {
  readonly totalMs: number;
  private readonly startMs: number;

  constructor(private readonly runner: TrialRunner) {
    this.totalMs = Math.max(BUDGET_IN_LIMITS * runner.criteria.limits.timeMs, LEAST_BUDGET_MS);
    this.startMs = runner.spentMs;
  }

  get usedMs(): number {
    return this.runner.spentMs - this.startMs;
  }

  get isSpent(): boolean {
    return this.usedMs > this.totalMs;
  }
}
