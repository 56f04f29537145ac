/*
 * Theory of operation
 *
 * A sandbox runs a program that speaks in lines: it reads a request from descriptor 3 and writes a reply to
 * descriptor 4, after one first line that says it is ready. The sandbox measures each exchange and ends the process
 * at a limit. It reports facts and knows no verdict. It also executes whole programs: a process for each input, from
 * its start to its exit.
 *
 * The confined sandbox (confined.ts, host/) has three levels of process:
 *
 *   host         a warm Python that reads nothing, so no fork of it inherits anybody's data
 *   supervisor   a fork of the host for one session, that is, one submission; it relays and measures
 *   child        a fork of the supervisor that confines itself, then runs the student's code
 *
 * Each level ends when the one above it does: the supervisor watches the grader's socket, and the kernel kills the
 * child with the supervisor. The portable sandbox (portable.ts) is a plain child with a timeout.
 */

export interface Sandbox {
  readonly name: SandboxName;
  open(program: Program): Promise<Session>;
  /** A hint that so many sessions will soon be open at once. */
  foresee?(sessions: number): void;
  close(): Promise<void>;
}

export type SandboxName = "landlock+seccomp" | "portable";

export interface Program {
  command: string[];
  /** Replaces `command` in the confined sandbox, where the stack can grow to 512 MB once the program is ready. */
  confinedCommand?: string[];
  /** The command runs the host's warm Python script, so a fork can stand in for starting it. */
  warm?: boolean;
  env: Record<string, string>;
  /** The files and folders of the toolchain. Nothing else can be read. */
  readable: string[];
  /** Put in a private folder, in which the program starts and which it can read. `command` may name one: `./main`. */
  files?: Files;
  /**
   * A compiler or an instructor's checker. It may start processes and write in its folder, its limits hold for all
   * its processes together, and its standard error goes to its standard output.
   */
  isTool?: boolean;
}

/** By path, with `/` between folders. */
export type Files = Record<string, Buffer>;

/** One program's runs, one at a time. Nothing in a session can reach a later one. */
export interface Session {
  /**
   * Sends the requests in order to one process, starting it if none is alive. It answers at least one, and stops early
   * when the process ends or the batch has taken a while.
   */
  run(batch: Batch): Promise<Measurement[]>;
  /**
   * Sends `opening` and then one request to each of several new processes, and ends them. It gives both measurements
   * of each, and stops early as `run` does. A sandbox has it only if that is quicker than a `run` for each.
   */
  runApart?(opening: Buffer, requests: Buffer[], limits: RunLimits): Promise<Measurement[]>;
  /** Runs the program to its exit for each, in order. It answers at least one, and stops early as `run` does. */
  execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]>;
  /** The files that a tool has made in its folder. */
  collect(): Promise<Files>;
  close(): Promise<void>;
}

export interface Execution {
  stdin: Buffer;
  /** Added to the command. */
  args?: string[];
  /**
   * For a runtime whose start is not charged: it says that it is ready, is sent this line, and may write a reply
   * before it exits. Without it the command is the program itself, and gets a stack of 64 MB.
   */
  request?: Buffer;
}

export interface Batch {
  /** End the current process first. */
  restart: boolean;
  /** Each is one line, with its newline. */
  requests: Buffer[];
  limits: RunLimits;
}

/** Each applies to one request. */
export interface RunLimits {
  cpuMs: number;
  /** Time spent neither running nor waiting for a core: asleep, or blocked. */
  idleMs: number;
  /** Above what the runtime held when it said it was ready. */
  memoryBytes: number;
  outputBytes: number;
  replyBytes: number;
  /** How much of standard output to bring back. */
  keptBytes: number;
}

/** The process lives on only after `replied`; the last five name the limit at which it was ended. */
export type Ending = "replied" | "exited" | "signalled" | "cpu" | "idle" | "memory" | "output" | "reply";

export interface Measurement {
  ending: Ending;
  /** The exit status, or the signal's number. */
  status: number;
  cpuMs: number;
  idleMs: number;
  memoryKb: number;
  /** Untrusted. */
  reply: string;
  /** See `decodeBytes` for what becomes of bytes that are not UTF-8. */
  stdout: string;
  /** The end of standard error, when the process has ended. */
  stderr: string;
}

/** The sandbox or the machine failed, whatever the program did. */
export class SandboxError extends Error {
  override name = "SandboxError";
}

/** The process was lost before the batch was sent, so nothing ran. A batch that restarts can go on. */
export class ProcessLost extends SandboxError {}

/** This machine cannot confine programs. */
export class ConfinementUnavailable extends SandboxError {
  constructor(
    readonly missing: "linux" | "python" | "ctypes" | "landlock" | "libseccomp" | "seccomp",
    detail: string,
  ) {
    super(detail);
  }
}

/** What every program sees, so that a result does not depend on who runs the grader. */
export const FIXED_ENV: Record<string, string> = { LANG: "C.UTF-8", LC_ALL: "C.UTF-8", TZ: "UTC" };
