// What a language can say of why a beginner's program failed. Each cause is the key of a hint in messages/.
import type { HabitCause, IoCause } from "../messages/habit-hints.ts";
import type { PythonCause } from "../messages/python-hints.ts";
import type { RunnerCause } from "./protocol.ts";

/** The usual mistake behind an error. A result holds it as `stumble`. */
export type LikelyCause =
  | PythonCause
  | HabitCause
  | "input"
  | "presetInput"
  | "exit"
  | "recursion"
  | "arity"
  | "python2"
  | "indentation"
  | "import"
  | "forbidden"
  | "fileName"
  | "plainError"
  | "noMain"
  | "scanner"
  | "manyScanners"
  | "noKeyboard";

/** An error, with the code in which it happened. */
export interface ErrorInCode {
  /** The exception's class or the signal. It is empty for a fault that a compiler or a parser found. */
  name: string;
  message: string;
  /** What the runner saw beside the error. */
  cause?: RunnerCause;
  /** The whole text of the file. */
  text: string;
  /** The number of the line, or 0 if that is not known. */
  lineNumber: number;
  /** That line as it is written, or nothing. */
  line: string;
  /** It ran as a whole program, which may read its input and may exit. */
  isProgram: boolean;
}

/** A line that works on the student's machine, and here spoils the input or the output with no error. */
export interface IoFault {
  cause: IoCause;
  line: number;
}
