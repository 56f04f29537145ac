import type { Finding, Warning } from "../../findings/finding.ts";
import type { Reason, Verdict } from "../../findings/verdict.ts";
import type { Translated } from "../../messages/lang.ts";
import type { Outcome } from "../../problem/problem.ts";
import type { SandboxName } from "../../sandbox/sandbox.ts";
import type { Arguments } from "../../values/value.ts";

/** The judgement of one submission. It is plain JSON. */
export interface Result {
  schema: 1;
  problem: string;
  /** Null when the file is in no known language. */
  language: string | null;
  verdict: Verdict;
  reason: Reason | null;
  /** `finding`, worded in one language. */
  message: string;
  line: number | null;
  /** Null when the judge itself failed. */
  score: number | null;
  maxScore: 100;
  /** `notices`, worded in one language. */
  warnings: string[];
  cases: CaseResult[];
  /** Null when no stress ran. */
  stress: StressResult | null;
  judgedWith: JudgedWith;
  finding: Finding;
  notices: Warning[];
  /** Its student is shown verdicts only: see `forStudent`. */
  exam?: true;
  /** The problem asks for a whole program. */
  program?: true;
}

export interface JudgedWith {
  juiz: string;
  runtime: string | null;
  sandbox: SandboxName;
  sourceHash: string;
  problemHash: string;
}

export interface CaseResult {
  name: string;
  verdict: Verdict | "skipped";
  points: number;
  maxPoints: number;
  timeMs: number;
  memoryKb: number;
  example: boolean;
  group?: string;
  /** The instructor's, on a case that failed. */
  feedback?: Translated;
  /** On a failed example, and on a failed hidden case only when asked to reveal it. */
  failure?: FailedCall;
}

export interface StressResult {
  seed: number;
  runs: number;
  /** That of the function with the most severe verdict. */
  counterexample: FailedCall | null;
  functions: FunctionStress[];
}

export interface FunctionStress {
  name: string;
  verdict: Verdict | "skipped";
  runs: number;
  /** Out of the 100 of the whole score. */
  points: number;
  maxPoints: number;
  counterexample?: FailedCall;
  /** Equal for two submissions, in any language, that fail in the same way on the same small inputs. */
  behaviour?: string;
  /** The name of the known mistake that has this behaviour. */
  mistake?: Translated;
}

/** A call that went wrong, with all that is needed to show it. */
export interface FailedCall {
  call: string;
  args: Arguments;
  expected: Outcome;
  actual: Outcome;
  finding: Finding;
  code: CallCode;
  /** The grids among the arguments. */
  drawings: Drawing[];
  /** The reference's explanation of the right answer. */
  picture?: Picture;
  /** The instructor's, for a known mistake that the submission makes. */
  hint?: Translated;
  /** Present for a whole program, whose `args` are `input` and `args`. */
  run?: { stderr?: string; difference?: Difference };
}

/** Where two outputs first differ. A side is absent if that output has ended. */
export interface Difference {
  /** Of the student's output. */
  line: number;
  expected?: string;
  actual?: string;
}

/** The call and its outcomes in the student's programming language. */
export interface CallCode {
  call: string;
  /** Too long to show whole, so it has ellipses and cannot be pasted. */
  summarised: boolean;
  /** The earlier calls that the failure needs. */
  previous: string[];
  expected: OutcomeCode;
  actual: OutcomeCode;
}

export interface OutcomeCode {
  returns?: string;
  after?: Record<string, string>;
}

export interface Drawing {
  name: string;
  rows: number;
  cols: number;
  /** The top left corner, when the whole is too large. */
  lines: string[];
}

export interface Picture {
  lines: string[];
  note?: Translated;
}
