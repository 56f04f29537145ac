// A run that went wrong, as a result holds it. It is plain JSON.

import type { Translated } from "../messages/lang.ts";
import type { Picture } from "../problem/problem.ts";
import type { Outcome } from "../problem/task.ts";
import type { CodeLine } from "../values/dialogue.ts";
import type { Arguments } from "../values/value.ts";
import type { Finding } from "./finding.ts";
import type { ShownFiles } from "./wrong-file.ts";

/** A call that went wrong, with all that is needed to show it. */
export interface FailedCall {
  call: string;
  args: Arguments;
  expected: Outcome;
  actual: Outcome;
  finding: Finding;
  code: CallCode;
  /** The grids, linked lists and trees among the arguments, and the trees among the outcomes. */
  drawings: Drawing[];
  /** The reference's explanation of the right answer. */
  picture?: Picture;
  /** The instructor's, for a known mistake that the submission makes. */
  hint?: Translated;
  /** Present if the input has files. The one that is wrong is under `writes` in the two outcomes. */
  files?: ShownFiles & { difference?: Difference };
  /** For a function that uses chance: which of the calls with these arguments went wrong, counting from 1. */
  callNumber?: number;
  /** Present for a whole program, whose `args` are `input` and `args`. */
  run?: { stderr?: string; difference?: Difference; dialogue?: ShownDialogue };
  /** Present for a case that is code, whose `args` are `code`. The line is the one at which that code stopped. */
  codeCase?: { failedLine?: number };
}

/** A run whose input was typed, or came from an interactor. The line of a difference is then one of `actual`'s screen. */
export interface ShownDialogue {
  /** Absent if no right dialogue is known. */
  expected?: CodeLine[];
  actual: CodeLine[];
  /** `expected.prints` and `actual.prints` leave the prompts out. */
  ignoresPrompts?: true;
  /** What looks typed came from an interactor, and `args.input` is what that was given. */
  isInteractive?: true;
}

/** Where two outputs first differ. A side is absent if that output has ended. */
export interface Difference {
  /** The line of the student's output, counting from 1. */
  line: number;
  /** In that line, counting from 1. Absent from the results of Juiz 0.1.0. */
  column?: number;
  expected?: string;
  actual?: string;
}

/** The call and its outcomes in the student's programming language. */
export interface CallCode {
  call: string;
  /** The call is too long to show whole, so it has ellipses and cannot be pasted. */
  summarised: boolean;
  /** For a program with preset variables, which `args` then holds: the line that sets each. */
  presets?: string[];
  /** The earlier calls that the failure needs. */
  previous: string[];
  expected: OutcomeCode;
  actual: OutcomeCode;
  /** Present where the two values are too long, or too alike, to compare by eye. */
  difference?: ValueDifference;
}

/** Where a wrong value first differs from the right one. A side is absent if that value has nothing there. */
export interface ValueDifference {
  /** The argument that was changed wrongly. Absent for the returned value. */
  of?: string;
  /** Positions, keys and fields, such as `[3]["a"]`. It is empty in a collection that has no order. */
  at: string;
  /** `at` has the fields that lead from a tree's root. */
  isInTree?: true;
  /** What stands there, with a little on either side. */
  expected?: string;
  actual?: string;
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
  /** The lines are a picture, and not rows of cells. */
  isText?: true;
  /** It is of an outcome: the returned value if `name` is empty, and otherwise that argument after the call. */
  side?: "expected" | "yours";
}
