/*
 * Theory of operation
 *
 * A sandbox runs a program that speaks in lines: it reads a request from descriptor 3 and writes a reply to
 * descriptor 4, after one first line that says it is ready. The sandbox measures each exchange and ends the process
 * at a limit. It reports facts and knows no verdict. It also executes whole programs: a process for each input, from
 * its start to its exit, alone or talking to a peer.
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

/** Every method of a sandbox and of a session throws `SandboxError` for a failure that is not the program's. */
export interface Sandbox {
  readonly name: SandboxName;
  /** Makes a session for a program, which is not started yet. Many may be open at once, and each must be closed. */
  open(program: Program): Promise<Session>;
  /**
   * Runs two whole programs until both have ended, with what each prints as the other's standard input. Each has its
   * own permissions, folder and limits, and neither can read the other's files. When one ends, the other reads to the
   * end of its input, and what it still prints is dropped. Waiting for the other to work is not idling, so a deadlock
   * ends as `idle` for the one with the lower idle limit. The portable sandbox charges each the wall time of both.
   */
  interact(first: Party, peer: Party): Promise<Interaction>;
  /** Ends every process and removes every folder, those of open sessions too. Nothing can be run afterwards. */
  close(): Promise<void>;
}

export type SandboxName = "landlock+seccomp" | "portable";

/** What a program may do besides computing. Each is off unless given. The portable sandbox cannot refuse either. */
export interface Permissions {
  /**
   * It may make, change and remove plain files and folders in the run's own folder, which is also its `TMPDIR`. Each
   * measurement then has `files`, and `writtenBytes` and `writtenFiles` apply.
   */
  mayWrite?: boolean;
  /**
   * It may fork, and execute what it can read. Its processes have the same permissions, share its limits, and end
   * with it.
   */
  mayStartProcesses?: boolean;
}

export interface Program extends Permissions {
  command: string[];
  /** Replaces `command` in the confined sandbox, where the stack can grow to 512 MB once the program is ready. */
  confinedCommand?: string[];
  /** The command runs the host's warm Python script, so a fork can stand in for starting it. */
  warm?: boolean;
  env: Record<string, string>;
  /** The files and folders of the toolchain. Nothing else can be read, but for the folder that it starts in. */
  readable: string[];
  /** Every run finds these, unchanged, in the folder that it starts in. `command` may name one: `./main`. */
  files?: Files;
  /**
   * With `mayWrite`: before each request the folder is made to hold the program's files and the request's, and nothing
   * else. A request's file replaces the program's of the same name. A program that touches no file pays next to nothing
   * for this, because the confined sandbox keeps one folder for the session, and changes only what differs.
   */
  renewsFolder?: boolean;
  /** Its standard error goes to its standard output. */
  mergesStderr?: boolean;
  /** It is told that its standard output is a terminal, so most runtimes hold less of it back. Confined only. */
  seesTerminal?: boolean;
  /** It gets the usual 8 MB of stack, and its addresses need not be the same in every run. */
  hasSystemLayout?: boolean;
  /** It may reserve any amount of memory, as a sanitizer must. The limit on what it touches holds as usual. */
  reservesAddresses?: boolean;
}

/** By path, with `/` between folders. A path that leaves the folder, or that is given twice, is a `SandboxError`. */
export type Files = Record<string, Buffer>;

/**
 * One program's runs, one at a time: a method may be called only when the last has finished. A run is one process. One
 * that is given files, or may write, starts in a new or a renewed folder, so nothing reaches a later run.
 */
export interface Session {
  /**
   * Sends the requests in order to one process, starting it if none is alive. It answers at least one, and stops early
   * when the process ends or the batch has taken a while. It throws `ProcessLost` if the process that the batch was to
   * go on with has been lost.
   */
  run(batch: Batch): Promise<Measurement[]>;
  /**
   * Ends the current process. Then it sends `opening` and one request to each of several new processes, and ends them.
   * `files[i]` is for the process of `requests[i]`. It gives both measurements of each, and stops early as `run` does.
   * A sandbox has it only if that is quicker than a `run` for each.
   */
  runApart?(
    opening: Buffer,
    requests: Buffer[],
    limits: RunLimits,
    files?: (Files | undefined)[],
  ): Promise<Measurement[]>;
  /**
   * Ends the current process. Then it runs the program to its exit for each execution, in order. It answers at least
   * one, and stops early only when the batch has taken a while.
   */
  execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]>;
  /** Ends its processes and removes its folders. It may be called again; any other method then throws. */
  close(): Promise<void>;
}

