// A run that went wrong, as a result holds it. It is plain JSON.

import type { Translated } from "../messages/lang.ts";
import type { Picture } from "../problem/problem.ts";
import type { Outcome } from "../problem/task.ts";
import type { Arguments } from "../values/value.ts";
import type { Finding } from "./finding.ts";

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
