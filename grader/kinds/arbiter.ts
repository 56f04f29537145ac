import type { Sources } from "../languages/sources.ts";
import type { Translated } from "../messages/lang.ts";
import type { Outcome, Task, Trial } from "../problem/task.ts";
import type { Program } from "../sandbox/sandbox.ts";

/** `different` is the plain comparison's refusal. `checker` is that of the problem's own code, with any words of its own. */
export type Ruling =
  { kind: "accepted" } | { kind: "presentation" } | { kind: "different" } | { kind: "checker"; why?: Translated };

/** Rules on answers: the plain comparison, or a problem's checker, validator or interactor. A problem has exactly one. */
export interface Arbiter {
  /** Whether an answer unlike the expected one may be right. */
  allowsOthers(task: Task): boolean;
  /**
   * Rules on an answer of the right type. `sources` are those of the program that gave it. It rejects if the problem's
   * own code fails, so that such a failure never becomes a verdict.
   */
  rule(trial: Trial, answer: Outcome, sources?: Sources): Promise<Ruling>;
  /** Rules on a file that differs from the expected one. Absent if only that one is right. It rejects as `rule` does. */
  ruleOnFile?(trial: Trial, name: string, text: string): Promise<Ruling>;
  /** Throws a `ProblemError` unless the problem's own code accepts the trial's right answer. */
  confirm?(trial: Trial): Promise<void>;
  /** An interactor, which every run of the problem talks to. */
  peer?: Program;
  /** Ends any process that it keeps. */
  close(): Promise<void>;
}
