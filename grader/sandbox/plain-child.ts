import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { constants, getPriority } from "node:os";
import { join } from "node:path";
import { PassThrough, type Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { decodeBytes } from "../support/bytes.ts";
import { PlainFolder } from "./plain-folder.ts";
import { PlainLineInput } from "./plain-line-input.ts";
import { PlainProbe } from "./plain-probe.ts";
import { setSessionNiceness } from "./priority.ts";
import {
  type Ending,
  type Execution,
  type Measurement,
  type Program,
  type RunLimits,
  SandboxError,
} from "./sandbox.ts";

const NOTHING = Buffer.alloc(0);
const POLL_MS = 10;
const DRAIN_MS = 200;
const HAS_GROUPS = process.platform !== "win32";
const START_LIMITS: RunLimits = {
  cpuMs: 60_000,
  idleMs: 60_000,
  memoryBytes: Number.POSITIVE_INFINITY,
  outputBytes: 2 ** 20,
  replyBytes: 100,
  keptBytes: 0,
};

export interface Surroundings {
  /** Removed with all in it when the grader ends. */
  folder: string;
  /** See portable.ts. */
  reaper: Writable;
}

export interface PlainStart extends Partial<Execution> {
  /** The command is the program itself, and will not say that it is ready. */
  isDirect?: boolean;
  /** Its input and output will be joined to another's by `talkTo`. */
  hasPeer?: boolean;
}

/** One unconfined process of the portable sandbox. Its time is wall time, and its memory is seen on Linux alone. */
export class PlainChild {
  private readonly process: ChildProcess;
  private readonly probe = new PlainProbe(() => (this.running ? this.process.pid : undefined));
  /** An unconfined process can always write where it starts, so each has a folder of its own. */
  readonly folder: PlainFolder;
  /** Holds the files behind its standard input and output. */
  private readonly streamFolder: string;
  private readonly exited: Promise<unknown>;
  /** It is a file and not a pipe, so that all that was printed before a reply can be read the moment the reply comes. */
  private readonly stdout: number;
  private readonly lineInput?: PlainLineInput;
  private stdoutRead = 0;
  private stderr = "";
  private reply: Buffer[] = [];
  private baselineKb = 0;
  private queuedMs = 0;
  private running = true;
  private isKilled = false;
  /** The sandbox has ended it and removed its folders. */
  isEnded = false;
  private wake?: () => void;
  /** What it prints for a peer. It waits here until `talkTo`, since the peer may not have started. */
  private readonly toPeer = new PassThrough();
  private peer?: PlainChild;
  private spokeAt = 0;

  private constructor(
    private readonly program: Program,
    private readonly surroundings: Surroundings,
    start: PlainStart,
  ) {
    this.folder = new PlainFolder(surroundings.folder, program, start.files);
    this.streamFolder = mkdtempSync(join(surroundings.folder, "run-"));
    this.stdout = openSync(join(this.streamFolder, "stdout"), "a+");
    this.process = this.spawn(start);
    if (start.lineByLine && this.process.stdin)
      this.lineInput = new PlainLineInput(this.process.stdin, start.stdin ?? NOTHING, start.pieceEnds);
    setSessionNiceness(this.process, getPriority());
    if (this.target) surroundings.reaper.write(`+${this.target}\n`);
    this.listen();
    const drained = new Promise((resolve) => this.process.once("close", resolve));
    this.exited = once(this.process, "exit")
      // Waits a little for what is still in the pipes, but not for their end, which a grandchild can put off for ever.
      .then(() => Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]))
      .catch((error: Error) => {
        this.stderr = error.message;
      })
      .then(() => {
        this.running = false;
        this.wake?.();
      });
  }

  static async start(program: Program, surroundings: Surroundings, start: PlainStart): Promise<PlainChild> {
    const child = new PlainChild(program, surroundings, start);
    if (start.isDirect && child.target) return child;
    const ready = await child.ask(NOTHING, START_LIMITS);
    if (ready.ending !== "replied")
      throw new SandboxError(`${program.command[0]} did not start (${ready.ending}). ${ready.stderr}`);
    child.baselineKb = ready.memoryKb;
    return child;
  }

  /** Sends on what this one prints. `onData` is told each size, and `onStop` is called just before the other's input is ended. */
  talkTo(other: PlainChild, onData: (bytes: number) => void, onStop: () => void): void {
    const input = other.process.stdin;
    this.peer = other;
    this.toPeer.on("data", (chunk: Buffer) => {
      onData(chunk.length);
      this.spokeAt = performance.now();
      if (input?.writable) input.write(chunk);
    });
    this.toPeer.on("end", () => {
      onStop();
      input?.end();
    });
  }

  async ask(request: Buffer | undefined, limits: RunLimits, until: "reply" | "exit" = "reply"): Promise<Measurement> {
    const started = this.clockMs();
    (this.process.stdio[3] as Writable | null)?.write(request ?? NOTHING);
    const { ending: seen, memoryKb } = await this.watch(limits, until, started);
    const cpuMs = Math.max(0, this.clockMs() - started);
    const reply = Buffer.concat(this.reply.splice(0)).toString();
    const stdout = this.takeStdout(limits.keptBytes);
    const { exitCode, signalCode } = this.process;
    if (seen !== "replied") await this.kill();
    // The folder is measured once more before it is read, because the program may have written since the last look.
    const ending = this.hasWrittenTooMuch(limits) ? "files" : seen;
    const files = this.program.mayWrite ? (ending === "files" ? { files: {} } : this.folder.report()) : {};
    if (ending !== "replied") await this.end();
    if (ending === "signalled" && (signalCode === "SIGKILL" || signalCode === "SIGTERM"))
      throw new SandboxError("the program was killed from outside; the machine may be out of memory");
    const status = signalCode ? constants.signals[signalCode] : (exitCode ?? 0);
    const stderr = ending === "replied" ? "" : this.stderr;
    const waits = this.lineInput && { printedAtWaits: this.lineInput.printedAtWaits };
    return { ending, status, cpuMs, idleMs: 0, memoryKb, reply, stdout, stderr, ...files, ...waits };
  }

  async end(): Promise<void> {
    if (this.isEnded) return;
    this.isEnded = true;
    await this.kill();
    for (const stream of this.process.stdio) stream?.destroy();
    closeSync(this.stdout);
    rmSync(this.streamFolder, { recursive: true, force: true, maxRetries: 3 });
    this.folder.remove();
  }

  /** Uses Node's own spawn, because execa would refuse a file's descriptor, and wait for grandchildren with a pipe. */
  private spawn({ stdin: text = NOTHING, args = [], lineByLine, hasPeer }: PlainStart): ChildProcess {
    const { command, env, mayWrite, mergesStderr } = this.program;
    writeFileSync(join(this.streamFolder, "stdin"), text);
    const stdin = openSync(join(this.streamFolder, "stdin"), "r");
    const stdout = hasPeer ? "pipe" : this.stdout;
    const child = spawn(command[0] ?? "", [...command.slice(1), ...args], {
      cwd: this.folder.path,
      env: mayWrite ? { ...env, TMPDIR: this.folder.path } : env,
      stdio: [lineByLine || hasPeer ? "pipe" : stdin, stdout, mergesStderr ? stdout : "pipe", "pipe", "pipe"],
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    closeSync(stdin);
    return child;
  }

  private async watch(
    limits: RunLimits,
    until: "reply" | "exit",
    startedMs: number,
  ): Promise<Pick<Measurement, "ending" | "memoryKb">> {
    const isAnswered = (): boolean => until === "reply" && this.reply.at(-1)?.at(-1) === 0x0a;
    let memoryKb = 0;
    let ending: Ending | undefined;
    while (!ending) {
      if (this.running && !isAnswered()) await this.pause();
      if (this.isEnded) throw new SandboxError("the program was ended before it had been measured");
      if (until === "exit" && this.running) this.lineInput?.notice(this.probe.isAwake(), this.unreadBytes());
      memoryKb = Math.max(memoryKb, this.probe.peakKb() - this.baselineKb);
      ending = this.ending(limits, this.clockMs() - startedMs, memoryKb, isAnswered());
    }
    return { ending, memoryKb };
  }

  /** Signals only once, because the process's id may afterwards be another's. */
  private async kill(): Promise<void> {
    if (this.isKilled) return;
    this.isKilled = true;
    this.toPeer.end();
    try {
      if (this.target) process.kill(this.target, "SIGKILL");
    } catch {
      // It has ended already.
    }
    await this.exited;
    if (this.surroundings.reaper.writable) this.surroundings.reaper.write(`-${this.target}\n`);
  }

  /** What to signal: the child's own process group where there are groups, so that its children end too. */
  private get target(): number | undefined {
    const { pid } = this.process;
    return pid && HAS_GROUPS ? -pid : pid;
  }

  private listen(): void {
    // Errors of the pipes are ignored, because a child that dies breaks them, and its exit is what gets reported.
    for (const stream of this.process.stdio) stream?.on("error", () => {});
    this.process.stdout?.on("end", () => this.toPeer.end());
    this.process.stdout?.on("data", (chunk: Buffer) => this.relay(chunk));
    this.process.stderr?.on("data", (chunk: Buffer) => {
      if (this.program.mergesStderr) this.relay(chunk);
      else this.stderr = (this.stderr + chunk).slice(-4096);
    });
    this.process.stdio[4]?.on("data", (chunk: Buffer) => {
      this.reply.push(chunk);
      this.wake?.();
    });
  }

  /** Keeps and sends on what a child with a peer prints. Any other child prints straight to the file. */
  private relay(chunk: Buffer): void {
    if (this.toPeer.writableEnded) return;
    writeSync(this.stdout, chunk);
    this.toPeer.write(chunk);
  }

  private ending(limits: RunLimits, elapsedMs: number, memoryKb: number, isAnswered: boolean): Ending | undefined {
    if (this.unreadBytes() > limits.outputBytes) return "output";
    if (this.hasWrittenTooMuch(limits)) return "files";
    if (memoryKb * 1024 > limits.memoryBytes) return "memory";
    if (this.reply.reduce((sum, chunk) => sum + chunk.length, 0) > limits.replyBytes) return "reply";
    if (isAnswered) return "replied";
    if (!this.running) return this.process.signalCode ? "signalled" : "exited";
    if (elapsedMs <= limits.cpuMs) return undefined;
    return this.peer?.isQuiet() && this.isQuiet() ? "idle" : "cpu";
  }

  /** Whether it is asleep and has said nothing to its peer for a while, which only Linux can tell. */
  private isQuiet(): boolean {
    return process.platform === "linux" && performance.now() - this.spokeAt > DRAIN_MS && !this.probe.isAwake();
  }

  private pause(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** Wall time, less the time spent waiting for a core where Linux tells it, and for a line of input. */
  private clockMs(): number {
    this.queuedMs = Math.max(this.queuedMs, this.probe.queuedMs());
    return performance.now() - this.queuedMs - (this.lineInput?.waitedMs ?? 0);
  }

  private hasWrittenTooMuch(limits: RunLimits): boolean {
    return Boolean(this.program.mayWrite) && this.folder.isOver(limits);
  }

  private unreadBytes(): number {
    return fstatSync(this.stdout).size - this.stdoutRead;
  }

  private takeStdout(keptBytes: number): string {
    const { size } = fstatSync(this.stdout);
    const kept = Buffer.alloc(Math.max(0, Math.min(size - this.stdoutRead, keptBytes)));
    if (kept.length > 0) readSync(this.stdout, kept, 0, kept.length, this.stdoutRead);
    this.stdoutRead = size;
    return decodeBytes(kept);
  }
}