export interface Execution {
  stdin: Buffer;
  /**
   * The input arrives as from a keyboard: each line, and then the end, only when the program waits for it. The
   * measurement then has `printedAtWaits`. A program that only asks whether there is input finds none.
   */
  lineByLine?: boolean;
  /** With `lineByLine`: where each piece of the input ends, in bytes, if some pieces are to be more than a line. */
  pieceEnds?: number[];
  /** Added to the command. */
  args?: string[];
  /** Put beside the program's own files, for this run alone. */
  files?: Files;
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
  /** Put beside the program's own files, for as long as the new process lives. It needs `restart`. */
  files?: Files;
  /** Where the folder is renewed, in place of `files`: those of each request. */
  filesEach?: (Files | undefined)[];
  /**
   * Where the folder is renewed: the first request loads the program. If it has no files, then those that it writes
   * are given to each later request that has none, until the process ends or loads again.
   */
  opens?: boolean;
  limits: RunLimits;
}

/** One of two programs that talk to each other. */
export interface Party extends Pick<Execution, "args" | "files" | "request"> {
  program: Program;
  limits: RunLimits;
}

export interface Interaction {
  first: Measurement;
  peer: Measurement;
  /**
   * The peer ended, was ended or closed its output before it met the end of its input. It meets that only once it is at
   * rest, so their speeds decide nothing. The portable sandbox tells only which stopped first.
   */
  peerEndedFirst: boolean;
  /** How many bytes each had printed whenever the peer finished speaking. Only the first 1,000 times are noted. */
  turns: [first: number, peer: number][];
}

/** Each applies to one request, but for the two on writing, which apply until a run's folder is removed or renewed. */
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
  /** How far the folder may grow past what it was given: 16 MB unless set. Confined, no file can pass 64 MB. */
  writtenBytes?: number;
  /** How many more files and folders it may hold than it was given: 100 unless set. */
  writtenFiles?: number;
}

/**
 * The process lives on only after `replied`. The last six name the limit at which it was ended; `files` stands for
 * both limits on writing.
 */
export type Ending = "replied" | "exited" | "signalled" | "cpu" | "idle" | "memory" | "output" | "reply" | "files";

export interface Measurement {
  ending: Ending;
  /** The exit status, or the signal's number. */
  status: number;
  cpuMs: number;
  idleMs: number;
  memoryKb: number;
  /** What the program wrote on descriptor 4. It is untrusted. */
  reply: string;
  /** See `decodeBytes` for what becomes of bytes that are not UTF-8. */
  stdout: string;
  /** The end of standard error, when the process has ended. */
  stderr: string;
  /**
   * For a program that may write: every plain file now in the run's folder, but for `Program.files`. So a file given to
   * the run is here unless it was removed. It is empty when the ending is `files`. Names and contents are untrusted.
   * Where the folder is renewed, it has only the files that this request made or wrote to, the program's own included.
   */
  files?: Files;
  /** Where the folder is renewed: the files that were there before this request, and are gone. */
  removedFiles?: string[];
  /** Where the folder is renewed: the files that a living process still has open for writing. Confined only. */
  openFiles?: string[];
  /** The process has left so many files open that it would soon fail to open another. The batch stops here. */
  isCluttered?: true;
  /**
   * For input sent line by line: how many bytes had been printed at each wait, that for the end of the input included.
   * Text that is still in the program's own buffer has not been printed. The portable sandbox takes any sleep for a wait.
   */
  printedAtWaits?: number[];
}

/** What a run may add to its folder, unless its limits say otherwise. */
export const MOST_WRITTEN = { bytes: 16 * 2 ** 20, files: 100 };

export function withWriteLimits(limits: RunLimits): Required<RunLimits> {
  return {
    ...limits,
    writtenBytes: limits.writtenBytes ?? MOST_WRITTEN.bytes,
    writtenFiles: limits.writtenFiles ?? MOST_WRITTEN.files,
  };
}

export function refuseFilesWithoutRestart({ files, restart }: Batch): void {
  if (files && !restart) throw new SandboxError("files can be given only to a batch that restarts");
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
