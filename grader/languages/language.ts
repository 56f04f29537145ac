import type { Slip } from "../messages/slips.ts";
import type { Input, Limits, Outcome, Signature } from "../problem/problem.ts";
import type { Program, Sandbox } from "../sandbox/sandbox.ts";
import type { Dialect } from "../values/conform.ts";
import type { Notation } from "../values/literal.ts";
import type { Value } from "../values/value.ts";
import type { Abrupt, RunEvent } from "./observation.ts";
import type { StarterPlan } from "./starter.ts";

/** All that Juiz knows about one programming language. */
export interface Language {
  id: string;
  name: string;
  /** In lower case, with the dot. */
  extensions: string[];
  dialect: Dialect;
  notation: Notation;
  /** What a problem's `count_neighbours` is called here. */
  functionName(name: string): string;
  /** The first line of the function that the student is to write; for a class, a line for each member too. */
  declaration(signature: Signature): string;
  /** A function must stand inside a class. */
  functionsAreMethods?: true;
  /** A call to paste, where a name and literals do not make one. `write` gives a tagged value's literal. */
  callCode?(input: Input, write: (value: Value) => string): string;
  /** What in a signature this language cannot express, in the words of problem.yaml: "dict", "list of set", "raises". */
  cannotExpress?(signature: Signature): string | undefined;
  /** Whether a call and its right answer fit the declared types, such as by `fitsIntegers`. Default: they do. */
  holds?(input: Input, expected: Outcome): boolean;
  /** The text of the file that a student starts from. */
  starter(plan: StarterPlan): string;
  /** Throws `ToolchainMissing` if the language cannot run on this machine. */
  toolchain(): Promise<Toolchain>;
  build(source: string, target: Target): Promise<Build | { syntax: SyntaxFault }>;
  /** Recognises a beginner's stumble behind an error, given the line of code on which it happened and the whole file. */
  stumble(error: { name: string; message: string }, code: string, lines: string[]): Stumble | undefined;
  /** The number of a line that seems to return a value, and returns nothing. */
  emptyReturn?(lines: string[]): number | undefined;
  /** A right answer to `double(n)`, for `juiz doctor`. */
  selfTest: string;
}

/** What a file is built for. */
export interface Target {
  functions: Signature[];
  limits: Limits;
  /** For a compiler, which is confined too. */
  sandbox: Sandbox;
  /** For the compiler, in place of its usual flags. */
  flags?: string[];
  /** As in `Problem`. */
  preludes?: Record<string, string>;
  /** A reference is passed its defaults, and may give a list where students must give a generator. */
  isReference?: boolean;
}

export interface Toolchain {
  /** Such as "Python 3.11.2". */
  runtime: string;
  readable: string[];
  /** Changes when a package is installed or removed. */
  packages?: string;
}

/** Source code made ready to run. */
export interface Build {
  program: Program;
  /** The request that loads it; protocol.ts describes the replies. Empty for a whole program that needs no runner. */
  load: Buffer;
  /** A load whose reply has the compiled code, and the quicker load that takes it. The code is the student's data. */
  precompile?: { request: Buffer; load(compiled: string): Buffer };
  /**
   * How a call gets fresh state: a new process, or the module loaded again where processes are slow to start. A whole
   * program is `run` from its start to its exit for each input.
   */
  fresh: "process" | "module" | "run";
  /** Memory allowed beyond the limit, for a runtime that holds the program to that limit itself. */
  ownBytes?: number;
  /** The student's line for a position that the runner reported; undefined if the code is not theirs. */
  locate(line: number, column: number): number | undefined;
  /** Says more of a process that exited or was signalled, from what it left on standard error. */
  diagnose?(ending: Abrupt, stderr: string): RunEvent;
  /** A whole program's standard error, without what was left there for `diagnose`. */
  ownStderr?(stderr: string): string;
  /** By function, its signature as the student wrote it, to show if the load does not report it as found. */
  written?: Map<string, string>;
}

export interface SyntaxFault {
  line?: number;
  message: string;
  /** The compiler was stopped at this limit of its own, and there is no message. */
  limit?: "time" | "memory";
  /** The start of what a compiler said, with no path of the machine's. Empty where the message has it all. */
  output?: string;
  /** A linker's complaint that has plain words. For `undefined`, the message is the name. */
  cause?: "no-main" | "undefined" | "large-globals" | "large-values";
}

export type Stumble =
  | Slip
  | "input"
  | "exit"
  | "recursion"
  | "arity"
  | "python2"
  | "indentation"
  | "import"
  | "forbidden"
  | "plainError"
  | "noMain"
  | "scanner"
  | "manyScanners"
  | "noKeyboard";

export class ToolchainMissing extends Error {
  override name = "ToolchainMissing";

  constructor(
    readonly program: string,
    /** The Debian package that provides it. */
    readonly debianPackage: string,
  ) {
    super(`${program} was not found. Install it (on Debian or Ubuntu: apt install ${debianPackage}).`);
  }
}
