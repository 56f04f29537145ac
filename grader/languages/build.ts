import type { Program } from "../sandbox/sandbox.ts";
import type { MemoryFault } from "./memory-fault.ts";
import type { Abrupt, RunEvent } from "./observation.ts";
import type { Location } from "./sources.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** Source code made ready to run. */
export interface Build {
  /** What the sandbox starts, with the files that every run needs. */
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
  /** The runner of this whole program takes the requests of reruns.ts, which save a process for each input. */
  canRerun?: boolean;
  /** The runner of these functions takes several calls in one line; see call-groups.ts. */
  takesGroups?: boolean;
  /** The interactor that each run of a whole program talks to. `buildAll` copies it from the target. */
  peer?: Program;
  /** Memory allowed beyond the limit, for a runtime that holds the program to that limit itself. */
  ownBytes?: number;
  /** The place in the sources for a frame that the runner reported; undefined if it is in none of them. */
  locate(line: number, column: number, unit?: string): Location | undefined;
  /** Matches the runtime's own last words on standard error, when it aborts for want of memory. */
  outOfMemory?: RegExp;
  /** Says more of a process that exited or was signalled, from what it left on standard error. */
  diagnose?(ending: Abrupt, stderr: string): Promise<RunEvent>;
  /** A whole program's standard error, without what was left there for `diagnose`. */
  ownStderr?(stderr: string): string;
  /** In a build that checks memory: a fault that the compiler warned of, and that no run can report. */
  suspected?: MemoryFault;
  /** By function, its signature as the student wrote it, to show if the load does not report it as found. */
  written?: Map<string, string>;
  /** For functions with a main beside them: the build of that main, and the names of what is called here instead. */
  beside?: { main: Build | { syntax: SyntaxFault }; called: string[] };
  /** The programs of the cases that are code. `buildAll` adds them. */
  cases?: CaseBuilder;
}

export type Built = Build | { syntax: SyntaxFault };

/** A case's code, by the id of its language. */
export type CaseCode = Record<string, string>;

export interface CaseBuilder {
  /** The program of one case. If it must be built, so are those `together`, in the same run of the compiler. */
  programOf(code: CaseCode, together: CaseCode[]): Promise<Built>;
}

/** The build of a program that is run as it is, with no runner to report its errors. */
export function withoutRunner(program: Program): Build {
  return { program, load: Buffer.alloc(0), fresh: "run", locate: () => undefined };
}
