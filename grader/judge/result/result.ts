import type { FailedCall } from "../../findings/failed-call.ts";
import type { Finding, Warning } from "../../findings/finding.ts";
import type { Reason, Verdict } from "../../findings/verdict.ts";
import type { Location } from "../../languages/sources.ts";
import type { Step } from "../../languages/trace.ts";
import type { Translated } from "../../messages/lang.ts";
import type { SandboxName } from "../../sandbox/sandbox.ts";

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
  /** The same line with its file. Absent when there is no line, and from the results of Juiz 0.1.0. */
  location?: Location;
  /** The files of the program, the entry first. Absent when only one file was handed in. */
  files?: string[];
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
  /** Present if it was asked for, and the submission failed on an input that its student may see. */
  why?: Why;
}

/** Where a submission goes wrong. It has no part in the verdict or the score. */
export interface Why {
  /** One small edit here makes the submission pass everything. Null if none was found. */
  line: number | null;
  /** In place of `line`, for a slip that was repeated: the same small edit at each of these makes it pass everything. */
  lines?: number[];
  file: string | null;
  /** The run on the input that is shown first. Null in a language that records none. */
  trace: Step[] | null;
  /** The run went on past the last step. */
  isCut?: true;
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
  /** These inputs were tried only to explain a case that failed, and changed no verdict and no score. */
  use?: "explain";
}

export interface FunctionStress {
  name: string;
  verdict: Verdict | "skipped";
  runs: number;
  /** How many inputs there were. Present only if the program was too slow to be tried on them all. */
  planned?: number;
  /** Out of the 100 of the whole score. */
  points: number;
  maxPoints: number;
  counterexample?: FailedCall;
  /** Equal for two submissions, in any language, that fail in the same way on the same small inputs. */
  behaviour?: string;
  /** The name of the known mistake that has this behaviour. */
  mistake?: Translated;
}
